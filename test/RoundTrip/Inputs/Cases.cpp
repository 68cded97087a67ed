#include "Cases.h"

#include "CasesDialect.cpp.inc"
#define GET_OP_CLASSES
#include "CasesOps.cpp.inc"

void cases::CasesDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "CasesOps.cpp.inc"
      >();
}

llvm::LogicalResult cases::GapOp::verify() { return llvm::success(); }

void loadDialects(mlir::MLIRContext &context) {
  context.loadDialect<cases::CasesDialect>();
}
