#ifndef TENON_TEST_HOOKS_FORGE_H
#define TENON_TEST_HOOKS_FORGE_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "ForgeDialect.h.inc"
#include "ForgeInterfaces.h.inc"
#define GET_OP_CLASSES
#include "ForgeOps.h.inc"

#endif // TENON_TEST_HOOKS_FORGE_H
