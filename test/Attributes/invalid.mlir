// RUN: tenon-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error@below {{has the attribute 'hint.unrol', which dialect 'hint' does not declare; did you mean 'hint.unroll'?}}
"x.op"() {hint.unrol = 2} : () -> ()

// -----

// expected-error@below {{attribute 'hint.unroll' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive}}
"x.op"() {hint.unroll = 0} : () -> ()

// -----

// expected-error@below {{holds 0 : i64, which names no iter_arg; the op has 0}}
"x.op"() {hint.accumulator = 0} : () -> ()

// -----

// expected-error@below {{holds -1 : index, which names no operand}}
"x.op"() {hint.uniform = array<index: -1>} : () -> ()

// -----

// expected-error@below {{holds int<2>, which names no region}}
"x.op"() {hint.likely = int<2>} : () -> ()

// -----

// expected-error@below {{needs one element for each iter_arg, of which the op has 0}}
"x.op"() {hint.names = ["a"]} : () -> ()

// -----

"x.op"() {hint.tile = array<index: 1, 2>, hint.version = [1, 0]} : () -> ()
// expected-error@below {{index dense array attribute with at least 2 elements}}
"x.op"() {hint.tile = array<index: 4>} : () -> ()

// -----

// expected-error@below {{with only elements whose value is positive}}
"x.op"() {hint.tile = array<index: 4, 0>} : () -> ()

// -----

// expected-error@below {{integer array attribute with at least 2 elements}}
"x.op"() {hint.version = [1]} : () -> ()

// -----

// expected-error@below {{with an element 0 whose value is 1}}
"x.op"() {hint.version = [2, 0]} : () -> ()

// -----

%n = arith.constant 1 : index
scf.for %i = %n to %n step %n {
  // expected-error@below {{yields ('index'), but its 'scf.for' has the results ()}}
  scf.yield %n : index
}

// -----

%n = arith.constant 1 : index
// expected-error@below {{mismatch in number of loop-carried values and defined values}}
scf.for %i = %n to %n step %n iter_args(%a = %n) -> (index, index) {}

// -----

%n = arith.constant 1 : index
// expected-error@below {{needs an initial value of the type of each result}}
"scf.for"(%n, %n, %n, %n) ({ scf.yield }) : (index, index, index, index) -> ()

// -----

%n = arith.constant 1 : index
// expected-error@below {{needs a body whose arguments have the type of the bounds}}
"scf.for"(%n, %n, %n) ({ scf.yield }) : (index, index, index) -> ()

// -----

%c = arith.constant true
// expected-error@below {{must have an else block if defining values}}
%r = scf.if %c -> i1 { scf.yield %c : i1 }

// -----

// expected-error@below {{has the attribute 'hint.tiles', which dialect 'hint' does not declare}}
func.func private @f(f32 {hint.tiles})
