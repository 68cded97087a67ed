// RUN: tenon-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{unregistered operation 'arith.frob' found in dialect ('arith')}}
"arith.frob"() : () -> ()

// -----

// expected-error @below {{expected 2 operands, but found 1}}
func.func @f(%x: i32, %c: i1) { "arith.addi"(%x) : (i32) -> i32 return }

// -----

// expected-error @below {{requires zero regions}}
func.func @f(%x: i32, %c: i1) { "func.return"() ({}) : () -> () }

// -----

// expected-error @below {{requires one result}}
func.func @f(%x: i32, %c: i1) { "arith.addi"(%x, %x) : (i32, i32) -> () return }

// -----

// expected-error @below {{requires 1 successor but found 0}}
func.func @f(%x: i32, %c: i1) { "cf.br"() : () -> () }

// -----

// expected-error @below {{requires the same type for all operands and results}}
func.func @f(%x: i32, %c: i1) { "arith.addi"(%x, %c) : (i32, i1) -> i32 return }

// -----

// expected-error @below {{operand #0 must be floating-point-like, but got 'i32'}}
func.func @f(%x: i32, %c: i1) { "arith.addf"(%x, %x) : (i32, i32) -> i32 return }

// -----

// expected-error @below {{operand count (1) does not match with the total size (2)}}
func.func @f(%x: i32, %c: i1) { "cf.cond_br"(%c)[^a, ^a] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1) -> () ^a: return }

// -----

// expected-error @below {{integer return type must be signless}}
func.func @f(%x: i32, %c: i1) { arith.constant 1 : si8 return }

// -----

// expected-error @below {{are cast incompatible}}
func.func @f(%x: i32, %c: i1) { arith.index_cast %x : i32 to i8 return }

// -----

// expected-error @below {{must be the last operation in the parent block}}
func.func @f(%x: i32, %c: i1) { return return }

// -----

// expected-error @below {{block with no terminator, has 'arith.constant'}}
func.func @f(%x: i32, %c: i1) { arith.constant true }

// -----

// expected-error @below {{empty block: expect at least a terminator}}
func.func @f(%x: i32, %c: i1) { return ^a: }

// -----

// expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
func.func @f(%x: i32, %c: i1) { cf.br ^a ^a(%y: i1): return }

// -----

// expected-error @below {{type mismatch for bb argument #0 of successor #0}}
func.func @f(%x: i32, %c: i1) { cf.br ^a(%x : i32) ^a(%y: i1): return }

// -----

// expected-error @below {{entry block of region may not have predecessors}}
func.func @f() { ^a: cf.br ^a }

// -----

// expected-error @below {{operand #0 does not dominate this use}}
// expected-note @below {{operand defined here}}
func.func @f(%x: i32, %c: i1) -> i32 { cf.cond_br %c, ^a, ^b ^a: %y = arith.addi %x, %x : i32 cf.br ^b ^b: return %y : i32 }

// -----

// expected-error @below {{operand #0 does not dominate this use}}
// expected-note @below {{operand defined here (not in a parent region)}}
"t.use"(%y) : (i1) -> () "t.hold"() ({ %y = arith.constant true }) : () -> ()

// -----

// expected-error @below {{using value defined outside the region}}
// expected-note @below {{required by region isolation constraints}}
%y = arith.constant true func.func @f() -> i1 { return %y : i1 }

// -----

// expected-error @below {{expects parent op 'func.func'}}
func.return

// -----

// expected-error @below {{has 1 operands, but enclosing function (@f) returns 0}}
func.func @f(%x: i32, %c: i1) { return %x : i32 }

// -----

// expected-error @below {{symbol declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error @below {{redefinition of symbol named 'f'}}
// expected-note @below {{see existing symbol definition here}}
func.func private @f() func.func private @f()

// -----

// expected-error @below {{'g' does not reference a valid function}}
func.func @f(%x: i32, %c: i1) { call @g() : () -> () return }

// -----

// expected-error @below {{operand type mismatch: expected operand type 'i32', but provided 'i1' for operand number 0}}
func.func @f(%x: i32, %c: i1) { call @f(%c, %c) : (i1, i1) -> () return }

// -----

// expected-error @below {{arguments may only have dialect attributes}}
func.func private @f(i1 {plain})

// -----

// expected-error @below {{can only contain attributes with dialect-prefixed names}}
module attributes {plain} {}

// -----

// expected-error @below {{entry block must have 1 arguments to match function signature}}
"func.func"() <{sym_name = "f", function_type = (i1) -> ()}> ({ func.return }) : () -> ()
