#ifndef TENON_DIALECTS_FLOW_H
#define TENON_DIALECTS_FLOW_H

#include "tenon/Dialect.h"

#include "FlowDialect.h.inc"
#define GET_OP_CLASSES
#include "FlowOps.h.inc"

#endif // TENON_DIALECTS_FLOW_H
