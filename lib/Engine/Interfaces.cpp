// Interface models that serve every op whose methods are all generated.

#include "tenon/Engine/TraitSet.h"

#include TENON_HOST_INTERFACES_H

namespace tenon::TENON_HOST {

using ir::InferTypeOpInterface;
using ir::MemoryEffectOpInterface;
using ir::OpAsmOpInterface;

static constexpr MemoryEffectOpInterface::Concept noEffects = {
    [](auto *, Operation *, auto &) {}};
const TraitInfo noEffectsTrait =
    traitOf<MemoryEffectOpInterface::Trait, AnyOp,
            constantModel<MemoryEffectOpInterface, noEffects>>;

static void makeTypeInference(void *memory, const OpSchema &schema) {
  auto *model = new (memory) InferTypeOpInterface::Concept();
  model->inferReturnTypes = schema.callbacks.inferTypes;
  model->refineReturnTypes = schema.callbacks.refineTypes;
  model->isCompatibleReturnTypes = [](TypeRange lhs, TypeRange rhs) {
    return lhs == rhs;
  };
}
static constexpr ModelInfo typeInference = {
    InferTypeOpInterface::getInterfaceID, sizeof(InferTypeOpInterface::Concept),
    makeTypeInference};
const TraitInfo typeInferenceTrait =
    traitOf<InferTypeOpInterface::Trait, AnyOp, typeInference>;

static constexpr OpAsmOpInterface::Concept resultNames = [] {
  OpAsmOpInterface::Concept model = {};
  model.getAsmResultNames = [](auto *, Operation *op, auto setName) {
    nameResults(schemaOf(op->getName()), op, setName);
  };
  model.getAsmBlockArgumentNames = [](auto *, Operation *, Region &, auto) {};
  model.getAsmBlockNames = [](auto *, Operation *, auto) {};
  model.getDefaultDialect = [] { return StringRef(); };
  return model;
}();
const TraitInfo resultNamesTrait =
    traitOf<OpAsmOpInterface::Trait, AnyOp,
            constantModel<OpAsmOpInterface, resultNames>>;

} // namespace tenon::TENON_HOST
