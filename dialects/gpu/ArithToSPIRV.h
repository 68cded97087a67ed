// Lowers scalar arithmetic to SPIR-V, where an index has 32 bits.

#ifndef TENON_DIALECTS_GPU_ARITHTOSPIRV_H
#define TENON_DIALECTS_GPU_ARITHTOSPIRV_H

#include "tenon/Dialect.h"

namespace tenon::gpu {

/// Makes ops by name, since the dialect's op classes are slow to compile.
class SPIRVBuilder : public ir::ImplicitLocOpBuilder {
public:
  using ImplicitLocOpBuilder::ImplicitLocOpBuilder;

  /// `name` lacks the dialect's.
  ir::Operation *op(llvm::StringRef name,
                    llvm::ArrayRef<ir::NamedAttribute> attrs,
                    ir::TypeRange types = {}, ir::ValueRange operands = {});
  ir::Value value(llvm::StringRef name, ir::Type type, ir::ValueRange operands,
                  llvm::ArrayRef<ir::NamedAttribute> attrs = {}) {
    return op(name, attrs, type, operands)->getResult(0);
  }
  ir::Value constant(ir::TypedAttr scalar) {
    return value("Constant", scalar.getType(), {}, {{"value", scalar}});
  }
};

/// Null unless it is a scalar that SPIR-V has.
ir::Type lowerScalarType(ir::Type type);

/// The value of an arith op, as a `type`; null after an error.
ir::Value lowerArith(ir::Operation *op, ir::Type type, ir::ValueRange operands,
                     SPIRVBuilder &builder);

} // namespace tenon::gpu

#endif // TENON_DIALECTS_GPU_ARITHTOSPIRV_H
