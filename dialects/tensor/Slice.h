// What slices of tensors and of memrefs share.

#ifndef TENON_DIALECTS_SLICE_H
#define TENON_DIALECTS_SLICE_H

#include "tenon/Dialect.h"

namespace tenon::tensor {

using Statics = llvm::ArrayRef<int64_t>;

/// The static halves of a slice's lists.
struct Slice {
  template <typename OpT>
  static Slice of(OpT op) {
    return {op.getStaticOffsets(), op.getStaticSizes(), op.getStaticStrides()};
  }

  /// What is wrong with taking it from `shape`; empty if nothing is.
  std::string findProblem(Statics shape) const;

  Statics offsets, sizes, strides;
};

/// The dimensions of `sizes` that remain in a type of rank `rank`, where only
/// those of size 1 may be left out. `matches` takes a dimension of each.
std::optional<llvm::SmallVector<unsigned>>
findKeptDims(Statics sizes, size_t rank,
             llvm::function_ref<bool(unsigned, unsigned)> matches);

llvm::SmallVector<int64_t> pickDims(Statics all, llvm::ArrayRef<unsigned> dims);

/// Gives `value` the more exact `type`. Its users get a cast to the old one.
template <typename CastOpT>
void refineType(ir::Value value, ir::Type type, ir::OpBuilder &builder) {
  if (value.getType() == type)
    return;
  ir::OpBuilder::InsertionGuard guard(builder);
  if (ir::Operation *definition = value.getDefiningOp())
    builder.setInsertionPointAfter(definition);
  else
    builder.setInsertionPointToStart(value.getParentBlock());
  auto cast = CastOpT::create(builder, value.getLoc(), value.getType(), value);
  value.replaceAllUsesExcept(cast.getResult(), cast);
  value.setType(type);
}

} // namespace tenon::tensor

#endif // TENON_DIALECTS_SLICE_H
