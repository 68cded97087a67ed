// DEFINE: %{check} = %s --check-target-env --split-input-file --verify-diagnostics
// RUN: rover-thin-opt %{check}
// RUN: %if mlir %{ rover-mlir-opt %{check} %}
// RUN: rover-thin-test
// RUN: %if mlir %{ rover-mlir-test %}

// Laser implies Camera, which implies Power.
module attributes {rover.target_env = #rover.target_env<Mk2, [Laser, Arm], [Mast]>} {
  rover.zap
  rover.wake
  rover.dig
  rover.snap <Red>
  rover.drive Climb
}

// -----

// expected-note@below {{the target is set here}}
module attributes {rover.target_env = #rover.target_env<Mk1, [Scoop], []>} {
  // expected-error@below {{'rover.dig' op needs version Mk2 or later, or extension Kit}}
  rover.dig
  // expected-error@below {{'rover.drive' op needs version Mk3 or later for Fast in attribute 'gear'}}
  rover.drive Fast
  // expected-error@below {{'rover.snap' op needs capability Camera for Blue in attribute 'right'}}
  // expected-error@below {{'rover.snap' op needs extension Kit for Blue in attribute 'right'}}
  rover.snap <Dark>, <Blue>
  // expected-error@below {{'rover.make' op needs capability Wide for type 'i64'}}
  // expected-error@below {{'rover.make' op needs capability Camera for Red in type '!rover.crate<tensor<2xi64>, Red>'}}
  %0 = rover.make : !rover.crate<tensor<2xi64>, Red>
  // A type is reported once.
  %1 = rover.make : i64
  // expected-error@below {{'rover.idle' op needs capability Camera for Red in attribute 'note'}}
  rover.idle {note = [{a = #rover.filter<Red>}]}
  // expected-error@below {{'rover.wake' op needs capability Power}}
  rover.wake
  rover.crank
}

// -----

// The closest target counts.
module attributes {rover.target_env = #rover.target_env<Mk1, [Wide], []>} {
  %0 = rover.make : i64
  // expected-note@below {{the target is set here}}
  module attributes {rover.target_env = #rover.target_env<Mk3, [], []>} {
    rover.drive Fast
    // expected-error@below {{'rover.crank' op needs version Mk1 or earlier}}
    rover.crank
    // expected-error@below {{needs capability Wide for type 'i64'}}
    %1 = rover.make : i64
  }
  module {
    rover.crank
  }
}

// -----

// expected-error@below {{has a target with capability Laser, which needs version Mk3 or later, or extension Mast}}
module attributes {rover.target_env = #rover.target_env<Mk2, [Laser], []>} {
}

// -----

rover.idle
// expected-error@below {{'rover.wake' op needs capability Power, but no op around it has a 'rover.target_env'}}
rover.wake

// -----

// expected-error@below {{attribute 'rover.target_env' must be a #rover.target_env}}
module attributes {rover.target_env = 3} {
  rover.idle
}
