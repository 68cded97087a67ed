// DEFINE: %{fold} = %s --canonicalize --split-input-file --verify-diagnostics
// RUN: crop-thin-opt %{fold} | FileCheck %s
// RUN: crop-thin-opt %{fold} --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: crop-thin-test
// RUN: %if mlir %{ crop-mlir-opt %{fold} | FileCheck %s %}
// RUN: %if mlir %{ crop-mlir-opt %{fold} --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC %}
// RUN: %if mlir %{ crop-mlir-test %}

// CHECK:      %[[MARKER:.*]] = crop.constant -9223372036854775808 : index
// CHECK-NEXT: %[[AREA:.*]] = crop.window [] by []
// CHECK-NEXT: crop.window [2, 2, %[[AREA]], %[[MARKER]]] by [-128, -1]
// GENERIC:    <{operandSegmentSizes = array<i32: 2, 0>, static_shifts = array<i64: -128, -1>,
// GENERIC-SAME: static_sizes = array<i64: 2, 2, -9223372036854775808, -9223372036854775808>}>
%marker = crop.constant -9223372036854775808 : index
%two = crop.constant 2 : index
%byte = crop.constant 255 : i8
%area = crop.window [] by []
crop.window [%two, 2, %area, %marker] by [-128, %byte]

// -----

// expected-error@below {{-9223372036854775808 is reserved to mark a dynamic element}}
crop.window [-9223372036854775808] by []

// -----

// expected-error@below {{integer value too large}}
crop.window [9223372036854775808] by []

// -----

// expected-error@below {{expected SSA value or integer}}
crop.window [wide] by []

// -----

// expected-error@below {{has 128 in 'shifts', which does not fit the 8 bits of 'i8'}}
crop.window [] by [128]

// -----

// expected-error@below {{expected 1 dynamic values in 'sizes', but got 0}}
"crop.window"() <{operandSegmentSizes = array<i32: 0, 0>, static_shifts = array<i64>,
                  static_sizes = array<i64: -9223372036854775808>}> : () -> index
