// Interface models that serve every op whose methods are all generated.

#include "tenon/Engine/TraitSet.h"

#include TENON_HOST_INTERFACES_H

namespace tenon::TENON_HOST {

static void attachNoEffects(InterfaceMap &map, const OpSchema &, MakeModelFn) {
  struct Model : ModelOf<ir::MemoryEffectOpInterface> {
    Model() {
      getEffects = [](auto *, Operation *, auto &) {};
    }
  };
  map.insertModels<Model>();
}
const TraitInfo noEffectsTrait =
    traitWith<ir::MemoryEffectOpInterface::Trait, AnyOp, attachNoEffects>;

static void attachTypeInference(InterfaceMap &map, const OpSchema &schema,
                                MakeModelFn) {
  struct Model : ModelOf<ir::InferTypeOpInterface> {
    Model() {
      isCompatibleReturnTypes = [](TypeRange lhs, TypeRange rhs) {
        return lhs == rhs;
      };
    }
  };
  map.insertModels<Model>();
  // The host passes no arguments to the constructor.
  auto *model = map.lookup<ir::InferTypeOpInterface>();
  model->inferReturnTypes = schema.callbacks.inferTypes;
  model->refineReturnTypes = schema.callbacks.refineTypes;
}
const TraitInfo typeInferenceTrait =
    traitWith<ir::InferTypeOpInterface::Trait, AnyOp, attachTypeInference>;

static void attachResultNames(InterfaceMap &map, const OpSchema &,
                              MakeModelFn) {
  struct Model : ModelOf<ir::OpAsmOpInterface> {
    Model() {
      getAsmResultNames = [](auto *, Operation *op, auto setName) {
        nameResults(schemaOf(op->getName()), op, setName);
      };
      getAsmBlockArgumentNames = [](auto *, Operation *, Region &, auto) {};
      getAsmBlockNames = [](auto *, Operation *, auto) {};
      getDefaultDialect = [] { return StringRef(); };
    }
  };
  map.insertModels<Model>();
}
const TraitInfo resultNamesTrait =
    traitWith<ir::OpAsmOpInterface::Trait, AnyOp, attachResultNames>;

} // namespace tenon::TENON_HOST
