// What generated op definitions need on the thin IR.

#ifndef TENON_IR_OPDEFS_H
#define TENON_IR_OPDEFS_H

#include "tenon/Engine/Definitions.h"
#include "tenon/IR/OpDecls.h"

#endif // TENON_IR_OPDEFS_H
