// RUN: tenon-opt %s --allow-unregistered-dialect --canonicalize --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @each_policy
// CHECK:       iter_args(%{{.*}} = %arg2, %{{.*}} = %arg3)
// CHECK:       scf.yield {hint.uniform = array<index: 1>}
// CHECK-NEXT:  } {hint.accumulator = 1 : i64, hint.live_out = [1], hint.names = ["b", "c"], hint.uniform = array<index: 2, 4>, hint.unroll = 4 : i64, note = "kept"}
func.func @each_policy(%n: index, %a: f32, %b: f32, %c: f32) -> (f32, f32, f32) {
  %r:3 = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %b, %z = %c) -> (f32, f32, f32) {
    scf.yield {hint.uniform = array<index: 0, 2>} %x, %z, %y : f32, f32, f32
  } {hint.unroll = 4, hint.cycles = 90, hint.accumulator = 2, hint.names = ["a", "b", "c"],
     hint.uniform = array<index: 2, 3, 5>, hint.live_out = [0, 2], note = "kept"}
  return %r#0, %r#1, %r#2 : f32, f32, f32
}

// CHECK-LABEL: @named_position_goes
// CHECK-NOT:   hint.accumulator
// CHECK:       return %arg1
func.func @named_position_goes(%n: index, %a: f32) -> f32 {
  %r = scf.for %i = %n to %n step %n iter_args(%x = %a) -> f32 {
    "x.effect"() : () -> ()
    scf.yield %x : f32
  } {hint.accumulator = 0}
  return %r : f32
}

// CHECK-LABEL: @refused
// CHECK:       iter_args(
// CHECK-NEXT:  scf.yield {hint.uniform = array<index: 0>} %
// CHECK-NEXT:  } {mine = {index = 0 : i64}}
// CHECK:       } {hint.pair = array<i32: 0, 1>}
func.func @refused(%n: index, %a: f32) -> (f32, f32) {
  // expected-remark@below {{'scf.for' is left as it is, because its attribute 'mine' could name a position that a rewrite would move or remove; declare it in a dialect's 'discardableAttrs' as 'Discardable<constraint, policy>'}}
  %r = scf.for %i = %n to %n step %n iter_args(%x = %a) -> f32 {
    scf.yield {hint.uniform = array<index: 0>} %x : f32
  } {mine = {index = 0}}
  // expected-remark@below {{its attribute 'hint.pair' would no longer satisfy its constraint: i32 dense array attribute with exactly 2 elements}}
  %s:2 = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %a) -> (f32, f32) {
    scf.yield %x, %y : f32, f32
  } {hint.pair = array<i32: 0, 1>}
  return %r, %s#0 : f32, f32
}

// CHECK-LABEL: @regions_and_results
// CHECK:       scf.if %arg0 -> (f32) {
// CHECK-NEXT:  scf.yield %arg2
// CHECK:       } {hint.likely = int<1>, hint.live_out = [0]}
func.func @regions_and_results(%c: i1, %a: f32, %b: f32) -> f32 {
  %false = arith.constant false
  %not = arith.cmpi eq, %c, %false : i1
  %r:2 = scf.if %not -> (f32, f32) {
    scf.yield %a, %a : f32, f32
  } else {
    scf.yield %b, %b : f32, f32
  } {hint.likely = int<0>, hint.live_out = [1]}
  return %r#1 : f32
}

// CHECK-LABEL: @arithmetic
// CHECK:       arith.muli %arg0, %c2_i32 {hint.uniform = array<index: 1>}
// CHECK:       arith.muli %c2_i32, %arg0 {mine = 0 : i64}
// CHECK:       arith.addi %arg0, %c4_i32 {mine = 1 : i64}
func.func @arithmetic(%x: i32) -> (i32, i32, i32) {
  %two = arith.constant 2 : i32
  %a = arith.muli %two, %x {hint.uniform = array<index: 0>} : i32
  // expected-remark@below {{'arith.muli' is left as it is}}
  %b = arith.muli %two, %x {mine = 0} : i32
  %c = arith.addi %x, %two : i32
  %d = arith.addi %c, %two {mine = 1, hint.cycles = 1} : i32
  return %a, %b, %d : i32, i32, i32
}

// CHECK-LABEL: @branches
// CHECK:       cf.br ^bb1(%arg1 : i32) {hint.uniform = array<index: 0>, note}
func.func @branches(%a: i32, %b: i32) {
  %false = arith.constant false
  cf.cond_br %false, ^loop(%a : i32), ^loop(%b : i32) {hint.uniform = array<index: 1, 2>, note}
^loop(%x: i32):
  %y = "x.next"(%x) : (i32) -> i32
  cf.br ^loop(%y : i32)
}

// CHECK-LABEL: @index_lists
// CHECK:       tensor.extract_slice %arg0[1] [2] [%arg1] {hint.uniform = array<index: 1>}
func.func @index_lists(%t: tensor<?xf32>, %s: index) -> tensor<2xf32> {
  %one = arith.constant 1 : index
  %r = tensor.extract_slice %t[%one] [2] [%s] {hint.uniform = array<index: 1, 2>} : tensor<?xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}
