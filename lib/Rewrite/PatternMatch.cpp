#include "tenon/Rewrite/PatternMatch.h"

#include "tenon/IR/OpTraits.h"
#include "tenon/Rewrite/Matchers.h"

namespace tenon::thin {

Attribute getConstantValue(Value value) {
  Operation *op = value.getDefiningOp();
  SmallVector<OpFoldResult, 1> results;
  if (!op || !op->hasTrait<OpTrait::ConstantLike>() ||
      failed(op->fold({}, results)) || results.empty())
    return {};
  return dyn_cast<Attribute>(results.front());
}

RewritePatternSet &
RewritePatternSet::add(std::unique_ptr<RewritePattern> pattern) {
  auto position = llvm::partition_point(patterns, [&](const auto &each) {
    return each->getBenefit() >= pattern->getBenefit();
  });
  patterns.insert(position, std::move(pattern));
  return *this;
}

void PatternRewriter::notifyModified(Operation *op) {
  if (listener)
    listener->notifyOperationModified(op);
}

void PatternRewriter::replaceAllUsesWith(Value from, Value to) {
  while (from != to && !from.use_empty()) {
    OpOperand &use = *from.getUses().begin();
    modifyOpInPlace(use.getOwner(), [&] { use.set(to); });
  }
}

void PatternRewriter::replaceOp(Operation *op, ValueRange values) {
  for (auto [result, value] : llvm::zip_equal(op->getResults(), values))
    replaceAllUsesWith(result, value);
  eraseOp(op);
}

void PatternRewriter::eraseOp(Operation *op) {
  if (getInsertionBlock() && getInsertionPoint() == op->getIterator())
    setInsertionPointAfter(op);
  if (listener)
    listener->notifyOperationErased(op);
  op->erase();
}

void PatternRewriter::eraseBlock(Block *block) {
  while (!block->empty())
    eraseOp(&block->back());
  block->erase();
}

void PatternRewriter::inlineBlockBefore(Block *source, Block *dest,
                                        Block::iterator before,
                                        ValueRange args) {
  for (auto [arg, value] : llvm::zip_equal(source->getArguments(), args))
    replaceAllUsesWith(arg, value);
  while (!source->empty()) {
    Operation *op = &source->front();
    modifyOpInPlace(op, [&] { op->moveBefore(dest, before); });
  }
  source->erase();
}

} // namespace tenon::thin
