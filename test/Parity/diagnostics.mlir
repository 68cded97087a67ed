// RUN: shop-opt-tenon %s --split-input-file --verify-diagnostics -o /dev/null
// RUN: not shop-opt-stock %s --split-input-file -o /dev/null 2> %t.stock
// RUN: not shop-opt-tenon %s --split-input-file -o /dev/null 2> %t.tenon
// RUN: diff %t.stock %t.tenon

%i = shop.const 1 : i32
// expected-error @below {{expected 2 operands, but found 1}}
"shop.glue"(%i) : (i32) -> i32

// -----

%f = shop.const 1.0 : f32
// expected-error @below {{operand #0 must be integer, but got 'f32'}}
"shop.glue"(%f, %f) : (f32, f32) -> f32

// -----

%i = shop.const 1 : i32
%b = shop.const true
// expected-error @below {{requires the same type for all operands and results}}
"shop.glue"(%i, %b) : (i32, i1) -> i32

// -----

%i = shop.const 1 : i32
// expected-error @below {{result #1 must be 32-bit signless integer}}
"shop.split"(%i) : (i32) -> (i32, f32)

// -----

%i = shop.const 1 : i32
%f = shop.const 1.0 : f32
%b = shop.const true
// expected-error @below {{operand group starting at #1 requires 0 or 1 element, but found 2}}
"shop.sort"(%i, %f, %f, %b) <{operandSegmentSizes = array<i32: 1, 2, 1, 0>, resultSegmentSizes = array<i32: 0, 0>}> : (i32, f32, f32, i1) -> ()

// -----

%b = shop.const true
// expected-error @below {{operand count (1) does not match with the total size (2)}}
"shop.sort"(%b) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>}> : (i1) -> ()

// -----

%b = shop.const true
// expected-error @below {{size mismatch in attribute conversion}}
"shop.sort"(%b) <{operandSegmentSizes = array<i32: 1>}> : (i1) -> ()

// -----

%f = shop.const 1.0 : f32
%b = shop.const true
// expected-error @below {{operand #0 must be variadic of 32-bit signless integer}}
"shop.sort"(%f, %b) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>}> : (f32, i1) -> ()

// -----

%i = shop.const 1 : i32
// expected-error @below {{lots count (1) does not match with the total size (2)}}
"shop.bundle"(%i) <{lot_sizes = array<i32: 2>}> : (i32) -> ()

// -----

%i = shop.const 1 : i32
// expected-error @below {{failed to verify that the verdict is as wide as a bit}}
"shop.compare"(%i, %i) <{wood = 0 : i32}> : (i32, i32) -> i8

// -----

%i = shop.const 1 : i32
// expected-error @below {{Invalid attribute `wood` in property conversion}}
"shop.compare"(%i, %i) <{wood = 3 : i32}> : (i32, i32) -> i1

// -----

%i = shop.const 1 : i32
// expected-error @below {{inferred type(s) 'i33' are incompatible with return type(s) of operation 'i32'}}
// expected-error @below {{failed to infer returned types}}
"shop.widen"(%i) <{extra = 1 : i32}> : (i32) -> i32

// -----

// expected-error @below {{requires attribute 'copies'}}
"shop.label"() : () -> ()

// -----

// expected-error @below {{Invalid attribute `text` in property conversion}}
"shop.label"() <{text = 1, copies = 1 : i32}> : () -> ()

// -----

// expected-error @below {{expected DictionaryAttr to set properties}}
"shop.label"() <1> : () -> ()

// -----

// expected-error @below {{attribute 'text' failed to satisfy constraint: string attribute}}
"shop.label"() {text = 1} : () -> ()

// -----

// expected-error @below {{attribute 'copies' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 1}}
shop.label "a" x 0

// -----

// expected-error @below {{attribute 'margin' failed to satisfy constraint}}
shop.label "a" x 1 {margin = "wide"}

// -----

// expected-error @below {{expected 'x'}}
shop.label "a" y 1

// -----

// expected-error @below {{invalid kind of attribute specified}}
shop.label [] x 1

// -----

%i = shop.const 1 : i32
// expected-error @below {{expected string or keyword containing one of the following enum values for attribute 'wood' [oak, ash, red pine]}}
shop.compare elm, %i, %i : i32

// -----

%i = shop.const 1 : i32
// expected-error @below {{invalid wood attribute specification: "elm"}}
shop.compare "elm", %i, %i : i32

// -----

%i = shop.const 1 : i32
// expected-error @below {{expected ','}}
shop.glue %i %i : i32

// -----

%i = shop.const 1 : i32
// expected-error @below {{invalid kind of type specified}}
shop.glue %i, %i : f32

// -----

%i = shop.const 1 : i32
// expected-error @below {{number of operands and types do not match: got 2 operands and 1 types}}
shop.scrap %i, %i : i32

// -----

%i = shop.const 1 : i32
// expected-error @below {{'stack' must be statically shaped tensor of any type values, but got 'tensor<?xi8>'}}
shop.pick %i[0] : tensor<?xi8>

// -----

// expected-error @below {{`quiet` clause can appear at most once in the expansion of the oilist directive}}
shop.setup quiet quiet

// -----

// expected-error @below {{property 'count' failed to satisfy constraint: positive count}}
shop.order "a" 0 [] along

// -----

// expected-error @below {{invalid value for property customer, expected string}}
// expected-error @below {{custom op 'shop.order' expected string}}
shop.order 1 1 [] along

// -----

// expected-error @below {{expected key entry for number in DictionaryAttr to set Properties}}
shop.ticket 1 () () <{desk = "a"}>

// -----

// expected-error @below {{unknown key '"size"' when parsing properties dictionary}}
shop.ticket 1 () () <{desk = "a", number = 1, size = 2}>

// -----

// expected-error @below {{must cost something}}
%r = shop.sell for 0

// -----

// expected-error @below {{has too large a batch}}
shop.scrap {shop.batch_size = 100}

// -----

// expected-error @below {{expects parent op 'shop.bench'}}
shop.clamp

// -----

// expected-error @below {{region #0 ('work') failed to verify constraint: region with 1 blocks}}
"shop.bench"() <{sym_name = "b"}> ({}, {}) : () -> ()

// -----

// expected-error @below {{takes at most one argument}}
shop.bench @b { ^bb0(%p: i1, %q: i1): }

// -----

%f = shop.const 1.0 : f32
// expected-error @below {{requires attribute 'owner'}}
"yard.pile"(%f) : (f32) -> ()

// -----

%f = shop.const 1.0 : f32
// expected-error @below {{attribute 'rows' failed to satisfy constraint}}
yard.pile "a" [] under %f {rows = "b"}

// -----

%t = shop.const dense<1> : tensor<2xi8>
// expected-error @below {{failed to verify that the stack is deep enough}}
%p = shop.pick %t[2] : tensor<2xi8>

// -----

%b = shop.const true
// expected-error @below {{has a pin without a tail}}
shop.pair %b, %b : (i1, i1) -> ()

// -----

%i = shop.const 1 : i32
// expected-error @below {{custom op 'shop.polish' 'rough' must be , but got 'i32'}}
shop.polish %i : i32
