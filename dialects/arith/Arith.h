#ifndef TENON_DIALECTS_ARITH_H
#define TENON_DIALECTS_ARITH_H

#include "tenon/Dialect.h"

namespace tenon::arith {
/// The type of the result of comparing two values of `type`.
ir::Type getI1SameShape(ir::Type type);
} // namespace tenon::arith

#include "ArithDialect.h.inc"
#include "ArithEnums.h.inc"
#define GET_ATTRDEF_CLASSES
#include "ArithAttrs.h.inc"
#define GET_OP_CLASSES
#include "ArithOps.h.inc"

#endif // TENON_DIALECTS_ARITH_H
