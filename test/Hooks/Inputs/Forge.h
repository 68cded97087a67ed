#ifndef TENON_TEST_HOOKS_FORGE_H
#define TENON_TEST_HOOKS_FORGE_H

#include "tenon/Dialect.h"

#include "ForgeDialect.h.inc"
#include "ForgeInterfaces.h.inc"
#define GET_OP_CLASSES
#include "ForgeOps.h.inc"

#endif // TENON_TEST_HOOKS_FORGE_H
