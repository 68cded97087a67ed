// RUN: tenon-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --lower-kernels
// REQUIRES: spirv

gpu.module @m {
  gpu.func @k() kernel {
    // expected-error@below {{has the index 4294967296, which does not fit the target's 32 bits}}
    arith.constant 4294967296 : index
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%n: index) kernel {
    // expected-error@below {{has no lowering to SPIR-V}}
    scf.for %i = %n to %n step %n {}
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k() kernel {
    // expected-error@below {{has no lowering to SPIR-V}}
    "x.op"() : () -> f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k() kernel {
    // expected-error@below {{has the type 'i7', which has no lowering to SPIR-V}}
    arith.constant 1 : i7
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error@below {{has the workgroup size 4294967297, which does not fit the target's 32 bits}}
  gpu.func @k() kernel attributes {workgroup_size = {x = 4294967297}} { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@below {{has an argument of type 'memref<f32>', but only scalars of 32 or 64 bits lower to SPIR-V}}
  gpu.func @k(%a: memref<f32>) kernel { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@below {{still has the attribute 'gpu.first_spec_id' after 'lower-kernels', to which it belongs}}
  gpu.func @k() attributes {gpu.first_spec_id = 3} { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@below {{must have one block to be lowered to SPIR-V}}
  gpu.func @k() kernel {
    cf.br ^end
  ^end:
    gpu.return
  }
}
