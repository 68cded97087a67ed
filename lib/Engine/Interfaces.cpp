// Interface models that serve every op whose methods are all generated.

#include "tenon/Engine/TraitSet.h"

#include TENON_HOST_INTERFACES_H

namespace tenon::TENON_HOST {

void attachNoEffects(InterfaceMap &map, const OpSchema &) {
  struct Model : ModelOf<ir::MemoryEffectOpInterface> {
    Model() {
      getEffects = [](auto *, Operation *, auto &) {};
    }
  };
  map.insertModels<Model>();
}

void attachTypeInference(InterfaceMap &map, const OpSchema &schema) {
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

void attachResultNames(InterfaceMap &map, const OpSchema &) {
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

} // namespace tenon::TENON_HOST
