// The builtin dialect.

#ifndef TENON_IR_BUILTINOPS_H
#define TENON_IR_BUILTINOPS_H

#include "tenon/IR/Builders.h"

#include "tenon/IR/BuiltinDialect.h.inc"
#define GET_OP_CLASSES
#include "tenon/IR/BuiltinOps.h.inc"

#endif // TENON_IR_BUILTINOPS_H
