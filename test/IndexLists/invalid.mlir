// RUN: tenon-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%t: tensor<8xf32>, %n: index) {
  // expected-error@below {{expected 1 offset values, got 2}}
  tensor.extract_slice %t[0, 0] [1] [1] : tensor<8xf32> to tensor<1xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %n: index) {
  // expected-error@below {{expected sizes to be non-negative, but got -1}}
  tensor.extract_slice %t[0] [-1] [1] : tensor<8xf32> to tensor<1xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %n: index) {
  // expected-error@below {{slice along dimension 0 runs out-of-bounds}}
  tensor.insert_slice %t into %t[0] [8] [9223372036854775807] : tensor<8xf32> into tensor<8xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %n: index) {
  // expected-error@below {{expected type to be 'tensor<?xf32>' or a rank-reduced version, but got 'tensor<2xf32>'}}
  tensor.extract_slice %t[0] [%n] [1] : tensor<8xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %n: index) {
  // expected-error@below {{are cast incompatible}}
  tensor.cast %t : tensor<8xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: memref<8xf32>, %n: index) {
  // expected-error@below {{are cast incompatible}}
  memref.cast %t : memref<8xf32> to memref<8xf32, strided<[2]>>
  return
}

// -----

func.func @f(%t: memref<8xf32>, %n: index) {
  // expected-error@below {{expected result type to be 'memref<2xf32, strided<[3], offset: 1>>'}}
  memref.subview %t[1] [2] [3] : memref<8xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%t: memref<8xf32>, %n: index) {
  // expected-error@below {{needs one offset, and sizes and strides, that agree with 'memref<8xf32>'}}
  memref.reinterpret_cast %t to offset: [0], sizes: [4], strides: [1] : memref<8xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%t: memref<8xf32>, %n: index) {
  // expected-error@below {{cannot change the element type or the memory space}}
  memref.reinterpret_cast %t to offset: [0], sizes: [8], strides: [1] : memref<8xf32> to memref<8xi32>
  return
}

// -----

// expected-note@below {{the index width is set here}}
module attributes {builtin.index_width = 32} {
  // expected-error@below {{has the index 2147483648, which does not fit the target's 32 bits}}
  arith.constant 2147483648 : index
}

// -----

// expected-note@below {{the index width is set here}}
module attributes {builtin.index_width = 32} {
  // expected-error@below {{has the index -2147483649, which does not fit}}
  "x.op"() {a = [array<index: 2147483647, -2147483649>], b = int<4294967296>} : () -> ()
}

// -----

module attributes {builtin.index_width = 32} {
  %t = "x.op"() : () -> tensor<?xf32>
  // expected-error@below {{has 4294967296 in 'offsets', which does not fit the 32 bits of 'index'}}
  tensor.extract_slice %t[4294967296] [1] [1] : tensor<?xf32> to tensor<1xf32>
}

// -----

// expected-error@below {{integer constant out of range}}
"x.op"() {a = int<9223372036854775808>} : () -> ()

// -----

// expected-error@below {{attribute 'builtin.index_width' failed to satisfy constraint: integer from 8 to 64}}
module attributes {builtin.index_width = 0} {}
