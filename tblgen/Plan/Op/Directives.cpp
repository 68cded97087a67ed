// Plans the calls behind `custom<>` and `prop-dict`. They are members of the
// op, because that is where the author's functions are looked up.

#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

using E = FormatElement;

static std::string parsedValue(const OpPlanner &planner, const PartModel &part,
                               bool asType) {
  static constexpr StringRef operands[] = {"operand", "optionalOperand",
                                           "operands", "nestedOperands"};
  static constexpr StringRef types[] = {"type", "optionalType", "types",
                                        "nestedTypes"};
  size_t skipped =
      part.kind == PartKind::Result ? planner.model.operands.size() : 0;
  return expand(
      "odsState.${get}(${index})",
      {{"get", (asType ? types : operands)[std::to_underlying(part.arity())]},
       {"index", skipped + part.index}});
}

static std::string parsedVariable(const OpPlanner &planner,
                                  const PartModel &part) {
  if (part.isValue())
    return parsedValue(planner, part, /*asType=*/false);
  if (part.kind == PartKind::Region || part.kind == PartKind::Successor)
    return expand(part.varies() ? "odsState.${noun}s()"
                                : "odsState.${noun}(${index})",
                  {{"noun", nounOf(part.kind)}, {"index", part.index}});
  return "static_cast<" + planner.fieldsStruct +
         " *>(odsState.properties())->" + identifier(part.name);
}

static std::string parserArgument(const OpPlanner &planner, const E &element) {
  switch (element.kind) {
  case E::Ref:
    return parserArgument(planner, element.children.front());
  case E::Type:
    return parsedValue(planner, *element.children.front().part,
                       /*asType=*/true);
  case E::AttrDict:
    return "result.attributes";
  case E::PropDict:
    return "result";
  case E::String:
    return substitute(
        element.value,
        {{"_builder", "parser.getBuilder()"}, {"_ctxt", "parser.getContext()"}},
        InStrings::Keep);
  default:
    return parsedVariable(planner, *element.part);
  }
}

static std::string printerArgument(const OpPlanner &planner, const E &element) {
  switch (element.kind) {
  case E::Ref:
    return printerArgument(planner, element.children.front());
  case E::Type: {
    const PartModel &value = *element.children.front().part;
    return planner.text(value.isList() ? "${get}().getTypes()"
                        : value.varies()
                            ? "(${get}() ? ${get}().getType() : ${ir}::Type())"
                            : "${get}().getType()",
                        {{"get", value.getter()}});
  }
  case E::AttrDict:
    return "(*this)->getAttrDictionary()";
  case E::PropDict:
    return "getProperties()";
  case E::String:
    return planner.withContext(element.value, "(*this)->getContext()");
  default:
    if (element.is(PartKind::Property))
      return "getProperties()." + identifier(element.part->name);
    return element.part->getter() +
           (element.is(PartKind::Attr) ? "Attr()" : "()");
  }
}

static std::string parseCall(const OpPlanner &planner,
                             const Directive &directive) {
  const E &element = *directive.element;
  if (element.kind == E::PropDict)
    return "return parseProperties(parser, result);";
  std::string call = "parse" + element.value + "(parser" +
                     joinMapped(element.children, "",
                                [&](const E &child) {
                                  return ", " + parserArgument(planner, child);
                                }) +
                     ")" + element.mark;
  return directive.startsGroup
             ? planner.text("return ${rt}::optionalResult(") + call + ");"
             : "return ::llvm::failure(static_cast<bool>(" + call + "));";
}

static std::string printCall(const OpPlanner &planner,
                             const Directive &directive) {
  const E &element = *directive.element;
  if (element.kind == E::PropDict)
    return planner.text(
        "printProperties((*this)->getContext(), _odsPrinter, getProperties(),\n"
        "                ${rt}::elidedProperties(odsSchema, *this));\nreturn;");
  return "print" + element.value + "(_odsPrinter, *this" +
         joinMapped(element.children, "",
                    [&](const E &child) {
                      return ", " + printerArgument(planner, child);
                    }) +
         ");" + element.mark + "\nreturn;";
}

static std::string switchOver(const OpPlanner &planner,
                              ArrayRef<Directive> directives,
                              decltype(parseCall) call) {
  std::string body = "switch (odsCase) {\n";
  for (auto [index, directive] : llvm::enumerate(directives))
    body += (index + 1 == directives.size() ? "default"
                                            : "case " + llvm::utostr(index)) +
            ":\n" + indent(call(planner, directive));
  return body + "}";
}

void addDirectives(OpPlanner &planner, ArrayRef<Directive> directives) {
  if (directives.empty())
    return;
  Param which = {"unsigned", "odsCase"};
  planner.cls
      .define(planner.ir("OptionalParseResult"), "odsParse",
              {{planner.text("${rt}::ParseState &"), "odsState"}, which},
              "auto &parser = odsState.parser;\n"
              "[[maybe_unused]] auto &result = odsState.result;\n" +
                  switchOver(planner, directives, parseCall))
      .makeStatic()
      .isOnlyForTables = true;
  planner.cls
      .define("void", "odsPrint",
              {{planner.ir("OpAsmPrinter &"), "_odsPrinter"}, which},
              switchOver(planner, directives, printCall))
      .isOnlyForTables = true;
  planner.setCallback(Callback::ParseDirective, "${op}::odsParse");
  planner.setCallback(Callback::PrintDirective,
                      "${rt}::call::printDirective<${op}>");
}

} // namespace tenon::tblgen
