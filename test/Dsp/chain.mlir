// RUN: dsp-opt %s --mlir-print-op-generic | dsp-opt | FileCheck %s
// RUN: dsp-opt %s --canonicalize --cse | FileCheck %s --check-prefix=SIMPLE
// RUN: %if mlir %{ dsp-opt %s --mlir-print-op-generic | dsp-opt-mlir | FileCheck %s %}
// RUN: %if mlir %{ dsp-opt-mlir %s --mlir-print-op-generic | dsp-opt | FileCheck %s %}
// RUN: %if mlir %{ dsp-opt-mlir %s --canonicalize --cse | FileCheck %s --check-prefix=SIMPLE %}

// CHECK: dsp.chain @echo within 64 {
// CHECK-NEXT: %0 = dsp.input 1 : !dsp.signal<8>
// CHECK-NEXT: %1 = dsp.gain %0 by 5.000000e-01 : !dsp.signal<8>
// CHECK: dsp.fir %2 taps [1.000000e+00, 2.000000e+00] window hann : !dsp.signal<8>
// CHECK: dsp.output %5 : !dsp.signal<8>

// SIMPLE: dsp.chain @echo
// SIMPLE-NEXT: %0 = dsp.input 1
// SIMPLE-NEXT: %1 = dsp.fir %0
// SIMPLE-NEXT: %2 = dsp.mix %1, %1
// SIMPLE-NEXT: dsp.output %2
dsp.chain @echo within 64 {
  %in = dsp.input 1 : !dsp.signal<8>
  %half = dsp.gain %in by 0.5 : !dsp.signal<8>
  %whole = dsp.gain %half by 2.0 : !dsp.signal<8>
  %left = dsp.fir %whole taps [1.0, 2.0] window hann : !dsp.signal<8>
  %right = dsp.fir %in taps [1.0, 2.0] window hann : !dsp.signal<8>
  %both = dsp.mix %left, %right : !dsp.signal<8>
  dsp.output %both : !dsp.signal<8>
}

// CHECK: dsp.chain @silent {
// CHECK-NEXT: }
dsp.chain @silent {}
