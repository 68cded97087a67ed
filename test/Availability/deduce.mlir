// DEFINE: %{deduce} = %s --deduce-target-env --check-target-env \
// DEFINE:   --split-input-file --verify-diagnostics | FileCheck %s
// RUN: rover-thin-opt %{deduce}
// RUN: %if mlir %{ rover-mlir-opt %{deduce} %}

// CHECK: module @plain attributes {rover.target_env = #rover.target_env<Mk1, [], []>}
module @plain {
  rover.idle
}

// -----

// The lowest version wins. Laser brings Power, and Mast is there for Laser.
// CHECK: module @implied {{.*}}<Mk2, [Laser], [Mast]>
module @implied {
  rover.wake
  rover.zap
}

// -----

// One capability serves both ops, and the version makes Kit needless.
// CHECK: module @shared {{.*}}<Mk2, [Scoop, Wide], []>
module @shared {
  rover.dig
  rover.drive Slow
  %0 = rover.make : !rover.crate<i64, Dark>
}

// -----

// A target that is there is the limit, and each one is narrowed on its own.
// CHECK: module @limited {{.*}}<Mk3, [Laser], []>
// CHECK: module @inner {{.*}}<Mk1, [Power], []>
module @limited attributes {rover.target_env = #rover.target_env<Mk3, [Laser, Arm], [Kit]>} {
  rover.zap
  module @inner attributes {rover.target_env = #rover.target_env<Mk3, [Camera], []>} {
    rover.wake
  }
}

// -----

// expected-note@below {{'rover.crank' needs version Mk1 or earlier}}
rover.crank
rover.dig
// expected-error@below {{'rover.drive' op needs version Mk3 or later for Fast in attribute 'gear', which conflicts with another requirement}}
rover.drive Fast

// -----

// expected-note@below {{'rover.zap' needs capability Laser}}
// expected-note@below {{capability Laser needs version Mk3 or later, or extension Mast}}
rover.zap
// expected-error@below {{'rover.crank' op needs version Mk1 or earlier, which conflicts}}
rover.crank

// -----

// expected-note@below {{the target that is set here is the limit}}
module attributes {rover.target_env = #rover.target_env<Mk3, [Arm], []>} {
  // expected-error@below {{'rover.wake' op needs capability Power}}
  rover.wake
}
