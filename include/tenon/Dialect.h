// All that a dialect's C++ needs, on either host. `tenon::ir` names the host's
// namespace.

#ifndef TENON_DIALECT_H
#define TENON_DIALECT_H

#include "tenon/Host.h"
#include "tenon/IndexList.h"

#include TENON_HOST_ASSEMBLY_H
#include TENON_HOST_BUILDERS_H
#include TENON_HOST_INTERFACES_H
#include TENON_HOST_REWRITING_H

#ifdef TENON_HOST_MLIR
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#else
#include "tenon/IR/BuiltinOps.h"
#include "tenon/IR/IndexAttributes.h"
#include "tenon/Rewrite/Matchers.h"

// Code that was written for MLIR may go on spelling `mlir::`.
namespace mlir {
using namespace ::tenon::thin;
} // namespace mlir
#endif

#endif // TENON_DIALECT_H
