// Plans `parse` and `print`, and turns a format into the engine's steps.

#include "Plan/Op/Contributors.h"

#include "Plan/Spacing.h"

namespace tenon::tblgen {
namespace {

using E = FormatElement;

struct Step {
  StringRef code;
  std::string index = {};
  std::string data = {};
  std::vector<StringRef> flags = {};
  size_t size = 0;
  size_t elseSize = 0;
};

Step textStep(StringRef code, StringRef text) {
  return {code, "", stringLiteral(text), {}, text.size()};
}

class StepPlanner {
public:
  explicit StepPlanner(OpPlanner &planner) : planner(planner) {}

  std::string planSteps() {
    for (const E &element : planner.op.format->elements)
      add(element);
    addDirectives(planner, directives);
    return addTable("steps");
  }

  /// Empty if every op fits the format.
  std::string planMisfits() {
    for (ArrayRef<Condition> misfit : planner.op.format->misfits) {
      size_t head = steps.size();
      steps.push_back({"Clause"});
      for (const Condition &condition : misfit)
        addCondition(condition);
      steps[head].size = steps.size() - head - 1;
    }
    return steps.empty() ? "" : addTable("misfits");
  }

private:
  std::string addTable(StringRef role) {
    std::vector<std::string> entries;
    entries.reserve(steps.size());
    for (const Step &step : steps)
      entries.push_back(spell(step));
    return planner.addArray(role, "${rt}::Step", entries);
  }

  void addCondition(const Condition &condition) {
    // Only its own C++ knows whether `prop-dict` prints anything.
    if (!condition.part && condition.element->kind == E::PropDict)
      return;
    size_t head = steps.size();
    steps.push_back({"Group"});
    if (condition.part)
      steps.push_back(stepFor(*condition.part));
    else if (condition.element->isBranching() ||
             condition.element->kind == E::Custom)
      addAnchors(*condition.element);
    else
      steps.push_back(stepFor(*condition.element));
    steps[head].index = llvm::utostr(steps.size() - head - 1);
    if (!condition.holds)
      steps[head].flags.emplace_back("Inverted");
    if (!condition.asAnchor && steps.back().code == "Attr")
      steps.back().flags.emplace_back("Omissible");
  }

  std::string spell(const Step &step) const {
    std::string scope = planner.text("${rt}::Step::");
    auto number = [](size_t n) { return n ? llvm::utostr(n) : ""; };
    return braced(
        {scope + step.code.str(),
         joinMapped(step.flags, " | ",
                    [&](StringRef flag) { return scope + flag.str(); }),
         step.index, step.data, number(step.size), number(step.elseSize)});
  }

  void push(Step step, bool spaced) {
    if (spaced)
      step.flags.emplace_back("Spaced");
    steps.push_back(std::move(step));
  }

  /// The step for a variable, a type or all values, without its syntax.
  Step stepFor(const E &element) const {
    if (element.kind == E::Type) {
      const E &value = element.children.front();
      if (!value.part)
        return {value.kind == E::Operands ? "AllOperandTypes"
                                          : "AllResultTypes"};
      return {value.is(PartKind::Operand) ? "OperandType" : "ResultType",
              llvm::utostr(value.part->index)};
    }
    if (element.part)
      return stepFor(*element.part);
    return {element.kind == E::Operands     ? "AllOperands"
            : element.kind == E::Regions    ? "AllRegions"
            : element.kind == E::Successors ? "AllSuccessors"
            : element.kind == E::AttrDict   ? "AttrDict"
                                            : "AttrDictWithKeyword"};
  }

  Step stepFor(const PartModel &part) const {
    if (part.kind == PartKind::Attr)
      return {"Attr", llvm::utostr(planner.op.slotOf(part))};
    return {part.kind == PartKind::Operand    ? "Operand"
            : part.kind == PartKind::Result   ? "ResultType"
            : part.kind == PartKind::Property ? "Property"
            : part.kind == PartKind::Region   ? "Region"
                                              : "Successor",
            llvm::utostr(part.index)};
  }

  std::string typeSyntax(const E &element) const {
    const PartModel *value = element.children.front().part;
    if (!value || value->varies() || element.isQualified ||
        canonicalType(value->type().cppType) == "Type")
      return "";
    return planner.text("&${rt}::typeSyntax<${type}>",
                        {{"type", value->type().cppType}});
  }

  void addVariable(const E &element, bool startsGroup) {
    Step step = stepFor(element);
    if (element.kind == E::Type)
      step.data = typeSyntax(element);
    if (element.is(PartKind::Attr))
      step.data = attrSyntax(planner, element);
    if (element.is(PartKind::Attr) ? element.mayLack && !startsGroup
                                   : element.kind == E::Type && !element.isSure)
      step.flags.emplace_back("Omissible");
    if (element.isCounted)
      step.flags.emplace_back("Counted");
    if (element.mayEnd)
      step.flags.emplace_back("MayEnd");
    push(std::move(step), spacing.beforeVariable());
  }

  void addGuards(const E &element) {
    for (const std::string &tokens : element.ifNext)
      steps.push_back(textStep("IfNext", tokens));
    for (const std::string &tokens : element.unlessNext)
      steps.push_back(textStep("UnlessNext", tokens));
  }

  void addLiteral(StringRef text) {
    StringRef name = punctuationName(text);
    Step step = textStep(name.empty() ? "Keyword" : "Punct", text);
    if (!name.empty())
      step.index = planner.text("uint16_t(${rt}::Punctuation::${name})",
                                {{"name", name}});
    push(std::move(step), spacing.beforeLiteral(text));
  }

  void addDirective(const E &element, bool startsGroup, bool spaced) {
    push({element.kind == E::Custom ? "Custom" : "PropDict",
          llvm::utostr(directives.size())},
         spaced);
    directives.push_back({&element, startsGroup});
  }

  /// Sets a unit that the text around it stands for.
  void addUnit(const E &element) {
    Step step = stepFor(element);
    step.code = element.is(PartKind::Attr) ? "UnitAttr" : "UnitProperty";
    steps.push_back(std::move(step));
  }

  void addAnchors(const E &element) {
    if (element.part || element.kind == E::Type)
      steps.push_back(stepFor(element));
    else if (element.kind != E::Ref)
      for (const E &child : element.children)
        addAnchors(child);
  }

  /// Returns how many steps `addSteps` adds.
  size_t count(llvm::function_ref<void()> addSteps) {
    size_t before = steps.size();
    addSteps();
    return steps.size() - before;
  }

  size_t addBranch(const E &group, ArrayRef<E> branch) {
    size_t size = count([&] {
      for (const E &child : branch)
        add(child, group.kind == E::Group && &child == group.firstParsed());
    });
    // What follows would join an open bracket, or whatever is printed instead.
    if (!branch.empty() && branch.back().isSilent)
      branch = branch.drop_back();
    if (!branch.empty() && branch.back().kind == E::Literal &&
        StringRef("<({[").contains(branch.back().value))
      spacing = {};
    return size;
  }

  void addGroup(const E &group) {
    size_t head = steps.size();
    steps.push_back({"Group"});
    const E *anchor = group.anchor();
    size_t numAnchors = count([&] { addAnchors(*anchor); });
    size_t size = addBranch(group, group.children);
    size_t elseSize = addBranch(group, group.elseChildren);
    steps[head] = {"Group", llvm::utostr(numAnchors), "", {}, size, elseSize};
    if (llvm::any_of(group.elseChildren, std::mem_fn(&E::isAnchor)))
      steps[head].flags.emplace_back("Inverted");
    if (group.mayEnd)
      steps[head].flags.emplace_back("MayEnd");
  }

  void addClause(const E &clause) {
    addGuards(clause);
    size_t head = steps.size();
    steps.push_back({"Clause"});
    size_t numAnchors = count([&] { addAnchors(clause); });
    size_t size = addBranch(clause, clause.children);
    steps[head] = {"Clause", llvm::utostr(numAnchors), "", {}, size};
  }

  void addOIList(const E &list) {
    size_t head = steps.size();
    steps.push_back({"OIList"});
    size_t size = count([&] {
      for (const E &clause : list.children)
        addClause(clause);
    });
    steps[head].size = size;
  }

  void add(const E &element, bool startsGroup = false) {
    if (element.isSilent)
      return addUnit(element);
    addGuards(element);
    switch (element.kind) {
    case E::Literal:
      return addLiteral(element.value);
    case E::Whitespace:
      spacing.passWhitespace(element.value);
      if (!element.value.empty())
        steps.push_back({element.value == " " ? "Space" : "Newline"});
      return;
    case E::AttrDict:
    case E::AttrDictWithKeyword:
      spacing.passDictionary();
      return steps.push_back(stepFor(element));
    case E::PropDict:
      spacing.passDictionary();
      return addDirective(element, startsGroup, /*spaced=*/true);
    case E::Custom:
      return addDirective(element, startsGroup, spacing.beforeVariable());
    case E::FunctionalType:
      push({"FunctionalType"}, spacing.beforeVariable());
      for (const E &child : element.children)
        steps.push_back(stepFor(child));
      return;
    case E::Group:
      return addGroup(element);
    case E::OIList:
      return addOIList(element);
    default:
      return addVariable(element, startsGroup);
    }
  }

  OpPlanner &planner;
  Spacing spacing;
  std::vector<Step> steps;
  std::vector<Directive> directives;
};

} // namespace

static std::string typeRules(OpPlanner &planner, ArrayRef<PartModel> values,
                             ArrayRef<TypeSource> sources) {
  std::vector<std::string> rules;
  for (auto [value, source] : llvm::zip(values, sources))
    rules.push_back(typeRule(planner, value, source));
  return planner.addArray("typeRules", "${rt}::TypeRule", rules);
}

static std::string fieldUse(const ResolvedOp &op) {
  const FormatModel &format = *op.format;
  std::string use;
  for (const PartModel *attr : op.slots)
    use += format.writes(*attr)                                      ? 'w'
           : op.holdsNestedSizes(*attr) && !format.uses(E::Operands) ? 's'
                                                                     : '-';
  for (const PartModel &property : op.model.properties)
    use += format.writes(property) ? 'w' : '-';
  return stringLiteral(use);
}

static std::string formatFlags(const OpPlanner &planner) {
  const FormatModel &format = *planner.op.format;
  std::pair<bool, StringRef> flags[] = {
      {planner.op.hasTrait("SingleBlock"), "SingleBlock"},
      {format.infersResults, "InferResults"},
      {format.uses(E::Operands), "UsesAllOperands"},
      {format.writesAllOperandTypes, "UsesAllOperandTypes"},
      {format.writesAllResultTypes, "UsesAllResultTypes"},
      {format.uses(E::PropDict), "UsesPropDict"},
      {format.uses(E::Regions), "UsesAllRegions"},
      {format.uses(E::Successors), "UsesAllSuccessors"}};
  std::vector<std::string> names;
  for (auto [isSet, name] : flags)
    if (isSet)
      names.push_back(planner.text("${rt}::Format::") += name);
  return names.empty() ? "0" : llvm::join(names, " | ");
}

static void addFormat(OpPlanner &planner) {
  const FormatModel &format = *planner.op.format;
  planner.format =
      "&" +
      planner.addTable(
          "format", "${rt}::Format",
          braced(
              {StepPlanner(planner).planSteps(),
               typeRules(planner, planner.model.operands, format.operandTypes),
               typeRules(planner, planner.model.results, format.resultTypes),
               fieldUse(planner.op), formatFlags(planner),
               StepPlanner(planner).planMisfits()}));
  if (planner.op.hasTraitOfClass("SingleBlockImplicitTerminatorImpl"))
    planner.setCallback(Callback::EnsureTerminator,
                        "${rt}::call::ensureTerminator<${op}>");
}

void addAssembly(OpPlanner &planner) {
  ClassPlan &cls = planner.cls;
  std::vector<Param> parseParams = {{planner.ir("OpAsmParser &"), "parser"},
                                    {planner.ir("OperationState &"), "result"}};
  Param printer = {planner.ir("OpAsmPrinter &"), "printer"};
  if (planner.op.format) {
    cls.defineInline(
           "::llvm::ParseResult", "parse", parseParams,
           planner.text("return ${rt}::parseOp(odsSchema, parser, result);"))
        .makeStatic();
    cls.defineInline(
        "void", "print", {printer},
        planner.text("${rt}::printOp(odsSchema, *this, printer);"));
    return addFormat(planner);
  }
  bool isCustom = planner.model.hasCustomAssembly;
  if (isCustom) {
    cls.declare("::llvm::ParseResult", "parse", parseParams).makeStatic();
    cls.declare("void", "print", {printer});
  }
  if (isCustom || planner.op.mayDeclare("parse"))
    planner.setCallback(Callback::Parse, "${rt}::parserOf<${op}>");
  if (isCustom || planner.op.mayDeclare("print"))
    planner.setCallback(Callback::Print, "${rt}::printerOf<${op}>");
}

} // namespace tenon::tblgen
