// RUN: tenon-opt %s --canonicalize | FileCheck %s
// RUN: tenon-opt %s > %t
// RUN: %if mlir %{ mlir-opt %s | diff - %t %}
// RUN: %if mlir %{ tenon-opt %s --mlir-print-op-generic | mlir-opt | diff - %t %}

func.func private @tick()
func.func private @smooth(tensor<?xf32>) -> tensor<?xf32>

// CHECK-LABEL: @forwarded
// CHECK-NEXT:  scf.for %{{.*}} step %arg0 : i32 {
// CHECK-NEXT:    func.call @tick
// CHECK-NEXT:  } {someAttr = "someVal"}
// CHECK-NEXT:  return %arg1
func.func @forwarded(%n: i32, %start: f64) -> f64 {
  %end = scf.for %i = %n to %n step %n iter_args(%same = %start) -> f64 : i32 {
    func.call @tick() : () -> ()
    scf.yield %same : f64
  } {someAttr = "someVal"}
  return %end : f64
}

// No position moves, so a number is kept too.
// CHECK-LABEL: @casts
// CHECK-NEXT:  %[[END:.*]] = scf.for {{.*}} iter_args(%[[ROW:.*]] = %arg1) -> (tensor<6xf32>) {
// CHECK-NEXT:    %[[VAGUE:.*]] = tensor.cast %[[ROW]] : tensor<6xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[NEXT:.*]] = func.call @smooth(%[[VAGUE]])
// CHECK-NEXT:    %[[EXACT:.*]] = tensor.cast %[[NEXT]] : tensor<?xf32> to tensor<6xf32>
// CHECK-NEXT:    scf.yield %[[EXACT]]
// CHECK-NEXT:  } {number = 0 : i64, someAttr = "someVal"}
// CHECK-NEXT:  tensor.insert_slice %[[END]] into %arg2[3] [6] [1]
func.func @casts(%n: index, %row: tensor<6xf32>, %all: tensor<9xf32>) -> tensor<9xf32> {
  %vague = tensor.cast %row : tensor<6xf32> to tensor<?xf32>
  %end = scf.for %i = %n to %n step %n iter_args(%now = %vague) -> tensor<?xf32> {
    %next = func.call @smooth(%now) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  } {someAttr = "someVal", number = 0}
  %exact = tensor.cast %end : tensor<?xf32> to tensor<6xf32>
  %result = tensor.insert_slice %exact into %all[3] [6] [1] : tensor<6xf32> into tensor<9xf32>
  return %result : tensor<9xf32>
}

// CHECK-LABEL: @constant_condition
// CHECK-NEXT:  return %arg1
func.func @constant_condition(%a: f32, %b: f32) -> f32 {
  %false = arith.constant false
  scf.if %false {
    func.call @tick() : () -> ()
  }
  %r = scf.if %false -> f32 {
    scf.yield %a : f32
  } else {
    scf.yield %b : f32
  }
  return %r : f32
}
