#ifndef MILL_H
#define MILL_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"

#include "MillDialect.h.inc"
#define GET_OP_CLASSES
#include "MillOps.h.inc"

#endif // MILL_H
