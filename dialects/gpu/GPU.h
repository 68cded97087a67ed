#ifndef TENON_DIALECTS_GPU_H
#define TENON_DIALECTS_GPU_H

#include "tenon/Dialect.h"
#include "tenon/Rewrite/OpConfig.h"

#include "GPUDialect.h.inc"
#include "GPUEnums.h.inc"
#define GET_ATTRDEF_CLASSES
#include "GPUAttrs.h.inc"
#define GET_OP_CLASSES
#include "GPUOps.h.inc"

namespace tenon::gpu {

inline constexpr Dimension allDimensions[] = {Dimension::x, Dimension::y,
                                              Dimension::z};

/// Spreads the rounds of loops over threads or blocks. `mapping` gives the
/// `gpu.mapping` of a loop that has none.
std::unique_ptr<ir::Pass>
createMapLoopsPass(ir::OpConfig::Callback mapping = {});

// These are in the library TenonGPUToSPIRV.
std::unique_ptr<ir::Pass>
createConvertToSPIRVPass(ir::OpConfig::Callback firstSpecId = {});
void registerSPIRVPasses();

} // namespace tenon::gpu

#endif // TENON_DIALECTS_GPU_H
