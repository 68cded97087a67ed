#ifndef TENON_DIALECTS_SCF_H
#define TENON_DIALECTS_SCF_H

#include "tenon/Dialect.h"

#include "SCFDialect.h.inc"
#define GET_OP_CLASSES
#include "SCFOps.h.inc"

#endif // TENON_DIALECTS_SCF_H
