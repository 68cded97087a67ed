#include "Shop.h"

#include "mlir/IR/Builders.h"

#include "YardDialect.cpp.inc"
#define GET_OP_CLASSES
#include "YardOps.cpp.inc"

void yard::YardDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "YardOps.cpp.inc"
      >();
}
