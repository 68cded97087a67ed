// RUN: tenon-opt %s --cse | FileCheck %s
// RUN: %if mlir %{ mlir-opt %s --cse | FileCheck %s %}

// CHECK-LABEL: @dominance
func.func @dominance(%x: i32, %y: i32, %c: i1) -> (i32, i32, i32) {
  // CHECK-NEXT: %[[SUM:.*]] = arith.addi
  // CHECK: cf.cond_br
  %a = arith.addi %x, %y : i32
  %fits = arith.cmpi sge, %a, %x : i32
  cf.cond_br %fits, ^left, ^right
^left:
  // CHECK: %[[LEFT:.*]] = arith.subi
  // CHECK-NEXT: %[[FLAGGED:.*]] = arith.addi {{.*}} overflow<nsw>
  // CHECK-NEXT: return %[[SUM]], %[[LEFT]], %[[FLAGGED]]
  %b = arith.addi %y, %x : i32
  %d = arith.subi %x, %y : i32
  %flagged = arith.addi %x, %y overflow<nsw> : i32
  return %b, %d, %flagged : i32, i32, i32
^right:
  // CHECK: %[[RIGHT:.*]] = arith.subi
  // CHECK-NEXT: %[[FIRST:.*]]:3 = call
  // CHECK-NEXT: %[[SECOND:.*]]:3 = call
  // CHECK-NEXT: return %[[RIGHT]], %[[FIRST]]#0, %[[SECOND]]#0
  %e = arith.subi %x, %y : i32
  %f:3 = call @dominance(%x, %y, %c) : (i32, i32, i1) -> (i32, i32, i32)
  %g:3 = call @dominance(%x, %y, %c) : (i32, i32, i1) -> (i32, i32, i32)
  return %e, %f#0, %g#0 : i32, i32, i32
}
