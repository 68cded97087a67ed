// RUN: dsp-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir %{ dsp-opt-mlir %s --split-input-file --verify-diagnostics %}

// expected-error @below {{a signal needs at least one sample}}
dsp.input 0 : !dsp.signal<0>

// -----

// expected-error @below {{attribute 'channel' failed to satisfy constraint: 32-bit signless integer attribute whose value is non-negative}}
dsp.input -1 : !dsp.signal<1>

// -----

// expected-error @below {{result #0 must be a block of samples, but got 'f32'}}
"dsp.input"() <{channel = 0 : i32}> : () -> f32

// -----

// expected-error @below {{needs between 1 and 2 taps}}
dsp.chain @c { %s = dsp.input 0 : !dsp.signal<2> dsp.fir %s taps [1., 1., 1.] : !dsp.signal<2> }

// -----

// expected-error @below {{expected string or keyword containing one of the following enum values for attribute 'window' [flat, hann, blackman]}}
dsp.chain @c { %s = dsp.input 0 : !dsp.signal<2> dsp.fir %s taps [1.] window oval : !dsp.signal<2> }

// -----

// expected-error @below {{takes 32 cycles, but has only 31}}
dsp.chain @c within 31 { %s = dsp.input 0 : !dsp.signal<8> %t = dsp.mix %s, %s : !dsp.signal<8> dsp.fir %t taps [1., 1.] : !dsp.signal<8> }

// -----

// expected-error @below {{expects parent op 'dsp.chain'}}
dsp.output
