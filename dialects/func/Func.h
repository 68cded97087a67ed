#ifndef TENON_DIALECTS_FUNC_H
#define TENON_DIALECTS_FUNC_H

#include "tenon/Dialect.h"

#include "FuncDialect.h.inc"
#define GET_OP_CLASSES
#include "FuncOps.h.inc"

#endif // TENON_DIALECTS_FUNC_H
