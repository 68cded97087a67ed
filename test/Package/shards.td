// Shards hold the same ops as with the stock tool.
// RUN: %tblgen -gen-op-defs -op-shard-count=3 %s | FileCheck %s
// RUN: mlir-tblgen %includes -gen-op-defs -op-shard-count=3 %s | FileCheck %s
// CHECK:      #ifdef GET_OP_DEFS_0
// CHECK:      registerPenDialectOperations0({{.*}} {
// CHECK-NEXT:   insert<::pen::N0Op>
// CHECK-NEXT:   insert<::pen::N1Op>
// CHECK-NEXT: }
// CHECK:      #ifdef GET_OP_DEFS_2
// CHECK:      registerPenDialectOperations2({{.*}} {
// CHECK-NEXT:   insert<::pen::N4Op>
// CHECK-NEXT: }

// RUN: %tblgen -gen-op-defs -op-shard-count=7 %s | FileCheck %s --check-prefix=EMPTY
// EMPTY:      registerPenDialectOperations6({{.*}} {
// EMPTY-NEXT: }

// RUN: not %tblgen -gen-op-defs -op-shard-count=0 %s 2>&1 | FileCheck %s --check-prefix=RANGE
// RUN: not %tblgen -gen-op-defs -op-shard-count=1000 %s 2>&1 | FileCheck %s --check-prefix=RANGE
// RANGE: error: -op-shard-count must be from 1 to 999

include "mlir/IR/OpBase.td"

def PenDialect : Dialect {
  let name = "pen";
  let cppNamespace = "::pen";
}

foreach i = 0...4 in
  def Pen_N#i#Op : Op<PenDialect, "n"#i>;
