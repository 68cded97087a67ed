// Plans `getEffects` from the side effects that an op and its parts list.

#include "Plan/Op/Contributors.h"

#include "llvm/ADT/MapVector.h"

namespace tenon::tblgen {

/// `part` is what the effect acts on, if anything.
static std::string effectCode(OpPlanner &planner, const Effect &effect,
                              const PartModel *part) {
  StringRef pattern = "${rt}::addEffect<${kind}>(${args});\n";
  std::string target;
  if (part && part->isValue()) {
    pattern =
        part->kind == PartKind::Operand
            ? "${rt}::addOperandEffects<${kind}>(${args}, *this, ${target});\n"
            : "${rt}::addResultEffects<${kind}>(${args}, *this, ${target});\n";
    target = spanCode(planner, *part);
  } else if (part) {
    pattern = "if (auto symbol = ${target})\n"
              "  ${rt}::addEffect<${kind}>(${args}, symbol);\n";
    target = part->getter() + "Attr()";
  }
  return planner.text(pattern,
                      {{"kind", (effect.effect + ", " + effect.resource).str()},
                       {"args", ("effects, " + Twine(effect.stage) +
                                 (effect.isFullRegion ? ", true" : ", false"))
                                    .str()},
                       {"target", target}});
}

static bool canHaveEffects(const PartModel &part) {
  return part.isValue() || (part.kind == PartKind::Attr &&
                            part.attr().storageType.ends_with("SymbolRefAttr"));
}

void addEffects(OpPlanner &planner) {
  // Each kind of effect has its own overload.
  llvm::MapVector<StringRef, std::string> bodies;
  for (const TraitModel *trait : planner.op.traits) {
    if (trait->baseEffect.empty())
      continue;
    std::string &body = bodies[trait->baseEffect];
    for (const Effect &effect : trait->effects)
      body += effectCode(planner, effect, nullptr);
  }
  for (const PartModel *part : planner.model.allParts()) {
    if (!canHaveEffects(*part))
      continue;
    for (const Effect &effect : part->effects) {
      bodies[effect.baseEffect] += effectCode(planner, effect, part);
      planner.impliedInterfaces.push_back(effect.interface);
    }
  }
  for (auto &[baseEffect, body] : bodies) {
    Param effects = {planner.text("::llvm::SmallVectorImpl<${ir}::SideEffects::"
                                  "EffectInstance<${base}>> &",
                                  {{"base", baseEffect}}),
                     "effects"};
    if (!body.empty()) {
      planner.cls.define("void", "getEffects", {effects}, body);
      continue;
    }
    planner.cls.defineInline("void", "getEffects", {effects}, "");
    if (canonicalType(baseEffect) == "MemoryEffectsEffect")
      planner.sharedModels[planner.ir("MemoryEffectOpInterface::Trait")] =
          "noEffectsTrait";
  }
}

} // namespace tenon::tblgen
