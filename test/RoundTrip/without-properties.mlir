// REQUIRES: mlir
// RUN: old-mlir < %s | FileCheck %s

// CHECK: old.sort[%{{.*}}, %{{.*}}] [%{{[^,]*}}] -> [] [f32]
// CHECK: // reads back
%i, %f = "t.make"() : () -> (i32, f32)
%r = "old.sort"(%i, %i, %f) {operandSegmentSizes = array<i32: 2, 1>, resultSegmentSizes = array<i32: 0, 1>}
    : (i32, i32, f32) -> f32

// -----

// CHECK: error: 'old.sort' op requires dense i32 array attribute 'operandSegmentSizes'
"old.sort"() {resultSegmentSizes = array<i32: 0, 0>} : () -> ()
