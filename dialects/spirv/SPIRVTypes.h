// The SPIR-V dialect without its op classes, which are slow to compile.

#ifndef TENON_DIALECTS_SPIRV_TYPES_H
#define TENON_DIALECTS_SPIRV_TYPES_H

#include "tenon/Availability.h"
#include "tenon/Dialect.h"

namespace tenon::spirv {
class Instruction;
struct ParameterKind;

/// Appends the binary of the one `spirv.module` in `root`, for the closest
/// target or else for a deduced one.
llvm::LogicalResult emitBinary(ir::Operation *root, llvm::raw_ostream &os);
} // namespace tenon::spirv

#include "SPIRVDialect.h.inc"
#include "SPIRVEnums.h.inc"
#include "SPIRVInterfaces.h.inc"
#define GET_ATTRDEF_CLASSES
#include "SPIRVAttrs.h.inc"
#define GET_TYPEDEF_CLASSES
#include "SPIRVTypes.h.inc"

#endif // TENON_DIALECTS_SPIRV_TYPES_H
