// What generated op definitions need on MLIR.

#ifndef TENON_MLIR_OPDEFS_H
#define TENON_MLIR_OPDEFS_H

// This comes first, since it chooses the host.
#include "tenon/MLIR/OpDecls.h"

#include "tenon/Engine/Definitions.h"
#include "tenon/MLIR/Prebuilt.h"

namespace tenon::mlirhost {

/// How a native property is stored in bytecode.
struct PropertyEncoding {
  LogicalResult (*read)(void *field, mlir::DialectBytecodeReader &, Context *);
  void (*write)(const void *field, mlir::DialectBytecodeWriter &, Context *);
};

} // namespace tenon::mlirhost

#endif // TENON_MLIR_OPDEFS_H
