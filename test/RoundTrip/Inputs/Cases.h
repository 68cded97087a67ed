#ifndef TENON_TEST_ROUNDTRIP_CASES_H
#define TENON_TEST_ROUNDTRIP_CASES_H

#include "Host.h"

#include "CasesDialect.h.inc"
#define GET_OP_CLASSES
#include "CasesOps.h.inc"

#endif // TENON_TEST_ROUNDTRIP_CASES_H
