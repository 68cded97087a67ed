// What generated op declarations need on MLIR.

#ifndef TENON_MLIR_OPDECLS_H
#define TENON_MLIR_OPDECLS_H

#if defined(TENON_HOST_H) && !defined(TENON_HOST_MLIR)
#error "one source file cannot use both the thin IR and op classes for MLIR"
#elif !defined(TENON_HOST_MLIR)
#define TENON_HOST_MLIR
#endif

#include "tenon/Engine/Facade.h"
#include "tenon/MLIR/Casts.h"
#include "tenon/MLIR/SchemaModel.h"

namespace mlir {
class DialectBytecodeReader;
class DialectBytecodeWriter;
} // namespace mlir

namespace tenon::mlirhost {

LogicalResult decodeProperties(const OpSchema &schema,
                               mlir::DialectBytecodeReader &reader,
                               OperationState &state);
void encodeProperties(const OpSchema &schema, Operation *op,
                      mlir::DialectBytecodeWriter &writer);

// More interfaces whose models serve any op.
extern const TraitInfo bytecodeTrait, speculatableTrait;

} // namespace tenon::mlirhost

#endif // TENON_MLIR_OPDECLS_H
