// RUN: not %tblgen -gen-op-decls %s 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: %if mlir %{ not %tblgen -DTENON_HOST_MLIR -gen-op-decls %s 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,MLIR --implicit-check-not=error: %}

include "tenon/OpBase.td"

def D_Dialect : Dialect { let name = "d"; }

// CHECK: :[[#@LINE+1]]:{{.*}} error: {{.*}} has an index list 'xs' whose elements are neither Index nor one signless integer type
def AOp : Op<D_Dialect, "a">, Arguments<(ins IndexList<F32>:$xs)>;
// CHECK: error: {{.*}} has an unnamed index list
def BOp : Op<D_Dialect, "b">, Arguments<(ins IndexList<>)>;
// CHECK: :[[#@LINE+1]]:{{.*}} error: {{.*}} cannot have an index list as a result
def COp : Op<D_Dialect, "c">, Results<(outs IndexList<>:$xs)>;
def DOp : Op<D_Dialect, "d">, Arguments<(ins IndexList<>:$xs)> {
  // CHECK: :[[#@LINE+1]]:{{.*}} error: index list 'xs' cannot be optional
  let assemblyFormat = "($xs^)? $static_xs attr-dict";
}
// MLIR: :[[#@LINE+1]]:{{.*}} error: {{.*}} confines the dense array 'xs' with a constraint for plain arrays
def EOp : Op<D_Dialect, "e">, Arguments<(ins ConfinedAttr<DenseI64ArrayAttr, [ArrayMinCount<2>]>:$xs)>;
// MLIR: :[[#@LINE+1]]:{{.*}} error: {{.*}} confines the plain array 'xs' with a constraint for dense arrays
def FOp : Op<D_Dialect, "f">, Arguments<(ins ConfinedAttr<I64ArrayAttr, [DenseArrayCount<2>]>:$xs)>;
def GOp : Op<D_Dialect, "g">, Arguments<(ins ConfinedAttr<DenseI64ArrayAttr, [DenseArrayMinCt<2>]>:$xs)>;
