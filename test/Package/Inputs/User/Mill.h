#ifndef MILL_H
#define MILL_H

#include "tenon/Dialect.h"

#include "MillDialect.h.inc"
#define GET_OP_CLASSES
#include "MillOps.h.inc"

#endif // MILL_H
