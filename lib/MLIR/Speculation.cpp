// The shared model of an interface that only MLIR has.

#include "tenon/MLIR/OpDefs.h"

#include "tenon/Engine/TraitSet.h"
#include "tenon/MLIR/Interfaces.h"

namespace tenon::mlirhost {

static void attachSpeculatable(InterfaceMap &map, const OpSchema &,
                               MakeModelFn) {
  struct Model : ModelOf<mlir::ConditionallySpeculatable> {
    Model() {
      getSpeculatability = [](auto *, Operation *) {
        return mlir::Speculation::Speculatable;
      };
    }
  };
  map.insertModels<Model>();
}
const TraitInfo speculatableTrait =
    traitWith<mlir::ConditionallySpeculatable::Trait, AnyOp,
              attachSpeculatable>;

} // namespace tenon::mlirhost
