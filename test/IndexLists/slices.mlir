// RUN: tenon-opt %s --canonicalize | FileCheck %s
// RUN: tenon-opt %s --canonicalize > %t
// RUN: %if mlir %{ mlir-opt %t | diff - %t %}
// RUN: tenon-opt %s --mlir-print-op-generic > %t.generic
// RUN: %if mlir %{ mlir-opt %s --mlir-print-op-generic | diff - %t.generic %}

// CHECK-LABEL: @tensors
// CHECK-NEXT:  %[[PART:.*]] = tensor.extract_slice %arg0[2, %arg1] [1, 2] [1, 1] : tensor<8x8xf32> to tensor<2xf32>
// CHECK-NEXT:  tensor.insert_slice %[[PART]] into %arg0[0, 0] [2, 1] [2, 1] : tensor<2xf32> into tensor<8x8xf32>
func.func @tensors(%t: tensor<8x8xf32>, %n: index) -> tensor<8x8xf32> {
  %two = arith.constant 2 : index
  %part = tensor.extract_slice %t[%two, %n] [1, %two] [1, 1] : tensor<8x8xf32> to tensor<?xf32>
  %r = tensor.insert_slice %part into %t[0, 0] [%two, 1] [%two, 1] : tensor<?xf32> into tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}

// CHECK-LABEL: @wrong_at_run_time
// CHECK:       tensor.extract_slice %arg0[0] [%c-1] [1]
// CHECK-NEXT:  tensor.extract_slice %arg0[0] [%c9] [1]
func.func @wrong_at_run_time(%t: tensor<8xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %negative = arith.constant -1 : index
  %nine = arith.constant 9 : index
  %a = tensor.extract_slice %t[0] [%negative] [1] : tensor<8xf32> to tensor<?xf32>
  %b = tensor.extract_slice %t[0] [%nine] [1] : tensor<8xf32> to tensor<?xf32>
  return %a, %b : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: @subview
// CHECK-NEXT:  %[[VIEW:.*]] = memref.subview %arg0[2, 1] [2, 1] [2, 1] : memref<8x8xf32> to memref<2xf32, strided<[16], offset: 17>>
// CHECK-NEXT:  memref.cast %[[VIEW]]
func.func @subview(%m: memref<8x8xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
  %two = arith.constant 2 : index
  %r = memref.subview %m[%two, 1] [%two, 1] [%two, 1] : memref<8x8xf32> to memref<?xf32, strided<[?], offset: ?>>
  return %r : memref<?xf32, strided<[?], offset: ?>>
}

// CHECK-LABEL: @reinterpret
// CHECK-NEXT:  memref.reinterpret_cast %arg0 to offset: [0], sizes: [2, 8, %arg1], strides: [%arg1, %arg1, 1]
func.func @reinterpret(%m: memref<*xf32>, %n: index) -> memref<?x8x?xf32> {
  %two = arith.constant 2 : index
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%two, 8, %n], strides: [%n, %n, 1]
      : memref<*xf32> to memref<?x8x?xf32>
  return %r : memref<?x8x?xf32>
}
