// Table entries that most dialects use, and that the library therefore holds.

#ifndef TENON_MLIR_PREBUILT_H
#define TENON_MLIR_PREBUILT_H

#include "tenon/Engine/Classes.h"
#include "tenon/Engine/Traits.h"

// The library defines this as nothing.
#ifndef TENON_EXTERN
#define TENON_EXTERN extern
#endif

namespace tenon::mlirhost {

#define TENON_SIZE(BYTES)                                                      \
  TENON_EXTERN template const PropertiesClass plainProperties<BYTES>;
TENON_SIZE(8)
TENON_SIZE(12)
TENON_SIZE(16)
TENON_SIZE(24)
TENON_SIZE(32)
TENON_SIZE(40)
TENON_SIZE(48)
TENON_SIZE(56)
TENON_SIZE(64)
#undef TENON_SIZE

#define TENON_TRAIT(NAME)                                                      \
  TENON_EXTERN template const TraitInfo trait<mlir::OpTrait::NAME>;
TENON_TRAIT(AttrSizedOperandSegments)
TENON_TRAIT(IsCommutative)
TENON_TRAIT(IsTerminator)
TENON_TRAIT(SameOperandsAndResultShape)
TENON_TRAIT(SameOperandsAndResultType)
TENON_TRAIT(SameTypeOperands)
TENON_TRAIT(Elementwise)
TENON_TRAIT(ZeroRegions)
TENON_TRAIT(OneRegion)
TENON_TRAIT(ZeroResults)
TENON_TRAIT(OneResult)
TENON_TRAIT(VariadicResults)
TENON_TRAIT(ZeroSuccessors)
TENON_TRAIT(ZeroOperands)
TENON_TRAIT(OneOperand)
TENON_TRAIT(NOperands<2>::Impl)
TENON_TRAIT(NOperands<3>::Impl)
TENON_TRAIT(AtLeastNOperands<1>::Impl)
TENON_TRAIT(AtLeastNOperands<2>::Impl)
TENON_TRAIT(VariadicOperands)
#undef TENON_TRAIT

} // namespace tenon::mlirhost

#endif // TENON_MLIR_PREBUILT_H
