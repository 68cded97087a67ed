// The shared models of interfaces that only MLIR has.

#include "tenon/MLIR/OpDefs.h"

#include "tenon/Engine/TraitSet.h"
#include "tenon/MLIR/Interfaces.h"

namespace tenon::mlirhost {

void attachBytecode(InterfaceMap &map, const OpSchema &) {
  struct Model : ModelOf<mlir::BytecodeOpInterface> {
    Model() {
      readProperties = [](auto &reader, OperationState &state) {
        return decodeProperties(schemaOf(state.name), reader, state);
      };
      writeProperties = [](auto *, Operation *op, auto &writer) {
        encodeProperties(schemaOf(op->getName()), op, writer);
      };
    }
  };
  map.insertModels<Model>();
}

void attachSpeculatable(InterfaceMap &map, const OpSchema &) {
  struct Model : ModelOf<mlir::ConditionallySpeculatable> {
    Model() {
      getSpeculatability = [](auto *, Operation *) {
        return mlir::Speculation::Speculatable;
      };
    }
  };
  map.insertModels<Model>();
}

} // namespace tenon::mlirhost
