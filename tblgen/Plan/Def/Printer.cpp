// Turns the format of a type or attribute into the body of `print`.

#include "Plan/Def/DefPlan.h"

#include "Plan/Spacing.h"
#include "Support/Snippet.h"

namespace tenon::tblgen {

using E = FormatElement;

static std::string print(const Twine &text) {
  return text.str().empty()
             ? ""
             : "odsPrinter << " + stringLiteral(text.str()) + ";\n";
}

/// Whether the printer that ODS gives an enum would write a case that needs
/// quotes without them.
static bool lacksQuotes(const ParameterModel &parameter) {
  const EnumModel *model = parameter.enumModel;
  return model && !model->hasOnlyKeywords &&
         parameter.printer ==
             ("$_printer << " + model->toStringName + "($_self)").str();
}

static StringRef printerOf(const E &element) {
  const ParameterModel &parameter = *element.parameter;
  StringRef type = canonicalType(parameter.accessorType);
  if (lacksQuotes(parameter))
    return "$_printer << $_self";
  if (!parameter.printer.empty() && !element.isQualified)
    return parameter.printer;
  if (isText(parameter) && parameter.parser.empty())
    return "$_printer.printString($_self)";
  // A stream would write these as characters.
  if (type == "int8_t" || type == "uint8_t")
    return "$_printer << int($_self)";
  return element.isQualified ? "$_printer << $_self"
                             : "$_printer.printStrippedAttrOrType($_self)";
}

/// Whether the text of `element` starts and ends as a word or number does.
static bool isWordLike(const E &element) {
  return element.kind == E::Literal
             ? isKeyword(element.value)
             : llvm::is_contained({E::Variable, E::Params, E::Struct},
                                  element.kind);
}

namespace {
class PrinterPlanner {
public:
  explicit PrinterPlanner(const DefModel &model) : model(model) {}

  std::string sequence(ArrayRef<E> elements) {
    std::string code;
    for (const E &element : elements)
      code +=
          step(element, &element == &elements.back() ? nullptr : &element + 1);
    return code;
  }

private:
  std::string fill(StringRef code, std::vector<Var> vars = {}) const {
    std::deque<std::string> calls;
    vars.insert(vars.end(), {{"_printer", "odsPrinter"},
                             {"_ctxt", "getContext()"},
                             {"_builder", "odsBuilder"}});
    for (const ParameterModel &each : model.parameters)
      vars.emplace_back(each.name, calls.emplace_back(each.getter() + "()"));
    return substitute(code, vars);
  }

  /// Whether any parameter of `element` differs from its default.
  std::string isSet(const E &element) const {
    return joinMapped(
        parametersOf(element), " || ", [&](const ParameterModel *parameter) {
          return "!(" +
                 substitute(parameter->comparator,
                            {{"_lhs", parameter->getter() + "()"},
                             {"_rhs", fill(parameter->defaultValue)}}) +
                 ")";
        });
  }

  /// Runs `code` unless `element` is left out.
  std::string ifPresent(const E &element, StringRef code) const {
    bool isAlways = element.isAnchor || !isOmissible(element);
    return branch(isAlways ? "" : isSet(element), code);
  }

  std::string step(const E &element, const E *next) {
    if (element.kind == E::Literal)
      return print((spacing.beforeLiteral(element.value) ? " " : "") +
                   element.value);
    if (element.kind == E::Whitespace) {
      spacing.passDefWhitespace(element.value);
      return element.value == "\n" ? "odsPrinter.printNewline();\n"
                                   : print(element.value);
    }
    if (element.kind == E::Group)
      return group(element, next);
    std::string space = print(spacing.beforeVariable() ? " " : "");
    if (element.kind == E::Custom)
      return space + value(element);
    return ifPresent(element, space + (element.parameter ? value(element)
                                                         : members(element)));
  }

  std::string value(const E &element) const {
    if (element.parameter)
      return fill(printerOf(element),
                  {{"_self", element.parameter->getter() + "()"}}) +
             ";\n";
    std::string args = joinMapped(element.children, "", [&](const E &argument) {
      const E &target =
          argument.kind == E::Ref ? argument.children.front() : argument;
      return ", " + (target.parameter ? target.parameter->getter() + "()"
                                      : fill(target.value));
    });
    return "print" + element.value + "(odsPrinter" + args + ");\n";
  }

  std::string members(const E &list) const {
    std::string code;
    bool followsRequired = false;
    for (const E &member : list.children) {
      std::string key, before;
      if (list.kind == E::Struct)
        key = (parametersOf(member).front()->name + " = ").str();
      if (!followsRequired && list.children.size() > 1 &&
          (isOmissible(member) || !code.empty()))
        before = "odsPrinter << ::llvm::StringRef(odsComma);\n";
      code += ifPresent(member, before +
                                    print((followsRequired ? ", " : "") + key) +
                                    value(member));
      followsRequired |= !isOmissible(member);
    }
    return uses(code, "odsComma")
               ? "{\n" + indent("::llvm::ListSeparator odsComma;\n" + code) +
                     "}\n"
               : code;
  }

  /// The text after a group is spaced as if it followed the else branch.
  std::string group(const E &element, const E *next) {
    Spacing before = spacing;
    std::string entered = sequence(element.children);
    spacing = before;
    std::string skipped = sequence(element.elseChildren);
    if (next && next->kind == E::Group)
      next = &next->children.front();
    if (next && isWordLike(element.children.back()) && isWordLike(*next) &&
        !Spacing(spacing).beforeVariable())
      entered += print(" ");
    const E *anchor = element.anchor();
    bool isInverted = llvm::none_of(
        element.children, [&](const E &child) { return &child == anchor; });
    if (isInverted)
      std::swap(entered, skipped);
    return branch(isSet(*anchor), entered, skipped);
  }

  const DefModel &model;
  Spacing spacing;
};
} // namespace

std::string planPrinter(const DefModel &model, const DefFormat &format,
                        const Host &host) {
  std::string body = PrinterPlanner(model).sequence(format.elements);
  if (uses(body, "odsBuilder"))
    body.insert(0, host.text("${ir}::Builder odsBuilder(getContext());\n"));
  return body;
}

} // namespace tenon::tblgen
