#include "Model/Reader.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

static constexpr unsigned maxDepth = 500;
static constexpr size_t maxPredicateSize = 4 << 20;

void ModelReader::descend(const Record *def, StringRef nouns,
                          llvm::function_ref<void()> read) {
  if (depth == maxDepth)
    return diags.error(def,
                       nouns + " nest more than " + Twine(maxDepth) + " deep");
  ++depth;
  read();
  --depth;
}

StringRef ModelReader::snippet(const Record *def, StringRef field) {
  StringRef code = stringField(def, field);
  if (code.trim().empty())
    return code;
  return snippets.emplace_back(
      origins.mark(code, def, field, def->getValue(field)->getLoc()));
}

/// The size of what `combine` would give, less the little that `def` adds.
static size_t combinedSize(const Record *def, ArrayRef<StringRef> children) {
  StringRef pattern = stringField(def, "pattern");
  size_t size = 0, replacement = stringField(def, "replacement").size();
  for (StringRef child : children)
    size += child.size() +
            (pattern.empty() ? 0 : child.count(pattern) * replacement);
  return size;
}

static std::string combine(const Record *def, ArrayRef<StringRef> children) {
  StringRef kind = defField(def, "kind")->getName();
  if (kind == "PredCombinerAnd" || kind == "PredCombinerOr") {
    bool isAnd = kind == "PredCombinerAnd";
    if (children.size() < 2)
      return !children.empty() ? children.front().str()
             : isAnd           ? "(true)"
                               : "(false)";
    return "(" + llvm::join(children, isAnd ? " && " : " || ") + ")";
  }
  std::string child = children.empty() ? "(true)" : children.front().str();
  if (kind == "PredCombinerNot")
    return "(!" + child + ")";
  if (kind == "PredCombinerSubstLeaves")
    return replaceAll(child, stringField(def, "pattern"),
                      stringField(def, "replacement"));
  return ("(" + stringField(def, "prefix") + child +
          stringField(def, "suffix") + ")")
      .str();
}

const std::string &ModelReader::predicate(const Record *def) {
  auto [entry, isNew] = predicates.try_emplace(def, "(true)");
  std::string &code = entry->second;
  if (!isNew || !def)
    return code;
  if (!defField(def, "kind")) {
    StringRef leaf = stringField(def, "predExpr");
    // ODS has put the parentheses around what the author wrote.
    bool isWrapped = leaf.starts_with("(") && leaf.ends_with(")");
    StringRef written = isWrapped ? leaf.drop_front().drop_back() : leaf;
    if (!written.empty() && written != "true")
      code =
          "(" + origins.mark(written, def, "predExpr", def->getLoc()[0]) + ")";
    return code;
  }

  std::vector<StringRef> children;
  descend(def, "predicates", [&] {
    for (const Record *child : defsField(def, "children"))
      children.emplace_back(predicate(child));
  });
  if (combinedSize(def, children) <= maxPredicateSize)
    code = combine(def, children);
  else
    diags.error(def, "predicate expands to more than " +
                         Twine(maxPredicateSize >> 20) + " MiB of C++");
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
  constraint.summary = optionalField(def, "summary").value_or(def->getName());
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
      snippet(type.arity == Arity::One ? def : defField(def, "baseType"),
              "builderCall")
          .trim();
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
  kind.convertFromStorage = snippet(def, "convertFromStorage").trim();
  kind.builderCall = snippet(def, "constBuilderCall").trim();
  kind.defaultValue = codeField(def, "defaultValue");
  if (kind.hasDefault())
    kind.defaultMark = origins.markOf(def->getLoc().front());
  kind.derivedBody = snippet(def, "body");
  kind.isOptional = bitField(def, "isOptional");
  if (const Record *valueType = defField(def, "valueType"))
    kind.valueTypeCall = type(valueType).builderCall;

  kind.base = &kind;
  if (const Record *wrapped = defField(def, "baseAttr"))
    descend(def, "attribute constraints",
            [&] { kind.base = attr(wrapped).base; });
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
  kind.convertFromStorage = snippet(def, "convertFromStorage").trim();
  kind.assignToStorage = snippet(def, "assignToStorage");
  kind.convertToAttribute = snippet(def, "convertToAttribute");
  kind.convertFromAttribute = snippet(def, "convertFromAttribute");
  kind.hash = snippet(def, "hashProperty").trim();
  kind.parser = snippet(def, "parser");
  kind.optionalParser = snippet(def, "optionalParser");
  kind.printer = snippet(def, "printer");
  kind.read = snippet(def, "readFromMlirBytecode");
  kind.write = snippet(def, "writeToMlirBytecode");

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
