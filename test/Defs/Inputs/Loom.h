#ifndef TENON_TEST_DEFS_LOOM_H
#define TENON_TEST_DEFS_LOOM_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"

#include "LoomConstraints.h.inc"
#include "LoomDialect.h.inc"
#include "LoomEnums.h.inc"
#include "LoomInterfaces.h.inc"

#define GET_ATTRDEF_CLASSES
#include "LoomAttrs.h.inc"
#define GET_TYPEDEF_CLASSES
#include "LoomTypes.h.inc"
#define GET_OP_CLASSES
#include "LoomOps.h.inc"

#endif // TENON_TEST_DEFS_LOOM_H
