#include "tenon/Availability.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"

#include "LampDialect.h.inc"
#include "LampEnums.h.inc"
#define GET_ATTRDEF_CLASSES
#include "LampAttrs.h.inc"
#define GET_OP_CLASSES
#include "LampOps.h.inc"

#include "LampEnums.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "LampAttrs.cpp.inc"
#define GET_OP_CLASSES
#include "LampOps.cpp.inc"

template class tenon::mlirhost::TargetInterfaceOf<lamp::TargetEnvAttr>;
