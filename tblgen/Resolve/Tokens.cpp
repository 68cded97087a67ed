#include "Resolve/Tokens.h"

#include "Model/Fields.h"
#include "Support/Snippet.h"
#include "tenon/Tokens.h"
#include "llvm/ADT/StringSwitch.h"

namespace tenon::tblgen {

using E = FormatElement;

static Tokens caseTokens(const EnumModel &model) {
  Tokens tokens;
  for (const EnumCaseModel &each : model.cases)
    tokens.push_back(isKeyword(each.spelling) ? each.spelling : "\"");
  return tokens;
}

Tokens shortFormTokens(const AttrConstraint &attr) {
  StringRef storage = canonicalType(attr.storageType);
  if (StringRef(storage).starts_with("Dense") &&
      StringRef(storage).ends_with("ArrayAttr"))
    return {"["};
  StringRef format = attr.ownFormat.ltrim();
  if (format.consume_front("`")) {
    StringRef literal = format.split('`').first.trim();
    return literal.empty() ? Tokens() : Tokens{literal};
  }
  return attr.enumModel && format.starts_with("$") ? caseTokens(*attr.enumModel)
                                                   : Tokens();
}

/// All that starts an attribute other than a dictionary.
static Tokens anyAttrTokens() {
  return {"\"",         "#",          "(",           "-",
          "@",          "[",          numberPattern, typePattern,
          "affine_map", "affine_set", "dense",       "dense_resource",
          "false",      "loc",        "sparse",      "true",
          "unit"};
}

static Tokens builtinAttrTokens(StringRef storage) {
  if (storage == "Attribute") {
    Tokens tokens = anyAttrTokens();
    tokens.append({"array", "{"});
    return tokens;
  }
  if (storage.ends_with("ElementsAttr"))
    return {"dense", "dense_resource", "sparse"};
  return llvm::StringSwitch<Tokens>(storage)
      .Case("AffineMapAttr", {"#", "affine_map"})
      .Case("ArrayAttr", {"["})
      .Case("BoolAttr", {"false", "true"})
      .Case("DictionaryAttr", {"{"})
      .Case("FlatSymbolRefAttr", {"@"})
      .Case("FloatAttr", {numberPattern})
      .Case("IntegerAttr", {numberPattern, "false", "true"})
      .Case("StringAttr", {"\""})
      .Case("SymbolRefAttr", {"@"})
      .Case("TypeAttr", {typePattern, "("})
      .Case("TypedAttr", {"\"", "#", numberPattern, "dense", "false", "true"})
      .Case("UnitAttr", {"unit"})
      .Default({});
}

static Tokens attrTokens(const E &element) {
  const AttrConstraint &attr = element.part->attr();
  if (attr.isSymbolName)
    return {"@"};
  if (attr.isWrittenAsCase) {
    Tokens tokens = caseTokens(*attr.enumModel);
    if (attr.enumModel->isBitEnum)
      tokens.emplace_back("\"");
    return tokens;
  }
  StringRef storage = canonicalType(attr.storageType);
  if (Tokens tokens = builtinAttrTokens(storage); !tokens.empty())
    return tokens;
  Tokens tokens = shortFormTokens(attr);
  if (element.isQualified || (tokens.empty() && element.mayLack))
    return {StringRef(storage).starts_with("Dense") ? "array" : "#"};
  return tokens;
}

static Tokens typeTokens(const E &element) {
  const PartModel *value = element.children.front().part;
  if (!value || !value->isValue())
    return {typePattern};
  if (value->arity() == Arity::Nested)
    return {"("};
  StringRef type = canonicalType(value->type().cppType);
  if (type == "FunctionType")
    return {"("};
  // The short form of a type can start with anything.
  if (!value->varies() && !element.isQualified &&
      value->constraint->def->isSubClassOf("TypeDef"))
    return {};
  if (value->constraint->predicate.empty())
    return {typePattern, "("};
  return {typePattern};
}

static Tokens variableTokens(const E &element) {
  switch (element.part->kind) {
  case PartKind::Operand:
    return {element.part->arity() == Arity::Nested ? "(" : "%"};
  case PartKind::Attr:
    return attrTokens(element);
  case PartKind::Region:
    return {"{"};
  case PartKind::Successor:
    return {"^"};
  default:
    return {};
  }
}

Tokens printedTokens(const E &element) {
  switch (element.kind) {
  case E::Literal:
    return {element.value};
  case E::Variable:
    return variableTokens(element);
  case E::Type:
    return typeTokens(element);
  case E::Operands:
    return {"%"};
  case E::AttrDict:
  case E::Regions:
    return {"{"};
  case E::Successors:
    return {"^"};
  case E::AttrDictWithKeyword:
    return {"attributes"};
  case E::PropDict:
    return {"<"};
  case E::FunctionalType:
    return {"("};
  default:
    return {};
  }
}

Tokens takenTokens(const E &element) {
  Tokens tokens = printedTokens(element);
  const PartModel *part = element.subject();
  if (element.kind == E::Type && !(part && part->arity() == Arity::Nested))
    return {typePattern, "("};
  if (!element.is(PartKind::Attr))
    return tokens;
  if (part->attr().isWrittenAsCase)
    tokens.emplace_back("\"");
  else if (tokens != Tokens{"\""} && tokens != Tokens{"@"} &&
           canonicalType(part->attr().storageType) != "ArrayAttr")
    tokens.append(anyAttrTokens());
  return tokens;
}

bool overlap(StringRef lhs, StringRef rhs) {
  auto covers = [](StringRef pattern, StringRef token) {
    return (pattern == typePattern && isTypeKeyword(token)) ||
           (pattern == numberPattern && token == "-");
  };
  return lhs == rhs || covers(lhs, rhs) || covers(rhs, lhs);
}

bool overlap(ArrayRef<StringRef> lhs, ArrayRef<StringRef> rhs) {
  return llvm::any_of(lhs, [&](StringRef left) {
    return llvm::any_of(rhs,
                        [&](StringRef right) { return overlap(left, right); });
  });
}

} // namespace tenon::tblgen
