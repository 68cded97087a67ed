// Loop nests over tensors. See docs/structured.md.

#ifndef TENON_DIALECTS_STRUCTURED_H
#define TENON_DIALECTS_STRUCTURED_H

#include "tenon/Dialect.h"

namespace tenon::structured {

/// The loops of an op, and the dimensions that each of them indexes.
struct LoopNest {
  /// The loop of each dimension of one tensor.
  using Loops = llvm::SmallVector<unsigned>;

  static LoopNest elementwise(ir::Value first, unsigned arity);
  static LoopNest reduction(ir::Value input,
                            llvm::ArrayRef<int64_t> dimensions);

  bool isReduction(unsigned loop) const {
    return !llvm::is_contained(result, loop);
  }
  /// The size of each loop, from the first operand that knows it.
  llvm::SmallVector<int64_t> getSizes(ir::ValueRange operands) const;
  ir::RankedTensorType getResultType(ir::ValueRange operands) const;
  llvm::LogicalResult verify(ir::Operation *op) const;

  unsigned numLoops;
  llvm::SmallVector<Loops> inputs;
  Loops result;
};

} // namespace tenon::structured

#include "StructuredDialect.h.inc"
#include "StructuredInterfaces.h.inc"
#define GET_OP_CLASSES
#include "StructuredOps.h.inc"

#endif // TENON_DIALECTS_STRUCTURED_H
