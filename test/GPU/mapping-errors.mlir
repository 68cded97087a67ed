// RUN: tenon-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --map-loops-to-gpu

%n = arith.constant 1 : index
// expected-error@below {{still has the attribute 'gpu.mapping' after 'map-loops-to-gpu', to which it belongs}}
scf.for %i = %n to %n step %n {} {gpu.mapping = "thread_x"}

// -----

gpu.module @m {
  gpu.func @k(%n: index) kernel {
    // expected-error@below {{carries values from round to round, so it cannot be mapped to "block_x"}}
    scf.for %i = %n to %n step %n iter_args(%a = %n) -> index { scf.yield %a : index } {gpu.mapping = "block_x"}
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%n: index) kernel {
    scf.for %i = %n to %n step %n {
      // expected-error@below {{is inside a loop that is also mapped to "block_x"}}
      scf.for %j = %n to %n step %n {} {gpu.mapping = "block_x"}
    } {gpu.mapping = "block_x"}
    gpu.return
  }
}
