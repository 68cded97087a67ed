// The shared model of an interface that only MLIR has.

#include "tenon/MLIR/OpDefs.h"

#include "tenon/Engine/TraitSet.h"
#include "tenon/MLIR/Interfaces.h"

namespace tenon::mlirhost {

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
