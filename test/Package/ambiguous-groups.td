// Optional operands may go by position where a verifier can forbid a gap.

// RUN: %tblgen -gen-op-defs -DVERIFIED %s | FileCheck %s
// CHECK: LoadOp::odsSchema

// RUN: not %tblgen -gen-op-defs %s 2>&1 | FileCheck %s --check-prefix=ERROR
// ERROR: error: the format of 'tile.load' (LoadOp) is ambiguous

include "mlir/IR/OpBase.td"

def TileDialect : Dialect { let name = "tile"; }

def LoadOp : Op<TileDialect, "load", [AttrSizedOperandSegments]> {
  let arguments = (ins I32:$from, Optional<I32>:$mask, Optional<I32>:$padding);
  let assemblyFormat = "$from (`,` $mask^)? (`,` $padding^)? attr-dict";
#ifdef VERIFIED
  let hasVerifier = 1;
#endif
}
