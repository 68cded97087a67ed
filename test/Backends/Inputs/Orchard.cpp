#include "Orchard.h"

#include "OrchardDialect.cpp.inc"
#include "OrchardEnums.cpp.inc"
#include "OrchardInterfaces.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "OrchardTypes.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "OrchardAttrs.cpp.inc"
#define GET_OP_CLASSES
#include "OrchardOps.cpp.inc"

void orchard::OrchardDialect::initialize() {
  addTypes<CrateType>();
  addAttributes<GradeAttr>();
  addOperations<PickOp, SellOp>();
}
