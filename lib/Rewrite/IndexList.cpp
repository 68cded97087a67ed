#include "tenon/IndexList.h"

#include "tenon/Rewrite/PatternMatch.h"

namespace tenon::thinhost {

LogicalResult IndexListFolder::commit(PatternRewriter &rewriter,
                                      llvm::function_ref<void()> store) {
  llvm::BitVector kept = folded;
  SmallVector<unsigned> origins(kept.flip().set_bits());
  return rewriter.rebuildOp(
      op, ir::PositionMap().set(ir::PositionList::Operands, origins), [&] {
        store();
        return op;
      });
}

} // namespace tenon::thinhost
