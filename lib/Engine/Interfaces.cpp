// Interface models that serve every op whose methods are all generated.

#include "tenon/Engine/TraitSet.h"

#include TENON_HOST_INTERFACES_H

namespace tenon::TENON_HOST {

void attachNoEffects(InterfaceMap &map, const OpSchema &) {
  addModel<ir::MemoryEffectOpInterface>(map).getEffects =
      [](auto *, Operation *, auto &) {};
}

void attachTypeInference(InterfaceMap &map, const OpSchema &schema) {
  auto &model = addModel<ir::InferTypeOpInterface>(map);
  model.inferReturnTypes = schema.callbacks.inferTypes;
  model.refineReturnTypes = schema.callbacks.refineTypes;
  model.isCompatibleReturnTypes = [](TypeRange lhs, TypeRange rhs) {
    return lhs == rhs;
  };
}

void attachResultNames(InterfaceMap &map, const OpSchema &) {
  auto &model = addModel<ir::OpAsmOpInterface>(map);
  model.getAsmResultNames = [](auto *, Operation *op, auto setName) {
    nameResults(schemaOf(op->getName()), op, setName);
  };
  model.getAsmBlockArgumentNames = [](auto *, Operation *, Region &, auto) {};
  model.getAsmBlockNames = [](auto *, Operation *, auto) {};
  model.getDefaultDialect = [] { return StringRef(); };
}

} // namespace tenon::TENON_HOST
