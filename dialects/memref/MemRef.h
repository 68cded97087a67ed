#ifndef TENON_DIALECTS_MEMREF_H
#define TENON_DIALECTS_MEMREF_H

#include "Slice.h"

#include "MemRefDialect.h.inc"
#define GET_OP_CLASSES
#include "MemRefOps.h.inc"

#endif // TENON_DIALECTS_MEMREF_H
