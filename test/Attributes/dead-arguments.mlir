// RUN: tenon-opt %s --dce --allow-unregistered-dialect --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @follows
// CHECK-NEXT:  cf.cond_br %arg2, ^bb1(%arg1 : i32), ^bb1(%arg0 : i32) {hint.uniform = array<index: 0, 2>}
func.func @follows(%a: i32, %b: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^end(%a, %b : i32, i32), ^end(%b, %a : i32, i32) {hint.uniform = array<index: 0, 1, 4>}
^end(%dead: i32, %used: i32):
  return %used : i32
}

// CHECK-LABEL: @one_branch_refuses
// CHECK-NEXT:  arith.addi
// CHECK-NEXT:  cf.cond_br %arg1, ^bb1, ^bb2(%0 : i32)
// CHECK:       cf.br ^bb2(%arg0 : i32) {mine = 0 : i64}
func.func @one_branch_refuses(%a: i32, %c: i1) {
  %sum = arith.addi %a, %a : i32
  cf.cond_br %c, ^other, ^end(%sum : i32)
^other:
  // expected-remark @+1 {{'cf.br' is left as it is, because its attribute 'mine' could name a position}}
  cf.br ^end(%a : i32) {mine = 0}
^end(%dead: i32):
  return
}
