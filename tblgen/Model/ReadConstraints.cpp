#include "Model/Reader.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

static constexpr unsigned maxPredicateDepth = 500;
static constexpr size_t maxPredicateSize = 4 << 20;

static std::string combine(const Record *def, ArrayRef<std::string> children) {
  StringRef kind = defField(def, "kind")->getName();
  if (kind == "PredCombinerAnd" || kind == "PredCombinerOr") {
    bool isAnd = kind == "PredCombinerAnd";
    if (children.size() < 2)
      return !children.empty() ? children.front()
             : isAnd           ? "(true)"
                               : "(false)";
    return "(" + llvm::join(children, isAnd ? " && " : " || ") + ")";
  }
  std::string child = children.empty() ? "(true)" : children.front();
  if (kind == "PredCombinerNot")
    return "(!" + child + ")";
  if (kind == "PredCombinerSubstLeaves")
    return replaceAll(child, stringField(def, "pattern"),
                      stringField(def, "replacement"));
  return ("(" + stringField(def, "prefix") + child +
          stringField(def, "suffix") + ")")
      .str();
}

const std::string &ModelReader::predicate(const Record *def, unsigned depth) {
  auto [entry, isNew] = predicates.try_emplace(def, "(true)");
  std::string &code = entry->second;
  if (!isNew || !def)
    return code;
  if (!defField(def, "kind")) {
    code = stringField(def, "predExpr");
    if (code.empty() || code == "()")
      code = "(true)";
    return code;
  }
  if (depth == maxPredicateDepth) {
    diags.error(def, "predicates nest more than " + Twine(maxPredicateDepth) +
                         " deep");
    return code;
  }
  std::vector<std::string> children;
  for (const Record *child : defsField(def, "children"))
    children.push_back(predicate(child, depth + 1));
  code = combine(def, children);
  if (code.size() > maxPredicateSize) {
    diags.error(def, "predicate expands to more than " +
                         Twine(maxPredicateSize >> 20) + " MiB of C++");
    code = "(true)";
  }
  return code;
}

static Arity arityOf(const Record *def) {
  if (def->isSubClassOf("VariadicOfVariadic"))
    return Arity::Nested;
  if (def->isSubClassOf("Variadic") || def->isSubClassOf("VariadicRegion") ||
      def->isSubClassOf("VariadicSuccessor"))
    return Arity::Variadic;
  return def->isSubClassOf("Optional") ? Arity::Optional : Arity::One;
}

void ModelReader::readConstraint(const Record *def, Constraint &constraint) {
  constraint.def = def;
  constraint.predicate = predicate(defField(def, "predicate"));
  if (constraint.predicate == "(true)")
    constraint.predicate.clear();
  constraint.summary = stringField(def, "summary");
  if (constraint.summary.empty())
    constraint.summary = def->getName();
  constraint.description = stringField(def, "description");
  constraint.arity = arityOf(def);
  if (const auto *bits = fieldAs<llvm::IntInit>(defField(def, "predicate"),
                                                "regionProperties"))
    constraint.regionProperties = bits->getValue();
}

const Constraint &ModelReader::constraint(const Record *def) {
  auto [entry, isNew] = constraints.try_emplace(def);
  if (isNew)
    readConstraint(def, entry->second);
  return entry->second;
}

const TypeConstraint &ModelReader::type(const Record *def) {
  auto [entry, isNew] = types.try_emplace(def);
  TypeConstraint &type = entry->second;
  if (!isNew)
    return type;
  readConstraint(def, type);
  type.cppType = codeField(def, "cppType");
  type.builderCall =
      codeField(type.arity == Arity::One ? def : defField(def, "baseType"),
                "builderCall");
  type.sizesAttr = stringField(def, "segmentAttrName");
  return type;
}

const EnumModel &ModelReader::enumModel(const Record *def) {
  auto [entry, isNew] = enums.try_emplace(def);
  EnumModel &model = entry->second;
  if (!isNew)
    return model;
  model.def = def;
  for (const Record *each : defsField(def, "enumerants")) {
    model.cases.push_back({each, stringField(each, "symbol"),
                           stringField(each, "str"), intField(each, "value"),
                           each->isSubClassOf("BitEnumCaseGroup") ||
                               each->isSubClassOf("BitEnumAttrCaseGroup")});
    model.hasOnlyKeywords &= isKeyword(model.cases.back().spelling);
  }
  model.className = stringField(def, "className");
  model.cppNamespace = codeField(def, "cppNamespace");
  model.summary = stringField(def, "summary");
  model.description = stringField(def, "description");
  model.requiredHooks = stringsField(def, "requiredHooks");
  model.width = intField(def, "bitwidth");
  model.underlyingType = orElse(codeField(def, "underlyingType"),
                                "uint" + llvm::utostr(model.width) + "_t");
  model.stringType = codeField(def, "symbolToStringFnRetType");
  model.fromIntName = stringField(def, "underlyingToSymbolFnName");
  model.fromStringName = stringField(def, "stringToSymbolFnName");
  model.toStringName = stringField(def, "symbolToStringFnName");
  model.maximumName = stringField(def, "maxEnumValFnName");
  model.fromString = (model.cppNamespace + "::" + model.fromStringName).str();
  model.toString = (model.cppNamespace + "::" + model.toStringName).str();
  if (bitField(def, "genSpecializedAttr"))
    model.attrClass = stringField(def, "specializedAttrClassName");
  model.isBitEnum = def->isSubClassOf("BitEnumBase");
  model.separator = stringField(def, "separator");
  model.printsQuoted = bitField(def, "printBitEnumQuoted");
  model.prefersGroups = bitField(def, "printBitEnumPrimaryGroups");
  return model;
}

const AttrConstraint &ModelReader::attr(const Record *def) {
  auto [entry, isNew] = attrs.try_emplace(def);
  AttrConstraint &kind = entry->second;
  if (!isNew)
    return kind;
  readConstraint(def, kind);
  kind.storageType = orElse(codeField(def, "storageType"), "::mlir::Attribute");
  kind.returnType = orElse(codeField(def, "returnType"), kind.storageType);
  kind.convertFromStorage = codeField(def, "convertFromStorage");
  kind.builderCall = codeField(def, "constBuilderCall");
  kind.defaultValue = codeField(def, "defaultValue");
  kind.derivedBody = stringField(def, "body");
  kind.isOptional = bitField(def, "isOptional");
  if (const Record *valueType = defField(def, "valueType"))
    kind.valueTypeCall = type(valueType).builderCall;

  const Record *wrapped = defField(def, "baseAttr");
  kind.base = wrapped ? attr(wrapped).base : &kind;
  const Record *root = kind.base->def;
  kind.isUnit = root->getName() == "UnitAttr";
  kind.isSymbolName = root->getName() == "SymbolNameAttr";
  kind.ownFormat = stringField(root, "assemblyFormat");
  if (root->isSubClassOf("EnumAttrInfo")) {
    kind.enumModel = &enumModel(root);
    kind.isWrittenAsCase = !kind.base->builderCall.empty();
  } else if (root->isSubClassOf("EnumAttr")) {
    kind.enumModel = &enumModel(defField(root, "enum"));
  }
  return kind;
}

const PropertyConstraint &ModelReader::property(const Record *def) {
  auto [entry, isNew] = properties.try_emplace(def);
  PropertyConstraint &kind = entry->second;
  if (!isNew)
    return kind;
  readConstraint(def, kind);
  kind.summary = stringField(def, "summary");
  kind.storageType = codeField(def, "storageType");
  kind.interfaceType = codeField(def, "interfaceType");
  kind.defaultValue = codeField(def, "defaultValue");
  kind.initializer =
      orElse(codeField(def, "storageTypeValueOverride"), kind.defaultValue);
  kind.convertFromStorage = codeField(def, "convertFromStorage");
  kind.assignToStorage = stringField(def, "assignToStorage");
  kind.convertToAttribute = stringField(def, "convertToAttribute");
  kind.convertFromAttribute = stringField(def, "convertFromAttribute");
  kind.hash = codeField(def, "hashProperty");
  kind.parser = stringField(def, "parser");
  kind.optionalParser = stringField(def, "optionalParser");
  kind.printer = stringField(def, "printer");
  kind.read = stringField(def, "readFromMlirBytecode");
  kind.write = stringField(def, "writeToMlirBytecode");

  const Record *root = def;
  while (const Record *wrapped = defField(root, "baseProperty"))
    root = wrapped;
  kind.isUnit =
      root->isSubClassOf("_cls_UnitProp") && kind.storageType == "bool";
  if (root->isSubClassOf("EnumProp"))
    kind.enumModel = &enumModel(defField(root, "enum"));
  return kind;
}

} // namespace tenon::tblgen
