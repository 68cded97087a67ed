#include "Host.h"

#include "RandomDialect.h.inc"
#include "RandomEnums.h.inc"
#define GET_OP_CLASSES
#include "RandomOps.h.inc"

#include "RandomDialect.cpp.inc"
#include "RandomEnums.cpp.inc"
#define GET_OP_CLASSES
#include "RandomOps.cpp.inc"

void rnd::RandomDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "RandomOps.cpp.inc"
      >();
}

void loadDialects(mlir::MLIRContext &context) {
  context.loadDialect<rnd::RandomDialect>();
}
