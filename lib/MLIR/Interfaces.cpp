// Interface models that serve every op whose methods are all generated.

#include "tenon/MLIR/OpDefs.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace tenon::mlirhost {

/// Adds a model of `InterfaceT` and returns its methods, to be filled in.
template <typename InterfaceT>
static typename InterfaceT::Concept &addModel(InterfaceMap &map) {
  struct Model : InterfaceT::Concept {
    using Interface [[maybe_unused]] = InterfaceT;
  };
  map.insertModels<Model>();
  return *map.lookup<InterfaceT>();
}

void attachBytecode(InterfaceMap &map, const OpSchema &) {
  auto &model = addModel<mlir::BytecodeOpInterface>(map);
  model.readProperties = [](auto &reader, OperationState &state) {
    return readProperties(schemaOf(state.name), reader, state);
  };
  model.writeProperties = [](auto *, Operation *op, auto &writer) {
    writeProperties(schemaOf(op->getName()), op, writer);
  };
}

void attachNoEffects(InterfaceMap &map, const OpSchema &) {
  addModel<mlir::MemoryEffectOpInterface>(map).getEffects =
      [](auto *, Operation *, auto &) {};
}

void attachSpeculatable(InterfaceMap &map, const OpSchema &) {
  addModel<mlir::ConditionallySpeculatable>(map).getSpeculatability =
      [](auto *, Operation *) { return mlir::Speculation::Speculatable; };
}

void attachTypeInference(InterfaceMap &map, const OpSchema &schema) {
  auto &model = addModel<mlir::InferTypeOpInterface>(map);
  model.inferReturnTypes = schema.callbacks.inferTypes;
  model.refineReturnTypes = schema.callbacks.refineTypes;
  model.isCompatibleReturnTypes = [](TypeRange lhs, TypeRange rhs) {
    return lhs == rhs;
  };
}

void attachResultNames(InterfaceMap &map, const OpSchema &) {
  auto &model = addModel<mlir::OpAsmOpInterface>(map);
  model.getAsmResultNames = [](auto *, Operation *op, auto setName) {
    nameResults(schemaOf(op->getName()), op, setName);
  };
  model.getAsmBlockArgumentNames = [](auto *, Operation *, Region &, auto) {};
  model.getAsmBlockNames = [](auto *, Operation *, auto) {};
  model.getDefaultDialect = [] { return StringRef(); };
}

} // namespace tenon::mlirhost
