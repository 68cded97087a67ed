#include "Flow.h"

using namespace tenon::ir;
using namespace tenon::flow;

#include "FlowDialect.cpp.inc"
#define GET_OP_CLASSES
#include "FlowOps.cpp.inc"

void FlowDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "FlowOps.cpp.inc"
      >();
}

LogicalResult GraphOp::verifyRegions() {
  size_t count = llvm::count_if(getBody(), [](Block &block) {
    return !block.empty() && isa<FetchOp>(block.back());
  });
  if (count > 1 || (count == 0 && getNumResults()))
    return emitOpError("needs one flow.fetch, but has ") << count;
  return success();
}

LogicalResult FetchOp::verify() {
  if (getOperandTypes() != getParentOp().getResultTypes())
    return emitOpError("must have the result types of its graph");
  return success();
}

OpFoldResult MergeOp::fold(FoldAdaptor) {
  return getOthers().empty() ? getFirst() : Value();
}

bool StreamOp::isVisible(Value value, Operation *user) {
  Operation *definition = value.getDefiningOp();
  return value.getParentBlock() == user->getBlock() &&
         (!definition || definition->isBeforeInBlock(user));
}

SuccessorOperands SendOp::getSuccessorOperands(unsigned) {
  return SuccessorOperands(getValuesMutable());
}
