// RUN: tenon-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

gpu.module @m {
  // expected-error@below {{has a 'workgroup_size', so it must be a 'kernel'}}
  gpu.func @k() attributes {workgroup_size = {x = 1}} { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@below {{needs a positive integer for 'y' in its 'workgroup_size', but got 0}}
  gpu.func @k() kernel attributes {workgroup_size = {y = 0}} { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@below {{needs a positive integer for 'x'}}
  gpu.func @k() kernel attributes {workgroup_size = {x = "wide"}} { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@below {{has 'w' in its 'workgroup_size', which takes only 'x', 'y' and 'z'}}
  gpu.func @k() kernel attributes {workgroup_size = {w = 1}} { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@below {{expected void return type for kernel function}}
  gpu.func @k() -> f32 kernel { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@below {{returns (), but its function returns ('f32')}}
  gpu.func @k() -> f32 { gpu.return }
}

// -----

gpu.module @m {
  // expected-note@below {{the function is defined here}}
  gpu.func @k() kernel attributes {workgroup_size = {x = 1, y = 16}} { gpu.return }
}
%n = arith.constant 1 : index
// expected-error@below {{launches 1 threads in y, but the kernel's 'workgroup_size' has 16}}
gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)

// -----

gpu.module @m {
  // expected-note@below {{the function is defined here}}
  gpu.func @k() { gpu.return }
}
%n = arith.constant 1 : index
// expected-error@below {{launches a function that is no 'kernel'}}
gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)

// -----

gpu.module @m {
  // expected-note@below {{the function is defined here}}
  gpu.func @k(%a: f32) kernel { gpu.return }
}
%n = arith.constant 1 : index
// expected-error@below {{passes ('index'), but the kernel takes ('f32')}}
gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)

// -----

gpu.module @m {
  gpu.func @k() kernel { gpu.return }
}
%n = arith.constant 1 : index
// expected-error@below {{kernel function '@m::@other' is undefined}}
gpu.launch_func @m::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
