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
  if (areSame || matchPattern(op.getCondition(), m_One()))
    rewriter.replaceOpWithNewOp<BranchOp>(op, op.getTrueDestOperands(),
                                          op.getTrueDest());
  else if (matchPattern(op.getCondition(), m_Zero()))
    rewriter.replaceOpWithNewOp<BranchOp>(op, op.getFalseDestOperands(),
                                          op.getFalseDest());
  else
    return failure();
  return success();
}

LogicalResult AssertOp::canonicalize(AssertOp op, PatternRewriter &rewriter) {
  if (!matchPattern(op.getArg(), m_One()))
    return failure();
  rewriter.eraseOp(op);
  return success();
}
