// Plans how types follow from other types.

#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

std::string typeMaker(OpPlanner &planner, StringRef snippet) {
  return planner.addFunction(
      "makeType", "${ir}::Type", {{planner.ir("MLIRContext *"), "odsContext"}},
      "return " + planner.withContext(snippet, "odsContext") + ";");
}

static std::string addTransform(OpPlanner &planner, StringRef snippet,
                                StringRef self) {
  return planner.addFunction(
      "deriveType", "bool",
      {{planner.text("const ${rt}::TypeRuleInput &"), "odsInput"},
       {planner.text("::llvm::SmallVectorImpl<${ir}::Type> &"), "odsTypes"}},
      planner.text("return ${rt}::yieldTypes(odsTypes, ${type});",
                   {{"type", planner.withContext(snippet, "odsInput.context",
                                                 {{"_self", self}})}}));
}

static std::string ruleFromAttr(OpPlanner &planner, const TypeSource &source) {
  std::string storage = source.part->attr().storageType.str();
  if (canonicalType(storage) == "Attribute")
    storage = planner.ir("TypedAttr");
  std::string self = "::llvm::cast<" + storage + ">(odsInput.attr).getType()";
  return braced(
      {planner.text("${rt}::TypeRule::Attr"),
       llvm::utostr(planner.op.slotOf(*source.part)), "",
       addTransform(planner,
                    source.transform.empty() ? "$_self" : source.transform,
                    self)});
}

std::string typeRule(OpPlanner &planner, const PartModel &value,
                     const TypeSource &source) {
  if (source.kind == TypeSource::Buildable)
    return braced({planner.text("${rt}::TypeRule::Constant"), "0", "", "",
                   typeMaker(planner, value.type().builderCall)});
  if (source.kind != TypeSource::Part)
    return planner.text("{${rt}::TypeRule::Written}");
  const PartModel &part = *source.part;
  if (part.kind == PartKind::Attr)
    return ruleFromAttr(planner, source);
  return braced(
      {planner.text(part.kind == PartKind::Operand ? "${rt}::TypeRule::Operand"
                                                   : "${rt}::TypeRule::Result"),
       llvm::utostr(part.index), source.isChecked ? "true" : "",
       source.transform.empty()
           ? ""
           : addTransform(planner, source.transform,
                          part.isList() ? "odsInput.types"
                                        : "odsInput.types.front()")});
}

void addInference(OpPlanner &planner) {
  if (!planner.op.infersTypes())
    return;
  if (planner.op.inferredResults.empty())
    return planner.setCallback(Callback::InferTypes,
                               "${rt}::call::inferTypes<${op}>");
  planner.cls
      .defineInline(
          "::llvm::LogicalResult", "inferReturnTypes",
          {{planner.ir("MLIRContext *"), "context"},
           {planner.text("::std::optional<${ir}::Location>"), "location"},
           {planner.ir("ValueRange"), "operands"},
           {planner.ir("DictionaryAttr"), "attributes"},
           {planner.ir("OpaqueProperties"), "properties"},
           {planner.ir("RegionRange"), "regions"},
           {planner.text("::llvm::SmallVectorImpl<${ir}::Type> &"), "types"}},
          planner.text(
              "return ${rt}::inferDeclaredTypes(context, operands, attributes, "
              "properties, types, odsSchema);"))
      .makeStatic();
  planner.setCallback(Callback::InferTypes, "${op}::inferReturnTypes");
  planner.setCallback(Callback::RefineTypes, "${rt}::call::refineTypes<${op}>");
  planner.sharedModels[planner.ir("InferTypeOpInterface::Trait")] =
      "typeInferenceTrait";
}

} // namespace tenon::tblgen
