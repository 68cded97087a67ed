// REQUIRES: mlir
// RUN: rm -f %t
// RUN: not %tblgen -gen-type-constraint-defs %s -o %t 2> %t.errors
// RUN: FileCheck %s --input-file %t.errors
// RUN: not test -e %t

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

// CHECK-DAG: ConstraintErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: constraint 'Key' is named 'if', which is not valid in C++
def Key : Type<CPred<"true">> { let cppFunctionName = "if"; }

// CHECK-DAG: ConstraintErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: unknown placeholder '$_op' in the constraint 'OfOp'
def OfOp : Type<CPred<"$_op">> { let cppFunctionName = "f"; }

// CHECK-DAG: ConstraintErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'Again' and 'OfOp' both define the function 'f'
def Again : Type<CPred<"true">> { let cppFunctionName = "f"; }
