// The base of a dialect's definitions: the thin IR's, or with -DTENON_HOST_MLIR, MLIR's.

#ifndef TENON_OPBASE_TD
#define TENON_OPBASE_TD

// A file that has included MLIR's base already has chosen its host.
#ifdef OP_BASE
#ifndef TENON_HOST_MLIR
#define TENON_HOST_MLIR
#endif
#endif

#ifdef TENON_HOST_MLIR
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
#else
include "tenon/IR/Base/Discardable.td"
include "tenon/IR/Base/Enums.td"
include "tenon/IR/Base/Interfaces.td"
include "tenon/IR/Base/Properties.td"
#endif

include "tenon/Hooks.td"
include "tenon/IndexList.td"
include "tenon/Regions.td"

#endif // TENON_OPBASE_TD
