// Compiled once for each shard of the op definitions.

#include "Parameters.h"
#include "SPIRV.h"

#include "SPIRVOps.cpp.inc"
