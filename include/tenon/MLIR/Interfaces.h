// MLIR's headers for the interfaces that the thin IR has too.

#ifndef TENON_MLIR_INTERFACES_H
#define TENON_MLIR_INTERFACES_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#endif // TENON_MLIR_INTERFACES_H
