// The patterns say how positions change, and never touch an attribute.

#include "Arith.h"
#include "SCF.h"
#include "Tensor.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace tenon;
using namespace tenon::ir;
using namespace tenon::scf;

static SmallVector<Value> pick(ValueRange values, ArrayRef<unsigned> kept) {
  return llvm::map_to_vector(kept,
                             [&](unsigned index) { return values[index]; });
}

/// Replaces `op` by one that has `operands` and just the `kept` results. The
/// others must be unused.
template <typename OpT>
static OpT shrink(OpT op, ValueRange operands, ArrayRef<unsigned> kept,
                  PatternRewriter &rewriter) {
  SmallVector<Value> results = pick(op.getResults(), kept);
  auto newOp = OpT::create(rewriter, op.getLoc(),
                           ValueRange(results).getTypes(), operands);
  for (auto [region, old] : llvm::zip(newOp->getRegions(), op->getRegions()))
    region.takeBody(old);
  for (auto [old, result] : llvm::zip(results, newOp.getResults()))
    rewriter.replaceAllUsesWith(old, result);
  rewriter.eraseOp(op);
  return newOp;
}

/// Cuts the region's yield down to the `kept` values, if `also` succeeds.
static LogicalResult shrinkYield(Region &region, ArrayRef<unsigned> kept,
                                 PatternRewriter &rewriter,
                                 function_ref<LogicalResult()> also) {
  Operation *yield = region.front().getTerminator();
  return rewriter.rebuildOp(
      yield, PositionMap().set(PositionList::Operands, kept),
      [&]() -> Operation * {
        if (failed(also()))
          return nullptr;
        yield->setOperands(pick(yield->getOperands(), kept));
        return yield;
      });
}

//===----------------------------------------------------------------------===//
// scf.for
//===----------------------------------------------------------------------===//

/// Whether the initial value can stand for the iter_arg and its result.
static bool isForwarded(ForOp op, unsigned index) {
  Value arg = op.getRegionIterArgs()[index];
  Value yielded = op.getBody()->getTerminator()->getOperand(index);
  return yielded == arg || yielded == op.getInitArgs()[index] ||
         (arg.use_empty() && op->getResult(index).use_empty());
}

/// Erases the iter_args that are not `kept`, which are sorted.
static void forwardOthers(ForOp op, ArrayRef<unsigned> kept,
                          PatternRewriter &rewriter) {
  auto isKept = [&](unsigned index) {
    return llvm::binary_search(kept, index);
  };
  for (auto [index, init] : llvm::enumerate(op.getInitArgs())) {
    if (isKept(index))
      continue;
    rewriter.replaceAllUsesWith(op.getRegionIterArgs()[index], init);
    rewriter.replaceAllUsesWith(op->getResult(index), init);
  }
  op.getBody()->eraseArguments([&](BlockArgument arg) {
    return arg.getArgNumber() != 0 && !isKept(arg.getArgNumber() - 1);
  });
}

static LogicalResult removeForwardedIterArgs(ForOp op,
                                             PatternRewriter &rewriter) {
  SmallVector<unsigned> kept, operands = {0, 1, 2};
  for (unsigned index = 0; index != op.getNumResults(); ++index) {
    if (isForwarded(op, index))
      continue;
    kept.push_back(index);
    operands.push_back(ForOp::kNumControlOperands + index);
  }
  if (kept.size() == op.getNumResults())
    return failure();
  PositionMap positions;
  positions.set(PositionList::Operands, operands)
      .set(PositionList::IterArgs, kept)
      .set(PositionList::Results, kept);
  return shrinkYield(op.getRegion(), kept, rewriter, [&] {
    return rewriter.rebuildOp(op, positions, [&] {
      forwardOthers(op, kept, rewriter);
      return shrink(op, pick(op.getOperands(), operands), kept, rewriter);
    });
  });
}

/// The tensor that is cast to a vaguer type only for the time of the loop.
static Value uncastInit(ForOp op, unsigned index) {
  auto before = op.getInitArgs()[index].getDefiningOp<tensor::CastOp>();
  Value result = op->getResult(index);
  if (!before || !before.losesInformation() || !result.hasOneUse())
    return {};
  auto after = dyn_cast<tensor::CastOp>(*result.getUsers().begin());
  return after && after.getType() == before.getSource().getType()
             ? Value(before.getSource())
             : Value();
}

static void carryInstead(ForOp op, unsigned index, Value init,
                         PatternRewriter &rewriter) {
  op->setOperand(ForOp::kNumControlOperands + index, init);
  Operation *yield = op.getBody()->getTerminator();
  rewriter.setInsertionPoint(yield);
  yield->setOperand(index, tensor::CastOp::create(rewriter, op.getLoc(),
                                                  init.getType(),
                                                  yield->getOperand(index)));
  tensor::refineType<tensor::CastOp>(op.getRegionIterArgs()[index],
                                     init.getType(), rewriter);
  tensor::refineType<tensor::CastOp>(op->getResult(index), init.getType(),
                                     rewriter);
}

static LogicalResult moveCastsIntoLoop(ForOp op, PatternRewriter &rewriter) {
  SmallVector<std::pair<unsigned, Value>> inits;
  for (unsigned index = 0; index != op.getNumResults(); ++index)
    if (Value init = uncastInit(op, index))
      inits.emplace_back(index, init);
  if (inits.empty())
    return failure();
  return rewriter.rebuildOp(op, PositionMap(), [&] {
    for (auto [index, init] : inits)
      carryInstead(op, index, init, rewriter);
    return op;
  });
}

void ForOp::getCanonicalizationPatterns(RewritePatternSet &results, Context *) {
  results.add(removeForwardedIterArgs).add(moveCastsIntoLoop);
}

//===----------------------------------------------------------------------===//
// scf.if
//===----------------------------------------------------------------------===//

static LogicalResult inlineTakenRegion(IfOp op, PatternRewriter &rewriter) {
  BoolAttr condition;
  if (!matchPattern(op.getCondition(), m_Constant(&condition)))
    return failure();
  Region &taken = op->getRegion(condition.getValue() ? 0 : 1);
  SmallVector<Value> results;
  if (!taken.empty()) {
    Operation *yield = taken.front().getTerminator();
    llvm::append_range(results, yield->getOperands());
    rewriter.eraseOp(yield);
    rewriter.inlineBlockBefore(&taken.front(), op);
  }
  rewriter.replaceOp(op, results);
  return success();
}

static LogicalResult removeUnusedResults(IfOp op, PatternRewriter &rewriter) {
  SmallVector<unsigned> kept;
  for (OpResult result : op.getResults())
    if (!result.use_empty())
      kept.push_back(result.getResultNumber());
  if (kept.size() == op.getNumResults())
    return failure();
  return shrinkYield(op.getThenRegion(), kept, rewriter, [&] {
    return shrinkYield(op.getElseRegion(), kept, rewriter, [&] {
      return rewriter.rebuildOp(
          op, PositionMap().set(PositionList::Results, kept),
          [&] { return shrink(op, op.getOperands(), kept, rewriter); });
    });
  });
}

/// Swaps the regions in place of comparing the condition with `false`.
static LogicalResult removeNegation(IfOp op, PatternRewriter &rewriter) {
  auto test = op.getCondition().getDefiningOp<arith::CmpIOp>();
  if (!test || test.getPredicate() != arith::CmpIPredicate::eq ||
      !test.getLhs().getType().isInteger(1) ||
      !matchPattern(test.getRhs(), m_Zero()) || op.getElseRegion().empty())
    return failure();
  return rewriter.rebuildOp(
      op, PositionMap().set(PositionList::Regions, {1, 0}), [&] {
        Block *thenBlock = op.getBody(0), *elseBlock = op.getBody(1);
        op.getThenRegion().push_back(elseBlock);
        op.getElseRegion().push_back(thenBlock);
        op->setOperand(0, test.getLhs());
        return op;
      });
}

void IfOp::getCanonicalizationPatterns(RewritePatternSet &results, Context *) {
  results.add(inlineTakenRegion).add(removeUnusedResults).add(removeNegation);
}
