#ifndef TENON_DIALECTS_TENSOR_H
#define TENON_DIALECTS_TENSOR_H

#include "Slice.h"

#include "TensorDialect.h.inc"
#define GET_OP_CLASSES
#include "TensorOps.h.inc"

#endif // TENON_DIALECTS_TENSOR_H
