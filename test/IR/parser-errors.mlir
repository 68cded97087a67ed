// RUN: tenon-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{integer constant out of range for attribute}}
"t.a"() {v = 256 : i8} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"t.a"() {v = 128 : si8} : () -> ()

// -----

// expected-error @below {{negative integer literal not valid for unsigned integer type}}
"t.a"() {v = -1 : ui8} : () -> ()

// -----

// expected-error @below {{unexpected decimal integer literal for a floating point value}}
"t.a"() {v = 1 : f32} : () -> ()

// -----

// expected-error @below {{hexadecimal float constant out of range for type}}
"t.a"() {v = 0x10000 : f16} : () -> ()

// -----

// expected-error @below {{floating point value not valid for specified type}}
"t.a"() {v = 1.0 : i32} : () -> ()

// -----

// expected-error @below {{integer literal not valid for specified type}}
"t.a"() {v = 1 : none} : () -> ()

// -----

// expected-error @below {{expected '"' in string literal}}
"t.a"() {v = "open} : () -> ()

// -----

// expected-error @below {{unknown escape in string literal}}
"t.a"() {v = "\q"} : () -> ()

// -----

// expected-error @below {{the thin IR has no 'dense' attribute}}
"t.a"() {v = dense<1> : tensor<i1>} : () -> ()

// -----

// expected-error @below {{undefined symbol alias id 'nowhere'}}
"t.a"() {v = #nowhere} : () -> ()

// -----

// expected-error @below {{duplicate key 'v' in dictionary attribute}}
"t.a"() {v = 1, v = 2} : () -> ()

// -----

// expected-error @below {{expected an integer or float type of whole bytes}}
"t.a"() {v = array<i3: 1>} : () -> ()

// -----

// expected-error @below {{expected nested symbol reference identifier}}
"t.a"() {v = @a::b} : () -> ()

// -----

// expected-error @below {{expected '}' in attribute dictionary}}
"t.a"() {v = #arith.overflow<nsw>>} : () -> ()

// -----

// expected-error @below {{this number is reserved to mean '?'}}
"t.a"() {v = strided<[-9223372036854775808]>} : () -> ()

// -----

// expected-error @below {{unexpected character}}
"t.a"() {v = `} : () -> ()

// -----

// expected-error @below {{integer bitwidth is limited to 65536 bits}}
"t.a"() : () -> i65537

// -----

// expected-error @below {{expected 'x' in dimension list}}
"t.a"() : () -> tensor<2f32>

// -----

// expected-error @below {{invalid tensor element type}}
"t.a"() : () -> tensor<2xtensor<i1>>

// -----

// expected-error @below {{vector types must have positive constant sizes}}
"t.a"() : () -> vector<0xi1>

// -----

// expected-error @below {{expected one layout, with the number of strides to match the rank}}
"t.a"() : () -> memref<2xi1, strided<[]>>

// -----

// expected-error @below {{invalid dimension}}
"t.a"() : () -> tensor<99999999999999999999xi1>

// -----

// expected-error @below {{unbalanced '<' character}}
"t.a"() : () -> !t.box<(>

// -----

// expected-error @below {{dialect 'func' provides no type parsing hook}}
"t.a"() : () -> !func.thing

// -----

// expected-error @below {{dialect 'dsp' does not read `signal<1> 2` as a whole}}
"t.a"() : () -> !dsp<signal<1> 2>

// -----

// expected-error @below {{expected non-function type}}
"t.a"() : () -> int

// -----

// expected-error @below {{redefinition of type alias id 'a'}}
!a = i1 !a = i1

// -----

// expected-error @below {{attribute names with a '.' are reserved}}
#a.b = 1

// -----

// expected-error @below {{expected location instance}}
"t.a"() : () -> () loc(1)

// -----

// expected-error @below {{cannot name an operation with no results}}
%a = "t.a"() : () -> ()

// -----

// expected-error @below {{operation defines 1 results but was provided 2 to bind}}
%a:2 = "t.a"() : () -> i1

// -----

// expected-error @below {{use of undeclared SSA value name}}
"t.a"(%a) : (i1) -> ()

// -----

// expected-error @below {{expected 1 operand type but had 0}}
"t.a"(%a) : () -> ()

// -----

// expected-error @below {{redefinition of SSA value '%x'}}
// expected-note @below {{previously defined here}}
func.func @f(%x: i32, %c: i1) { %x = arith.constant true }

// -----

// expected-error @below {{use of value '%c' expects different type than prior uses: 'i32' vs 'i1'}}
// expected-note @below {{prior use here}}
func.func @f(%x: i32, %c: i1) { arith.addi %c, %c : i32 }

// -----

// expected-error @below {{definition of SSA value '%a#0' has type 'i8'}}
// expected-note @below {{previously used here with type 'i1'}}
"t.a"(%a) : (i1) -> () %a = "t.b"() : () -> i8

// -----

// expected-error @below {{reference to invalid result number}}
func.func @f(%x: i32, %c: i1) { return %x#1 : i32 }

// -----

// expected-error @below {{reference to an undefined block}}
func.func @f(%x: i32, %c: i1) { cf.br ^gone }

// -----

// expected-error @below {{redefinition of block '^a'}}
func.func @f(%x: i32, %c: i1) { cf.br ^a ^a: return ^a: return }

// -----

// expected-error @below {{invalid block name in region with named arguments}}
func.func @f(%x: i32, %c: i1) { ^a: return }

// -----

// expected-error @below {{expected SSA identifier}}
func.func @f(%x: i1, i1)

// -----

// expected-error @below {{expected non-empty function body}}
func.func @f() {}

// -----

// expected-error @below {{custom op 'arith.frob' is unknown}}
arith.frob

// -----

// expected-error @below {{custom op 'frob' is unknown (tried 'func.frob' as well)}}
func.func @f(%x: i32, %c: i1) { frob }

// -----

// expected-error @below {{Dialect `none' not found for custom op 'none.op'}}
none.op

// -----

// expected-error @below {{unknown key "extra"}}
"arith.constant"() <{value = true, extra}> : () -> i1

// -----

// expected-error @below {{this operation does not support properties}}
"func.return"() <{a}> : () -> ()

// -----

// expected-error @below {{an operation name can be neither empty}}
""() : () -> ()
