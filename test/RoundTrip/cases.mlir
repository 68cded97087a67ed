// RUN: cases-thin < %s | FileCheck %s --implicit-check-not DIFFERS --implicit-check-not error:
// RUN: %if mlir %{ cases-mlir < %s | FileCheck %s --implicit-check-not DIFFERS --implicit-check-not error: %}

%i = "t.make"() : () -> i32

// CHECK: cases.keywords "a" 1 %0 2 {register}
cases.keywords "a" 1 %i 2 {register}
// CHECK-NEXT: = cases.locals %0 %0 %0 1 "b"
%l = cases.locals %i %i %i 1 "b"
// CHECK-NEXT: = cases.sum %0, %0 : i32, i32
%s = cases.sum %i, %i : i32, i32

// CHECK-NEXT: cases.bare{{$}}
// CHECK-NEXT: "t.next"
// CHECK-NEXT: cases.bare unit
"cases.bare"() : () -> ()
"t.next"() : () -> ()
"cases.bare"() <{flag}> : () -> ()

// CHECK-NEXT: cases.bounds 1, max 9
"cases.bounds"() <{start = 1 : i32, max = 9 : i32}> : () -> ()

// CHECK-NEXT: cases.lists %0, %0, 2 : i32, i32, f32
// CHECK-NEXT: cases.lists , 0 : , f32
%a = "cases.lists"(%i, %i) <{size = 2 : i32}> : (i32, i32) -> f32
%b = "cases.lists"() <{size = 0 : i32}> : () -> f32

// CHECK-NEXT: cases.all
// CHECK-NEXT: = cases.deal {{.*}}array<i32: 0, 1>}> : i32
// CHECK-NEXT: cases.deal {{.*}}array<i32: 0, 0>}> :
"cases.all"() : () -> ()
%d = "cases.deal"() <{resultSegmentSizes = array<i32: 0, 1>}> : () -> i32
"cases.deal"() <{resultSegmentSizes = array<i32: 0, 0>}> : () -> ()

// What a format cannot express is printed in the generic form.
// CHECK-NEXT: cases.align to 8 + 2
// CHECK-NEXT: "cases.align"() <{to = 8 : i32}>
// CHECK-NEXT: "cases.align"() <{offset = 2 : i32}>
"cases.align"() <{to = 8 : i32, offset = 2 : i32}> : () -> ()
"cases.align"() <{to = 8 : i32}> : () -> ()
"cases.align"() <{offset = 2 : i32}> : () -> ()
// CHECK-NEXT: cases.gap, %0
// CHECK-NEXT: "cases.gap"(%0)
"cases.gap"(%i) <{operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> ()
"cases.gap"(%i) <{operandSegmentSizes = array<i32: 0, 1>}> : (i32) -> ()
// The text implies one result, so it cannot stand for two.
// CHECK: = cases.copies %0 : i32
// CHECK-NEXT: :2 = "cases.copies"(%0) : (i32) -> (i32, i32)
%copy = cases.copies %i : i32
%copies:2 = "cases.copies"(%i) : (i32) -> (i32, i32)

// CHECK: // reads back

// -----

// CHECK: error: 'cases.text' op operand #0 must be a "share" ≥ {0} of $_self in D:\, but got 'i32'
%i = "t.make"() : () -> i32
"cases.text"(%i) : (i32) -> ()

// -----

// CHECK: error: 'cases.choose' op attribute 'at' failed to satisfy constraint: {{.*}} naming an operand
%i = "t.make"() : () -> i32
"cases.choose"(%i, %i, %i) <{at = 2}> : (i32, i32, i32) -> ()
"cases.choose"(%i, %i) <{at = 2}> : (i32, i32) -> ()

// -----

// CHECK: error: 'cases.zip' op requires its 2 variable-length operand groups to have the same size
%i = "t.make"() : () -> i32
"cases.zip"(%i, %i, %i) : (i32, i32, i32) -> ()

// -----

// CHECK: error: 'cases.jump' op successor #0 {{.*}}to{{.*}} failed to verify constraint: a block without arguments
"t.wrap"() ({
  "cases.jump"()[^plain] : () -> ()
^plain:
  "cases.jump"()[^other] : () -> ()
^other(%x: i32):
  "t.end"() : () -> ()
}) : () -> ()
