// The one implementation of `OperationName` behind every generated op.

#ifndef TENON_LIB_MLIR_SCHEMAMODEL_H
#define TENON_LIB_MLIR_SCHEMAMODEL_H

#include "tenon/MLIR/OpDefs.h"

namespace tenon::mlirhost {

/// The schema of an op that `registerOp` registered.
const OpSchema &schemaOf(OperationName name);

} // namespace tenon::mlirhost

#endif // TENON_LIB_MLIR_SCHEMAMODEL_H
