// The shared models of interfaces that only MLIR has.

#include "tenon/MLIR/OpDefs.h"

#include "tenon/MLIR/Interfaces.h"

namespace tenon::mlirhost {

void attachBytecode(InterfaceMap &map, const OpSchema &) {
  auto &model = addModel<mlir::BytecodeOpInterface>(map);
  model.readProperties = [](auto &reader, OperationState &state) {
    return decodeProperties(schemaOf(state.name), reader, state);
  };
  model.writeProperties = [](auto *, Operation *op, auto &writer) {
    encodeProperties(schemaOf(op->getName()), op, writer);
  };
}

void attachSpeculatable(InterfaceMap &map, const OpSchema &) {
  addModel<mlir::ConditionallySpeculatable>(map).getSpeculatability =
      [](auto *, Operation *) { return mlir::Speculation::Speculatable; };
}

} // namespace tenon::mlirhost
