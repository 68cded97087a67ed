#ifndef TENON_DIALECTS_CF_H
#define TENON_DIALECTS_CF_H

#include "tenon/Dialect.h"

#include "CfDialect.h.inc"
#define GET_OP_CLASSES
#include "CfOps.h.inc"

#endif // TENON_DIALECTS_CF_H
