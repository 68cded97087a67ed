// RUN: not structured-tblgen %includes -I%root/dialects/structured -gen-op-defs %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error:

include "Structured.td"

// CHECK-DAG: error: 'ab->a' must give lower-case letters for each operand, then '->' and the result's
def AOp : StructuredOp<"a", Contraction<"ab->a">, Binary>;
// CHECK-DAG: error: the result's loop 'z' must index an operand, and the result only once
def BOp : StructuredOp<"b", Contraction<"a,a->z">, Binary>;
// CHECK-DAG: error: a reduction takes one operand and a DenseI64ArrayAttr named 'dimensions'
def COp : StructuredOp<"c", Reduction, Unary>;
// CHECK-DAG: error: a structured op needs an operand
def DOp : StructuredOp<"d", Elementwise, (ins)>;
// CHECK-DAG: error: the category 'Scan' is unknown
def Scan : Category;
def EOp : StructuredOp<"e", Scan, Unary>;
