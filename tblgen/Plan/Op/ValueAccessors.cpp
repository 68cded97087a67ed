// Plans the accessors of operands, results, regions and successors.

#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

static bool isOperand(const PartModel &value) {
  return value.kind == PartKind::Operand;
}

static ArrayRef<PartModel> listOf(const OpModel &op, const PartModel &value) {
  return isOperand(value) ? op.operands : op.results;
}

static size_t countVarying(ArrayRef<PartModel> values) {
  return llvm::count_if(values, std::mem_fn(&PartModel::varies));
}

std::string spanCode(const OpPlanner &planner, const PartModel &value,
                     const ValueListCode &list) {
  ArrayRef<PartModel> values = listOf(planner.model, value);
  size_t varying = countVarying(values);
  size_t varyingBefore = countVarying(values.take_front(value.index));
  if (!varyingBefore && !value.varies())
    return planner.text("${rt}::Span(${index}, 1)", {{"index", value.index}});
  if (!(isOperand(value) ? planner.op.hasOperandSizes()
                         : planner.op.hasResultSizes()))
    return planner.text("${rt}::evenSpan(${total}, ${fixed}, ${varying}, "
                        "${fixedBefore}, ${varyingBefore}, ${varies})",
                        {{"total", list.total},
                         {"fixed", values.size() - varying},
                         {"varying", varying},
                         {"fixedBefore", value.index - varyingBefore},
                         {"varyingBefore", varyingBefore},
                         {"varies", value.varies() ? "true" : "false"}});
  return planner.text(planner.op.hasProperties()
                          ? "${rt}::sizedSpan(${properties}.${kind}"
                            "SegmentSizes.data(), ${index})"
                          : "${spanOf}(${index})",
                      {{"properties", list.properties},
                       {"kind", nounOf(value.kind)},
                       {"spanOf", list.spanOf},
                       {"index", value.index}});
}

std::string positionCode(const OpPlanner &planner, const PartModel &value,
                         const ValueListCode &list) {
  return countVarying(listOf(planner.model, value).take_front(value.index))
             ? spanCode(planner, value, list) + ".first"
             : llvm::utostr(value.index);
}

static ValueListCode listInOp(const PartModel &value) {
  if (isOperand(value))
    return {"(*this)->getNumOperands()", "odsFields()",
            "getODSOperandIndexAndLength"};
  return {"(*this)->getNumResults()", "odsFields()",
          "getODSResultIndexAndLength"};
}

std::string spanCode(const OpPlanner &planner, const PartModel &value) {
  return spanCode(planner, value, listInOp(value));
}

std::string valueCode(const OpPlanner &planner, const PartModel &value) {
  StringRef kind = isOperand(value) ? "Operand" : "Result";
  if (!value.varies())
    return expand(
        "(*this)->get${Kind}(${position})",
        {{"Kind", kind},
         {"position", positionCode(planner, value, listInOp(value))}});
  return planner.text(value.isList()
                          ? "${rt}::${kind}sIn(*this, ${span})"
                          : "${rt}::optional${Kind}In(*this, ${span})",
                      {{"Kind", kind},
                       {"kind", nounOf(value.kind)},
                       {"span", spanCode(planner, value)}});
}

static void addGetter(OpPlanner &planner, const PartModel &value) {
  std::string type, code = valueCode(planner, value);
  if (value.arity() == Arity::Nested) {
    type = planner.ir("OperandRangeRange");
    code += ".split(" + accessorName("get", value.type().sizesAttr) + "Attr())";
  } else if (value.isList()) {
    type = planner.ir(isOperand(value) ? "OperandRange" : "ResultRange");
  } else if (canonicalType(value.type().cppType) == "Type") {
    type = planner.ir("Value");
  } else {
    type = planner.text("${ir}::TypedValue<${type}>",
                        {{"type", value.type().cppType}});
    code = planner.text("${rt}::typed<${type}>(${value})",
                        {{"type", value.type().cppType}, {"value", code}});
  }
  planner.cls.defineInline(type, value.getter(), {}, "return " + code + ";");
}

static void addMutableGetter(OpPlanner &planner, const PartModel &operand) {
  std::string name = operand.getter() + "Mutable";
  if (!operand.varies()) {
    planner.cls.defineInline(
        planner.ir("OpOperand &"), name, {},
        "return (*this)->getOpOperand(" +
            positionCode(planner, operand, listInOp(operand)) + ");");
    return;
  }
  bool isNested = operand.arity() == Arity::Nested;
  planner.cls.defineInline(
      planner.ir(isNested ? "MutableOperandRangeRange" : "MutableOperandRange"),
      name, {},
      planner.text(
          "return ${rt}::mutable${nested}Operands(odsSchema, *this, ${index});",
          {{"nested", isNested ? "Nested" : ""}, {"index", operand.index}}));
}

void addValueAccessors(OpPlanner &planner) {
  const OpModel &model = planner.model;
  if (countVarying(model.operands))
    planner.cls.addText("static constexpr bool odsOperandsVary = true;");
  if (countVarying(model.results))
    planner.cls.addText("static constexpr bool odsResultsVary = true;");
  for (const PartModel &value :
       llvm::concat<const PartModel>(model.operands, model.results)) {
    if (value.name.empty())
      continue;
    planner.credit(value);
    planner.cls.addText(
        expand("static constexpr int odsIndex_${name} = ${index};",
               {{"name", value.name}, {"index", value.index}}));
    addGetter(planner, value);
    if (isOperand(value))
      addMutableGetter(planner, value);
  }
}

void addBlockAccessors(OpPlanner &planner) {
  auto add = [&](const PartModel &part, StringRef type, StringRef body) {
    if (part.name.empty())
      return;
    planner.credit(part);
    planner.cls.defineInline(planner.text(type), part.getter(), {},
                             expand(body, {{"index", part.index}}));
  };
  for (const PartModel &region : planner.model.regions) {
    if (region.varies())
      add(region, "::llvm::MutableArrayRef<${ir}::Region>",
          "return (*this)->getRegions().drop_front(${index});");
    else
      add(region, "${ir}::Region &", "return (*this)->getRegion(${index});");
  }
  for (const PartModel &successor : planner.model.successors) {
    if (successor.varies())
      add(successor, "${ir}::SuccessorRange",
          "return (*this)->getSuccessors().drop_front(${index});");
    else
      add(successor, "${ir}::Block *",
          "return (*this)->getSuccessor(${index});");
  }
}

} // namespace tenon::tblgen
