// The shapes that other regions allow are errors in a CFG.
// RUN: tenon-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{operand #1 does not dominate this use}}
// expected-note @below {{operand defined here (op in the same block)}}
func.func @f(%x: i32) { %a = arith.addi %x, %b : i32 %b = arith.addi %a, %x : i32 return }

// -----

// expected-error @below {{operation with block successors must terminate its parent block}}
func.func @f(%x: i32) { "t.send"()[^a] : () -> () return ^a: return }

// -----

// expected-error @below {{block with no terminator, has 'arith.constant'}}
func.func @f() { arith.constant 1 ^b: arith.constant 2 ^c: arith.constant 3 }

// -----

// expected-error @below {{operand #0 does not dominate this use}}
// expected-note @below {{operand defined here}}
func.func @f(%x: i32) { flow.graph { "t.use"(%late) : (i32) -> () } %late = arith.addi %x, %x : i32 return }

// -----

// expected-error @below {{operand #0 does not dominate this use}}
// expected-note @below {{operand defined here}}
func.func @f(%x: i32) { %own = flow.graph -> i32 { flow.fetch %own : i32 } return }

// -----

// expected-error @below {{operand #0 is not visible here}}
// expected-note @below {{operand defined here}}
flow.stream { %a = arith.constant 1 ^b: arith.addi %a, %a : i64 }

// -----

// expected-error @below {{operand #0 is not visible here}}
// expected-note @below {{operand defined here}}
flow.stream { flow.sequence { "t.use"(%a) : (i64) -> () flow.yield } %a = arith.constant 1 }

// -----

// expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
flow.stream { flow.send ^b ^b(%v: i1): }

// -----

// expected-error @below {{needs one flow.fetch, but has 0}}
flow.graph -> i1 {}

// -----

// expected-error @below {{must have the result types of its graph}}
flow.graph -> i1 { flow.fetch }
