// RUN: tenon-opt %s --split-input-file --verify-diagnostics | FileCheck %s
// RUN: structured-test

// CHECK: structured.matmul %arg0, %arg1 : (tensor<2x?xf32>, tensor<4x3xf32>) -> tensor<2x3xf32>
// CHECK: structured.max %0 {dimensions = array<i64: 1>} : (tensor<2x3xf32>) -> tensor<?xf32>
func.func @good(%a: tensor<2x?xf32>, %b: tensor<4x3xf32>) {
  %0 = structured.matmul %a, %b : (tensor<2x?xf32>, tensor<4x3xf32>) -> tensor<2x3xf32>
  %1 = structured.max %0 {dimensions = array<i64: 1>} : (tensor<2x3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @inner(%a: tensor<2x4xf32>) {
  // expected-error@below {{needs operand #1 to be like 'tensor<4x4xf32>', but it is 'tensor<2x4xf32>'}}
  %0 = structured.matmul %a, %a : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @element(%a: tensor<2xf32>) {
  // expected-error@below {{needs the result to be like 'tensor<2xf32>', but it is 'tensor<2xf64>'}}
  %0 = structured.exp %a : (tensor<2xf32>) -> tensor<2xf64>
  return
}

// -----

func.func @dimension(%a: tensor<2xf32>) {
  // expected-error@below {{needs dimensions of its operand, in ascending order}}
  %0 = structured.sum %a {dimensions = array<i64: 1>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}
