#include "Model/Reader.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

std::string DefModel::describe() const {
  return (kind->noun + " '" + def->getName() + "'").str();
}

std::vector<StringRef> DefModel::parameterNames() const {
  std::vector<StringRef> names;
  names.reserve(parameters.size());
  for (const ParameterModel &parameter : parameters)
    names.push_back(parameter.name);
  return names;
}

const EnumModel *ModelReader::enumOfType(StringRef cppType) {
  if (enumsByType.empty())
    for (const Record *def :
         records.getAllDerivedDefinitionsIfDefined("EnumInfo"))
      enumsByType[canonicalType(stringField(def, "cppType"))] = def;
  const Record *def = enumsByType.lookup(canonicalType(cppType));
  return def ? &enumModel(def) : nullptr;
}

static void readParameterFields(ModelReader &reader, const Record *def,
                                ParameterModel &parameter) {
  parameter.cppType =
      orElse(codeField(def, "cppType"), codeField(def, "storageType"));
  parameter.summary = stringField(def, "summary");
  parameter.accessorType = codeField(def, "cppAccessorType");
  parameter.storageType = codeField(def, "cppStorageType");
  // In an attribute constraint, this field unwraps the attribute.
  if (!def->isSubClassOf("Attr"))
    parameter.convertFromStorage =
        reader.snippet(def, "convertFromStorage").trim();
  parameter.allocator = reader.snippet(def, "allocator");
  parameter.comparator = reader.snippet(def, "comparator").trim();
  parameter.parser = reader.snippet(def, "parser").trim();
  parameter.printer = reader.snippet(def, "printer").trim();
  parameter.defaultValue = codeField(def, "defaultValue");
  parameter.isSelfType = def->isSubClassOf("AttributeSelfTypeParameter");
}

/// `name`, kept apart from keywords and the generated code's own variables.
static std::string variableName(StringRef name) {
  bool isTaken = llvm::is_contained<StringRef>(
      {"KeyTy", "allocator", "assert", "construct", "context", "emitError",
       "getAsKey", "hashKey", "offsetof", "tblgenKey"},
      name);
  return identifier(name) + (isTaken ? "_" : "");
}

ParameterModel ModelReader::parameter(const llvm::Init *init,
                                      const Site &site) {
  ParameterModel parameter;
  parameter.name = site.word;
  parameter.cppName = variableName(site.word);
  parameter.site = site;
  const Record *def = parameter.site.related = defOf(init);
  if (const auto *type = llvm::dyn_cast<llvm::StringInit>(init))
    parameter.cppType = type->getValue().trim();
  else if (def)
    readParameterFields(*this, def, parameter);
  parameter.accessorType = orElse(parameter.accessorType, parameter.cppType);
  parameter.storageType = orElse(parameter.storageType, parameter.cppType);
  parameter.convertFromStorage = orElse(parameter.convertFromStorage, "$_self");
  parameter.comparator = orElse(parameter.comparator, "$_lhs == $_rhs");
  if (def && def->isSubClassOf("Constraint") && !def->isSubClassOf("EnumInfo"))
    parameter.constraint = &constraint(def);
  if (parameter.parser.empty() || def->isSubClassOf("EnumParameter"))
    parameter.enumModel = enumOfType(unwrapOptional(parameter.cppType));
  return parameter;
}

void ModelReader::readParameters(DefModel &model) {
  const auto *dag = fieldAs<llvm::DagInit>(model.def, "parameters");
  const Record *head = dag ? defOf(dag->getOperator()) : nullptr;
  if (!head || head->getName() != "ins")
    diags.error({model.def, "parameters"},
                "'parameters' of " + model.describe() +
                    " must have the form '(ins ...)'");
  llvm::StringMap<unsigned> seen;
  for (unsigned i = 0, e = dag ? dag->getNumArgs() : 0; i != e; ++i) {
    Site site(model.def, "parameters", dag->getArgNameStr(i));
    site.skip = seen[site.word]++;
    model.parameters.push_back(parameter(dag->getArg(i), site));
  }
}

const DefModel &ModelReader::typeOrAttr(const Record *def) {
  auto [entry, isNew] = defs.try_emplace(def);
  DefModel &model = entry->second;
  if (!isNew)
    return model;
  model.def = def;
  model.kind = def->isSubClassOf("AttrDef") ? &attrKind : &typeKind;
  model.dialect = &dialect(defField(def, "dialect"));
  model.name = optionalField(def, model.isAttr() ? "attrName" : "typeName");
  model.mnemonic = optionalField(def, "mnemonic");
  model.assemblyFormat = optionalField(def, "assemblyFormat");
  model.className = codeField(def, "cppClassName");
  model.baseClass = codeField(def, "cppBaseClassName");
  model.storageClass = codeField(def, "storageClass");
  model.storageNamespace = codeField(def, "storageNamespace");
  model.summary = stringField(def, "summary");
  model.description = stringField(def, "description");
  model.requiredHooks = stringsField(def, "requiredHooks");
  model.extraDeclaration = snippet(def, "extraClassDeclaration");
  model.extraDefinition = snippet(def, "extraClassDefinition");
  model.generatesStorage = bitField(def, "genStorageClass");
  model.generatesAccessors = bitField(def, "genAccessors");
  model.hasCustomConstructor = bitField(def, "hasStorageCustomConstructor");
  model.hasCustomAssembly = bitField(def, "hasCustomAssemblyFormat");
  model.hasVerifier = bitField(def, "genVerifyDecl");
  model.hasMnemonicAlias = bitField(def, "genMnemonicAlias");
  model.skipsDefaultBuilders = bitField(def, "skipDefaultBuilders");
  readParameters(model);
  for (const Record *trait : defsField(def, "traits"))
    addTraits(trait, model.traits);
  for (const Record *each : defsField(def, "builders"))
    model.builders.push_back({builder(each, def), codeField(each, "returnType"),
                              bitField(each, "hasInferredContextParam")});
  return model;
}

} // namespace tenon::tblgen
