#ifndef TENON_DIALECTS_DSP_H
#define TENON_DIALECTS_DSP_H

#include "tenon/Availability.h"
#include "tenon/Dialect.h"

#include "DspDialect.h.inc"
#include "DspEnums.h.inc"
#include "DspInterfaces.h.inc"
#define GET_ATTRDEF_CLASSES
#include "DspAttrs.h.inc"
#define GET_TYPEDEF_CLASSES
#include "DspTypes.h.inc"
#define GET_OP_CLASSES
#include "DspOps.h.inc"

#endif // TENON_DIALECTS_DSP_H
