#include "tenon/IndexList.h"

#include "mlir/IR/PatternMatch.h"

namespace tenon::mlirhost {

LogicalResult IndexListFolder::commit(PatternRewriter &rewriter,
                                      llvm::function_ref<void()> store) {
  rewriter.modifyOpInPlace(op, store);
  return success();
}

} // namespace tenon::mlirhost
