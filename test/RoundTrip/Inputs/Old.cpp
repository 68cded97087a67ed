#include "Host.h"

#include "OldDialect.h.inc"
#define GET_OP_CLASSES
#include "OldOps.h.inc"

#include "OldDialect.cpp.inc"
#define GET_OP_CLASSES
#include "OldOps.cpp.inc"

void old::OldDialect::initialize() { addOperations<SortOp>(); }

void loadDialects(mlir::MLIRContext &context) {
  context.loadDialect<old::OldDialect>();
}
