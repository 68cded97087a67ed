#include "Cf.h"

using namespace tenon::ir;
using namespace tenon::cf;

#include "CfDialect.cpp.inc"
#define GET_OP_CLASSES
#include "CfOps.cpp.inc"

void CfDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "CfOps.cpp.inc"
      >();
}

SuccessorOperands BranchOp::getSuccessorOperands(unsigned) {
  return SuccessorOperands(getDestOperandsMutable());
}

SuccessorOperands CondBranchOp::getSuccessorOperands(unsigned index) {
  return SuccessorOperands(index == 0 ? getTrueDestOperandsMutable()
                                      : getFalseDestOperandsMutable());
}

/// Joins a block to the only one that branches to it.
LogicalResult BranchOp::canonicalize(BranchOp op, PatternRewriter &rewriter) {
  Block *block = op->getBlock(), *dest = op.getDest();
  // Only in code that never runs can a block be given its own values.
  auto isOfDest = [&](Value value) { return value.getParentBlock() == dest; };
  if (!block->getParent()->has(RegionProperties::CFG) || dest == block ||
      !dest->getSinglePredecessor() ||
      llvm::any_of(op.getDestOperands(), isOfDest))
    return failure();
  SmallVector<Value> args(op.getDestOperands());
  rewriter.eraseOp(op);
  rewriter.mergeBlocks(dest, block, args);
  return success();
}

LogicalResult CondBranchOp::canonicalize(CondBranchOp op,
                                         PatternRewriter &rewriter) {
  bool areSame = op.getTrueDest() == op.getFalseDest() &&
                 op.getTrueDestOperands() == op.getFalseDestOperands();
  bool isTrue = areSame || matchPattern(op.getCondition(), m_One());
  if (!isTrue && !matchPattern(op.getCondition(), m_Zero()))
    return failure();
  unsigned taken = isTrue ? 0 : 1;
  SuccessorOperands operands = op.getSuccessorOperands(taken);
  SmallVector<unsigned> origins;
  for (OpOperand &operand : operands)
    origins.push_back(operand.getOperandNumber());
  return rewriter.rebuildOp(
      op, PositionMap().set(PositionList::Operands, origins), [&] {
        return rewriter.replaceOpWithNewOp<BranchOp>(
            op, operands.getForwardedOperands(), op->getSuccessor(taken));
      });
}

LogicalResult AssertOp::canonicalize(AssertOp op, PatternRewriter &rewriter) {
  if (!matchPattern(op.getArg(), m_One()))
    return failure();
  rewriter.eraseOp(op);
  return success();
}
