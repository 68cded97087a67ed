#ifndef TENON_TEST_BACKENDS_ORCHARD_H
#define TENON_TEST_BACKENDS_ORCHARD_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "OrchardDialect.h.inc"
#include "OrchardEnums.h.inc"
#include "OrchardInterfaces.h.inc"
#define GET_TYPEDEF_CLASSES
#include "OrchardTypes.h.inc"
#define GET_ATTRDEF_CLASSES
#include "OrchardAttrs.h.inc"
#define GET_OP_CLASSES
#include "OrchardOps.h.inc"

#endif // TENON_TEST_BACKENDS_ORCHARD_H
