// RUN: tenon-opt %s --canonicalize | FileCheck %s
// RUN: %if mlir %{ mlir-opt %s --canonicalize | FileCheck %s %}

// CHECK-LABEL: @integers
// CHECK-NEXT: %[[C:.*]] = arith.constant 5 : i8
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %arg0, %[[C]] : i8
// CHECK-NEXT: return %[[SUM]], %arg0
func.func @integers(%x: i8) -> (i8, i8) {
  %big = arith.constant 127 : i8
  %two = arith.constant 2 : i8
  %one = arith.muli %big, %big : i8
  %three = arith.addi %one, %two : i8
  %a = arith.addi %two, %x overflow<nsw> : i8
  %b = arith.addi %a, %three : i8
  %same = arith.muli %x, %one : i8
  return %b, %same : i8, i8
}

// Adding a positive zero would change a negative one.
// CHECK-LABEL: @floats
// CHECK-DAG: %[[ZERO:.*]] = arith.constant 0.0
// CHECK-DAG: %[[TRUE:.*]] = arith.constant true
// CHECK: %[[SUM:.*]] = arith.addf %arg0, %[[ZERO]]
// CHECK-NEXT: return %arg0, %[[SUM]], %[[TRUE]]
func.func @floats(%x: f32) -> (f32, f32, i1) {
  %zero = arith.constant 0.0 : f32
  %minus = arith.negf %zero : f32
  %nan = arith.divf %zero, %zero : f32
  %a = arith.addf %x, %minus : f32
  %b = arith.addf %x, %zero : f32
  %c = arith.cmpf une, %nan, %zero : f32
  return %a, %b, %c : f32, f32, i1
}

// CHECK-LABEL: @branches
// CHECK-NEXT: return %arg0
func.func @branches(%x: i32, %y: i32) -> i32 {
  %yes = arith.cmpi sle, %x, %x : i32
  cf.assert %yes, "always"
  cf.cond_br %yes, ^then, ^else
^then:
  %picked = arith.select %yes, %x, %y : i32
  cf.br ^end(%picked : i32)
^else:
  cf.br ^end(%y : i32)
^end(%result: i32):
  return %result : i32
}

// CHECK-LABEL: @dead_loop_value
// CHECK-NOT: arith.muli
// CHECK: ^bb1:
// CHECK-NOT: arith.muli
func.func @dead_loop_value(%x: i32, %again: i1) {
  cf.br ^loop(%x : i32)
^loop(%unused: i32):
  %next = arith.muli %unused, %x : i32
  "cf.assert"(%again) <{msg = "kept"}> : (i1) -> ()
  cf.cond_br %again, ^loop(%next : i32), ^end
^end:
  return
}
