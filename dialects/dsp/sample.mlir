dsp.chain @voice within 400 {
  %mic = dsp.input 0 : !dsp.signal<64>
  %quiet = dsp.gain %mic by 0.5 : !dsp.signal<64>
  %level = dsp.gain %quiet by 2.0 : !dsp.signal<64>
  %smooth = dsp.fir %level taps [0.25, 0.5, 0.25] window hann : !dsp.signal<64>
  dsp.output %smooth : !dsp.signal<64>
}
