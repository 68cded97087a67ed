// The shared model of an interface that only MLIR has.

#include "tenon/MLIR/OpDefs.h"

#include "tenon/Engine/TraitSet.h"
#include "tenon/MLIR/Interfaces.h"

namespace tenon::mlirhost {

using mlir::ConditionallySpeculatable;

static constexpr ConditionallySpeculatable::Concept always = {
    [](auto *, Operation *) { return mlir::Speculation::Speculatable; }};
const TraitInfo speculatableTrait =
    traitOf<ConditionallySpeculatable::Trait, AnyOp,
            constantModel<ConditionallySpeculatable, always>>;

} // namespace tenon::mlirhost
