// RUN: dsp-opt %s --deduce-target-env | FileCheck %s
// RUN: dsp-opt %s --check-target-env --verify-diagnostics

// CHECK: module attributes {dsp.target_env = #dsp.target_env<v1, [mac], [tables]>}
dsp.chain @voice {
  %0 = dsp.input 0 : !dsp.signal<8>
  // expected-error@below {{'dsp.gain' op needs capability multiply}}
  %1 = dsp.gain %0 by 0.5 : !dsp.signal<8>
  // expected-error@below {{needs capability mac}}
  // expected-error@below {{needs version v2 or later, or extension tables for blackman in attribute 'window'}}
  %2 = dsp.fir %1 taps [0.5, 0.5] window blackman : !dsp.signal<8>
  dsp.output %2 : !dsp.signal<8>
}
