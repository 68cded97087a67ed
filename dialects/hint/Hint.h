#ifndef TENON_DIALECTS_HINT_H
#define TENON_DIALECTS_HINT_H

#include "tenon/Dialect.h"

#include "HintDialect.h.inc"

#endif // TENON_DIALECTS_HINT_H
