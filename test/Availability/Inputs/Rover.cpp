#include "Rover.h"

#include "RoverDialect.cpp.inc"
#include "RoverEnums.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "RoverTypes.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "RoverAttrs.cpp.inc"
#define GET_OP_CLASSES
#include "RoverOps.cpp.inc"

void rover::RoverDialect::initialize() {
  addTypes<CrateType>();
  addAttributes<FilterAttr, TargetEnvAttr>();
  addInterfaces<tenon::TENON_HOST::TargetInterfaceOf<TargetEnvAttr>>();
  addOperations<
#define GET_OP_LIST
#include "RoverOps.cpp.inc"
      >();
}
