// Plans an op's adaptor. It is a template, so that only the files that use it
// compile it.

#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

static void addOperandGetter(OpPlanner &planner, const PartModel &operand) {
  ValueListCode list = {"this->odsOperands.size()", "this->odsProperties",
                        "this->getODSOperandIndexAndLength"};
  std::string code = spanCode(planner, operand, list);
  if (operand.arity() == Arity::One)
    code = "odsAt(" + positionCode(planner, operand, list) + ")";
  else if (operand.arity() == Arity::Nested)
    code = "odsNested(" + code + ", " +
           accessorName("get", operand.type().sizesAttr) + "Attr())";
  else
    code = (operand.isList() ? "odsRange(" : "odsOptional(") + code + ")";
  planner.plan.adaptor.defineInline("auto", operand.getter(), {},
                                    "return this->" + code + ";");
}

static void addAttrGetters(OpPlanner &planner, const PartModel &part) {
  const AttrConstraint &attr = part.attr();
  std::string body =
      planner.op.hasProperties()
          ? "auto attr = this->odsProperties." + identifier(part.name) + ";\n"
          : expand("auto attr = "
                   "::llvm::dyn_cast_or_null<${type}>(this->odsAttrs.get(${"
                   "name}));\n",
                   {{"type", attr.storageType},
                    {"name", stringLiteral(part.name)}});
  if (attr.hasDefault() && !attr.isUnit)
    body += planner.text("if (!attr && this->odsAttrs)\n"
                         "  ${rt}::loadDefault(OpType::odsSchema, ${slot}, "
                         "this->odsAttrs.getContext(), &attr);\n",
                         {{"slot", planner.op.slotOf(part)}});
  ClassPlan &cls = planner.plan.adaptor;
  cls.defineInline("auto", part.getter() + "Attr", {}, body + "return attr;");
  std::string value =
      convertsSimply(attr)
          ? substitute(attr.convertFromStorage, {{"_self", "attr"}})
          : accessorName("OpType::odsGet", part.name) + "(attr)";
  // Only a file that calls the getter may need the complete type of its result.
  cls.defineInline(expand("typename Base::template Later<${type}>",
                          {{"type", attr.returnType}}),
                   part.getter(), {},
                   "auto attr = this->" + part.getter() + "Attr();\nreturn " +
                       value + ";");
}

static void addRegionGetter(OpPlanner &planner, const PartModel &region) {
  planner.plan.adaptor.defineInline(
      planner.ir(region.varies() ? "RegionRange" : "Region &"), region.getter(),
      {},
      expand(region.varies() ? "return this->odsRegions.drop_front(${index});"
                             : "return *this->odsRegions[${index}];",
             {{"index", region.index}}));
}

void addAdaptor(OpPlanner &planner) {
  ClassPlan &cls = planner.plan.adaptor;
  cls.name = planner.text("${op}GenericAdaptor");
  cls.templateHead = "template <typename RangeT>";
  cls.bases = {planner.text("${rt}::AdaptorBase<${op}, ${properties}, RangeT>",
                            {{"properties", propertiesClass(planner)}})};
  cls.addLabel("public");
  cls.addText("using Base = " + cls.bases.front() + ";\nusing Base::Base;");
  // With only inherited constructors, `FoldAdaptor({})` would not compile.
  cls.addText(planner.text(
      "${op}GenericAdaptor(RangeT values) : Base(values, nullptr) {}"));
  if (!planner.model.attrs.empty())
    cls.addText("using typename Base::OpType;");
  for (const PartModel *part : planner.model.allParts()) {
    if (part->name.empty())
      continue;
    if (part->kind == PartKind::Operand)
      addOperandGetter(planner, *part);
    else if (part->kind == PartKind::Attr)
      addAttrGetters(planner, *part);
    else if (part->kind == PartKind::Region)
      addRegionGetter(planner, *part);
    else if (part->kind == PartKind::Property)
      cls.defineInline(part->property().interfaceType, part->getter(), {},
                       "return this->odsProperties." + part->getter() + "();");
  }
}

} // namespace tenon::tblgen
