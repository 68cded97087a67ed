// RUN: tenon-opt %s --allow-unregistered-dialect -o %t
// RUN: tenon-opt %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | tenon-opt --allow-unregistered-dialect | diff %t -
// RUN: FileCheck %s --input-file %t
// RUN: %if mlir %{ mlir-opt %s --allow-unregistered-dialect | diff %t - %}
// RUN: %if mlir %{ mlir-opt %s --allow-unregistered-dialect --mlir-print-op-generic -o %t.generic %}
// RUN: %if mlir %{ tenon-opt %s --allow-unregistered-dialect --mlir-print-op-generic | diff %t.generic - %}

!pair = vector<2xi8>
#seven = 7 : i8

// CHECK: "t.types"() : () -> (i0, si7, ui128, index, none, bf16, f16, f32, f64, vector<2xi8>)
"t.types"() : () -> (i0, si7, ui128, index, none, bf16, f16, f32, f64, !pair)
// CHECK: (tensor<0x?xf32>, tensor<*xi1>, tensor<i1, "code">, vector<2x[4]xf16>)
"t.shapes"() : () -> (tensor<0x?xf32>, tensor<*xi1>, tensor<i1, "code">, vector<2x[4]xf16>)
// CHECK: (memref<4x?xf32, strided<[?, -1], offset: 2>, 3>, memref<*xi8>)
"t.memory"() : () -> (memref<4 x ? x f32, strided<[?, -1], offset: 2>, 3>, memref<*xi8, 0>)
// CHECK: (() -> (() -> ()), !t.box<"a>", (i1) -> i1>, !t<"text">)
"t.others"() : () -> (() -> (() -> ()), !t.box<"a>", (i1) -> i1>, !t<"text">)

// CHECK: [1, 7 : i8, -1 : i8, 255 : ui8, true, 16 : index, 18446744073709551616 : i80]
"t.integers"() {v = [1, #seven, 255 : i8, 255 : ui8, -1 : i1, 0x10 : index, 18446744073709551616 : i80]} : () -> ()
// CHECK: [2.000000e+00, 1.000000e-01 : f32, 3.14159265358979, 0x7FC00000 : f32, -0.000000e+00 : f16]
"t.floats"() {v = [2., 0.1 : f32, 3.14159265358979, 0x7FC00000 : f32, -0.0 : f16]} : () -> ()
// CHECK: {a = "tab\09\22\C3\A9", "b c" = @x::@"y z", d, e = {}, f = #t.tag : i32}
"t.rest"() {d = unit, "b c" = @x::@"y z", a = "tab\t\"é", e = {}, f = #t.tag : i32} : () -> ()
// CHECK: [array<i1: true, false>, array<i8>, array<i64: -1>, array<f32: 5.000000e-01>]
"t.dense"() <{v = [array<i1: true, false>, array<i8>, array<i64: -1>, array<f32: 0.5>]}> : () -> ()

// CHECK: func.func private @two(i32 {t.in}) -> (i32 {t.out}, f32) attributes {t.kept}
func.func private @two(i32 {t.in}) -> (i32 {t.out}, f32) attributes {t.kept}

// CHECK-LABEL: func.func @body(%arg0: i32, %arg1: f32) -> i32 {
func.func @body(%n: i32, %x: f32) -> i32 {
  // CHECK: %c1_i32 = arith.constant 1 : i32
  // CHECK: %c1_i32_0 = arith.constant 1 : i32
  %one = arith.constant 1 : i32
  %again = arith.constant 1 : i32
  // CHECK: %4:2 = call @two(%arg0)
  %a, %b = func.call @two(%n) : (i32) -> (i32, f32)
  // CHECK: arith.addf %4#1, %arg1 fastmath<nnan,ninf> : f32
  %sum = arith.addf %b, %x fastmath<ninf,nnan> : f32
  %less = arith.cmpf olt, %sum, %x fastmath<fast> : f32
  cf.br ^loop(%a : i32)
// CHECK: ^bb1: // pred: ^bb2
^exit:
  cf.assert %less, "less"
  return %next : i32
// CHECK: ^bb2(%7: i32): // 2 preds: ^bb0, ^bb2
^loop(%i: i32):
  %next = arith.subi %i, %one overflow<nsw, nuw> : i32
  %done = arith.cmpi sle, %next, %again : i32
  cf.cond_br %done, ^exit, ^loop(%next : i32)
}
