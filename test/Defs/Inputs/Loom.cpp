#include "Loom.h"

#include "mlir/IR/DialectImplementation.h"

#include "LoomConstraints.cpp.inc"
#include "LoomDialect.cpp.inc"
#include "LoomEnums.cpp.inc"
#include "LoomInterfaces.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "LoomAttrs.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "LoomTypes.cpp.inc"
#define GET_OP_CLASSES
#include "LoomOps.cpp.inc"

void loom::LoomDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "LoomAttrs.cpp.inc"
      >();
  addTypes<BoltType>();
  addOperations<SpinOp>();
}
