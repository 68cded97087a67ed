// Plans how a format writes an attribute.

#include "Plan/Op/Contributors.h"
#include "Resolve/Tokens.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace tenon::tblgen {

static std::string enumSyntax(OpPlanner &planner, const AttrConstraint &attr) {
  const EnumModel &model = *attr.enumModel;
  auto spellings = llvm::map_to_vector(model.cases, [](const auto &each) {
    return stringLiteral(each.spelling);
  });
  std::string fromName = planner.addFunction(
      "enumFromName", "${ir}::Attribute",
      {{planner.ir("MLIRContext *"), "odsContext"},
       {"::llvm::StringRef", "odsName"}},
      expand("auto odsValue = ${fromString}(odsName);\n"
             "if (!odsValue)\n  return {};\n"
             "return ${attr};",
             {{"fromString", model.fromString},
              {"attr", planner.withContext(attr.builderCall, "odsContext",
                                           {{"0", "*odsValue"}})}}));
  std::string print = planner.addFunction(
      "printEnum", "void",
      {{planner.ir("OpAsmPrinter &"), "odsPrinter"},
       {planner.ir("Attribute"), "odsAttr"}},
      planner.text(
          "auto attr = ::llvm::cast<${storage}>(odsAttr);\n"
          "auto odsValue = ${value};\n"
          "${rt}::printEnumCase(odsPrinter, ${toString}(odsValue), "
          "${isOneCase});",
          {{"storage", attr.storageType},
           {"value", substitute(attr.convertFromStorage, {{"_self", "attr"}})},
           {"toString", model.toString},
           {"isOneCase",
            model.isBitEnum
                ? "::llvm::has_single_bit(static_cast<uint64_t>(odsValue))"
                : "true"}}));
  return planner.addTable(
      "enumSyntax", "${rt}::EnumSyntax",
      braced({planner.addArray("enumCases", "::llvm::StringRef", spellings),
              fromName, print}));
}

static StringRef startOf(const AttrConstraint &attr) {
  StringRef storage = canonicalType(attr.storageType);
  if (storage == "StringAttr")
    return "String";
  if (storage == "ArrayAttr")
    return "Array";
  return storage == "SymbolRefAttr" || storage == "FlatSymbolRefAttr"
             ? "SymbolRef"
             : "AnyAttr";
}

std::string attrSyntax(OpPlanner &planner, const FormatElement &element) {
  bool mayLack = element.mayLack;
  const AttrConstraint &attr = element.part->attr();
  auto add = [&](StringRef form, std::vector<std::string> rest) {
    std::string scope = planner.text("${rt}::AttrSyntax::");
    rest.insert(rest.begin(),
                {scope + form.str(), scope + startOf(attr).str()});
    return "&" +
           planner.addTable("attrSyntax", "${rt}::AttrSyntax", braced(rest));
  };
  if (attr.isWrittenAsCase)
    return add("Enum", {"", "", "\"\"", "&" + enumSyntax(planner, *attr.base)});
  if (attr.isSymbolName)
    return add("SymbolName", {});

  std::string makeType;
  if (!attr.valueTypeCall.empty())
    makeType = typeMaker(planner, attr.valueTypeCall);
  std::string starts = mayLack ? llvm::join(shortFormTokens(attr), " ") : "";
  // The full form is the only one that is sure to be found where it may lack.
  if (element.isQualified || canonicalType(attr.storageType) == "Attribute" ||
      (mayLack && starts.empty()))
    return add(makeType.empty() ? "Full" : "WithoutType", {makeType});
  return add(makeType.empty() ? "Short" : "WithoutType",
             {makeType,
              planner.text("&${rt}::shortAttrSyntax<${type}>",
                           {{"type", attr.storageType}}),
              stringLiteral(starts)});
}

} // namespace tenon::tblgen
