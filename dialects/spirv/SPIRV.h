// The SPIR-V dialect. See docs/spirv.md.

#ifndef TENON_DIALECTS_SPIRV_H
#define TENON_DIALECTS_SPIRV_H

#include "SPIRVTypes.h"

#define GET_OP_CLASSES
#include "SPIRVOps.h.inc"

#endif // TENON_DIALECTS_SPIRV_H
