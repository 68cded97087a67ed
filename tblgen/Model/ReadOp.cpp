#include "Model/Reader.h"

namespace tenon::tblgen {

static std::vector<DeclaredAttr> readDeclaredAttrs(const Record *dialect,
                                                   ModelReader &reader) {
  std::vector<DeclaredAttr> attrs;
  const auto *dag = fieldAs<llvm::DagInit>(dialect, "discardableAttrs");
  for (unsigned i = 0, e = dag ? dag->getNumArgs() : 0; i != e; ++i) {
    const Record *def = defOf(dag->getArg(i));
    const Record *policy = defField(def, "rewritePolicy");
    if (policy && defField(def, "constraint"))
      attrs.push_back({dag->getArgNameStr(i),
                       &reader.attr(defField(def, "constraint")),
                       stringField(policy, "cppName"),
                       stringField(defField(policy, "positions"), "cppName"),
                       stringField(def, "owner")});
  }
  return attrs;
}

const DialectModel &ModelReader::dialect(const Record *def) {
  auto [entry, isNew] = dialects.try_emplace(def);
  DialectModel &dialect = entry->second;
  if (!isNew)
    return dialect;
  dialect.def = def;
  dialect.name = stringField(def, "name");
  if (!fieldAs<llvm::StringInit>(def, "name"))
    diags.error(def, "dialect '" + def->getName() + "' does not set 'name'");
  dialect.className = def->getName().str();
  llvm::erase(dialect.className, '_');
  dialect.cppNamespace = codeField(def, "cppNamespace");
  dialect.summary = stringField(def, "summary");
  dialect.description = stringField(def, "description");
  dialect.extraDeclaration = snippet(def, "extraClassDeclaration");
  dialect.dependencies = stringsField(def, "dependentDialects");
  dialect.requiredHooks = stringsField(def, "requiredHooks");
  dialect.discardableAttrs =
      params(fieldAs<llvm::DagInit>(def, "discardableAttrs"),
             {def, "discardableAttrs"});
  dialect.declaredAttrs = readDeclaredAttrs(def, *this);
  dialect.hasCanonicalizer = bitField(def, "hasCanonicalizer");
  dialect.hasConstantMaterializer = bitField(def, "hasConstantMaterializer");
  dialect.hasDestructor = bitField(def, "hasNonDefaultDestructor");
  dialect.hasInterfaceFallback = bitField(def, "hasOperationInterfaceFallback");
  dialect.verifiesOpAttrs = bitField(def, "hasOperationAttrVerify");
  dialect.verifiesRegionArgAttrs = bitField(def, "hasRegionArgAttrVerify");
  dialect.verifiesRegionResultAttrs =
      bitField(def, "hasRegionResultAttrVerify");
  dialect.parsesAttrs = bitField(def, "useDefaultAttributePrinterParser");
  dialect.parsesTypes = bitField(def, "useDefaultTypePrinterParser");
  dialect.isExtensible = bitField(def, "isExtensible");
  dialect.usesProperties = !def->getValue("usePropertiesForAttributes") ||
                           bitField(def, "usePropertiesForAttributes");
  return dialect;
}

std::string operationName(const Record *def) {
  StringRef dialect = stringField(defField(def, "opDialect"), "name");
  return (dialect + (dialect.empty() ? "" : ".") + stringField(def, "opName"))
      .str();
}

namespace {
/// Reads the four dags that declare an op's parts.
class PartReader {
public:
  PartReader(ModelReader &reader, OpModel &op) : reader(reader), op(op) {}

  void read() {
    readDag("arguments", "ins", &PartReader::addArgument);
    readDag("results", "outs", &PartReader::addResult);
    readDag("regions", "region", &PartReader::addRegion);
    readDag("successors", "successor", &PartReader::addSuccessor);
    readDerivedAttrs();
    addIndexLists();
    // The lists have stopped growing, so pointers into them now stay valid.
    for (auto [list, index] : argumentOrder)
      op.arguments.push_back(&(*list)[index]);
    for (const PartModel *part : op.allParts())
      if (!part->name.empty())
        op.partsByName.try_emplace(part->name, part);
  }

private:
  /// Returns null, with what was expected, if `def` does not fit the dag.
  using AddFn = PartModel *(PartReader::*)(const Record *def,
                                           StringRef &expected);

  void readDag(StringRef field, StringRef dagOperator, AddFn addPart) {
    const auto *dag = fieldAs<llvm::DagInit>(op.def, field);
    const Record *head = dag ? defOf(dag->getOperator()) : nullptr;
    if (!head || head->getName() != dagOperator) {
      reader.diags.error({op.def, field, head ? head->getName() : ""},
                         "'" + field + "' of " + op.describe() +
                             " must have the form '(" + dagOperator + " ...)'");
      if (!dag)
        return;
    }
    llvm::StringMap<unsigned> seen;
    for (unsigned i = 0; i != dag->getNumArgs(); ++i) {
      Site site(op.def, field, dag->getArgNameStr(i));
      site.skip = seen[site.word]++;
      readPart(dag->getArg(i), site, addPart);
    }
  }

  void readPart(const llvm::Init *init, const Site &site, AddFn addPart) {
    const Record *written = defOf(init);
    bool isDecorated = written && written->isSubClassOf("OpVariable");
    const Record *def = isDecorated ? defField(written, "constraint") : written;
    StringRef expected;
    PartModel *part = (this->*addPart)(def, expected);
    if (!part) {
      reader.diags.error(
          site, "'" + site.word + "' in the " + site.field + " of " +
                    op.describe() + " must be " + expected + ", not '" +
                    (def ? displayName(def).str() : init->getAsString()) + "'");
      return;
    }
    part->name = site.word;
    part->site = site;
    if (isDecorated) {
      part->decorators = defsField(written, "decorators");
      part->description = stringField(written, "summary");
    }
    for (const Record *decorator : part->decorators)
      if (decorator->isSubClassOf("SideEffect"))
        part->effects.push_back(readEffect(decorator));
  }

  static bool isA(const Record *def, StringRef className) {
    return def && def->isSubClassOf(className);
  }

  static PartModel *add(std::vector<PartModel> &list, PartKind kind,
                        const Constraint &constraint) {
    list.push_back(
        {kind, static_cast<unsigned>(list.size()), {}, &constraint, {}});
    return &list.back();
  }

  PartModel *addArgumentTo(std::vector<PartModel> &list, PartKind kind,
                           const Constraint &constraint) {
    argumentOrder.emplace_back(&list, list.size());
    return add(list, kind, constraint);
  }

  PartModel *addArgument(const Record *def, StringRef &expected) {
    expected = "a type constraint, a stored attribute or a property";
    if (isA(def, "TypeConstraint"))
      return addArgumentTo(op.operands, PartKind::Operand, reader.type(def));
    if (isA(def, "Attr") && !isA(def, "DerivedAttr"))
      return addArgumentTo(op.attrs, PartKind::Attr, reader.attr(def));
    if (isA(def, "Property"))
      return addArgumentTo(op.properties, PartKind::Property,
                           reader.property(def));
    return nullptr;
  }

  PartModel *addResult(const Record *def, StringRef &expected) {
    expected = "a type constraint other than VariadicOfVariadic";
    if (!isA(def, "TypeConstraint") || isA(def, "VariadicOfVariadic"))
      return nullptr;
    return add(op.results, PartKind::Result, reader.type(def));
  }

  PartModel *addRegion(const Record *def, StringRef &expected) {
    expected = "a region constraint";
    return isA(def, "RegionConstraint")
               ? add(op.regions, PartKind::Region, reader.constraint(def))
               : nullptr;
  }

  PartModel *addSuccessor(const Record *def, StringRef &expected) {
    expected = "a successor constraint";
    return isA(def, "SuccessorConstraint")
               ? add(op.successors, PartKind::Successor, reader.constraint(def))
               : nullptr;
  }

  /// Adds the static half of each list, after all arguments as in MLIR's ops.
  void addIndexLists() {
    op.attrs.reserve(op.attrs.size() + op.operands.size());
    for (const PartModel &values : op.operands) {
      const Record *def = values.constraint->def;
      const Record *storage = defField(def, "indexListStorage");
      if (!storage)
        continue;
      PartModel *statics =
          addArgumentTo(op.attrs, PartKind::Attr, reader.attr(storage));
      statics->name = llvm::StringInit::get(def->getRecords(),
                                            ("static_" + values.name).str())
                          ->getValue();
      statics->site = values.site;
      const Record *element = defField(def, "baseType");
      op.indexLists.push_back(
          {&values, statics,
           element->getName() == "Index" ||
               (isA(element, "I") && intField(element, "bitwidth") <= 64)});
    }
  }

  void readDerivedAttrs() {
    for (const llvm::RecordVal &field : op.def->getValues()) {
      const Record *def = defOf(field.getValue());
      if (!isA(def, "DerivedAttr"))
        continue;
      PartModel *part =
          add(op.derivedAttrs, PartKind::DerivedAttr, reader.attr(def));
      part->name = field.getName();
      part->site = {op.def, field.getName(), field.getName()};
    }
  }

  ModelReader &reader;
  OpModel &op;
  std::vector<std::pair<std::vector<PartModel> *, size_t>> argumentOrder;
};
} // namespace

BuilderModel ModelReader::builder(const Record *def, const Record *owner) {
  Site site(owner, "builders");
  site.related = def;
  return {site,
          "",
          params(fieldAs<llvm::DagInit>(def, "dagParams"), site),
          dedent(snippet(def, "body")),
          stringField(def, "odsCppDeprecated"),
          origins.markOf(def->getLoc().front())};
}

/// A def is named `Prefix_ClassName` or just `ClassName`.
static StringRef classNameOf(StringRef defName) {
  auto [prefix, rest] = defName.split('_');
  return prefix.empty() ? defName : rest.empty() ? prefix : rest;
}

const OpModel *ModelReader::op(const Record *def) {
  const Record *dialectDef = defField(def, "opDialect");
  if (!dialectDef || !fieldAs<llvm::StringInit>(def, "opName")) {
    diags.error(def, "op '" + def->getName() + "' does not set '" +
                         (dialectDef ? "opName" : "opDialect") + "'");
    return nullptr;
  }
  auto [entry, isNew] = ops.try_emplace(def);
  OpModel &op = entry->second;
  if (!isNew)
    return &op;
  op.def = def;
  op.dialect = &dialect(dialectDef);
  op.name = operationName(def);
  op.className = classNameOf(def->getName());
  op.cppNamespace = codeField(def, "cppNamespace");
  op.summary = stringField(def, "summary");
  op.description = stringField(def, "description");
  const Record *group = defField(def, "opDocGroup");
  op.docGroup = {stringField(group, "summary"),
                 stringField(group, "description")};
  op.deprecation = stringField(def, "odsCppDeprecated");
  op.requiredHooks = stringsField(def, "requiredHooks");
  if (const auto *format = fieldAs<llvm::StringInit>(def, "assemblyFormat"))
    op.assemblyFormat = format->getValue();
  op.extraDeclaration = snippet(def, "extraClassDeclaration");
  op.extraDefinition = snippet(def, "extraClassDefinition");
  op.skipsDefaultBuilders = bitField(def, "skipDefaultBuilders");
  op.hasCustomAssembly = bitField(def, "hasCustomAssemblyFormat");
  op.hasVerifier = bitField(def, "hasVerifier");
  op.hasRegionVerifier = bitField(def, "hasRegionVerifier");
  op.hasCanonicalizer = bitField(def, "hasCanonicalizer");
  op.hasCanonicalizeMethod = bitField(def, "hasCanonicalizeMethod");
  op.hasFolder = bitField(def, "hasFolder");
  op.hasCustomEncoding = bitField(def, "useCustomPropertiesEncoding");
  PartReader(*this, op).read();
  for (const Record *trait : defsField(def, "traits"))
    addTraits(trait, op.traits);
  if (!op.indexLists.empty() &&
      llvm::count_if(op.operands, std::mem_fn(&PartModel::varies)) > 1)
    addTraits(records.getDef("AttrSizedOperandSegments"), op.traits);
  for (const Record *each : defsField(def, "builders"))
    op.builders.push_back(builder(each, def));
  return &op;
}

} // namespace tenon::tblgen
