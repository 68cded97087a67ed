// Both generators give the same text and diagnostics for types and attributes.

// RUN: shop-opt-tenon %s --split-input-file --verify-diagnostics --allow-unregistered-dialect | FileCheck %s
// RUN: not shop-opt-stock %s --split-input-file --allow-unregistered-dialect > %t.stock 2> %t.stock-errors
// RUN: not shop-opt-tenon %s --split-input-file --allow-unregistered-dialect > %t.tenon 2> %t.tenon-errors
// RUN: diff %t.stock %t.tenon
// RUN: diff %t.stock-errors %t.tenon-errors

// CHECK: !dust = !shop.dust
// CHECK: #shop.tool<small, saw>, #shop.tool<blades>, #shop.tool<none>
"x.tools"() {a = [#shop.tool<saw, axe, awl>, #shop.tool<axe, saw>, #shop.tool<none>]} : () -> !shop.dust
// CHECK: #shop.stock<"red pine", "sanded|oiled">, #shop.stock<oak, raw, across>
"x.stock"() {a = [#shop.stock<"red pine", "oiled|sanded">, #shop.stock<"oak", raw, across>]} : () -> ()
// CHECK: #shop.order<client = "Al">, #shop.order<client = "", count = 0, size = <1 by 2>, cents = 3 dollars>
"x.order"() {a = [#shop.order<count = 1, client = "Al">, #shop.order<cents = 3 dollars, size = <1 by 2>, count = 0, client = "">]} : () -> ()
// CHECK: #shop.cut<from = 1, to = 2>
"x.cut"() {a = #shop.cut<to = 2, from = 1>, b = #shop.cut<from = 1, to = 2> : i8} : () -> ()
// CHECK: #shop.mark<4 : i8>
"x.mark"() {a = #shop.mark<4 : i8>} : () -> ()
// CHECK: !shop.crate<[1, 2] of f32, !shop.plank<3> flat >
"x.crate"() : () -> (!shop.crate<[1, 2] of f32, <3> flat>, !shop.crate<[1] of f16, <3> * 4 nailed = false>)

// -----

// expected-error @below {{unknown attribute `nail` in dialect `shop`}}
"x.bad"() {a = #shop.nail} : () -> ()

// -----

// expected-error @below {{unknown  type `nail` in dialect `shop`}}
"x.bad"() {a = !shop.nail} : () -> ()

// -----

// expected-error @below {{expected valid keyword}}
"x.bad"() {a = !shop<4>} : () -> ()

// -----

// expected-error @below {{expected one of [none, saw, axe, awl, blades, small] for tools, got: rasp}}
// expected-error @below {{failed to parse Shop_ToolAttr parameter 'value'}}
"x.bad"() {a = #shop.tool<saw, rasp>} : () -> ()

// -----

// expected-error @below {{expected keyword for tools}}
// expected-error @below {{failed to parse Shop_ToolAttr parameter 'value'}}
"x.bad"() {a = #shop.tool<saw, 4>} : () -> ()

// -----

// expected-error @below {{for a kind of wood, got: elm}}
// expected-error @below {{failed to parse Shop_StockAttr parameter 'wood'}}
"x.bad"() {a = #shop.stock<elm, raw>} : () -> ()

// -----

// expected-error @below {{expected ','}}
"x.bad"() {a = #shop.stock<oak>} : () -> ()

// -----

// expected-error @below {{struct is missing required parameter: client}}
"x.bad"() {a = #shop.order<count = 2>} : () -> ()

// -----

// expected-error @below {{duplicate or unknown struct parameter name: count}}
"x.bad"() {a = #shop.order<count = 2, count = 3>} : () -> ()

// -----

// expected-error @below {{expected valid keyword}}
// expected-error @below {{expected a parameter name in struct}}
"x.bad"() {a = #shop.order<4>} : () -> ()

// -----

// expected-error @below {{expected ','}}
"x.bad"() {a = #shop.cut<from = 1>} : () -> ()

// -----

// expected-error @below {{expected 'flat'}}
"x.bad"() {a = !shop.crate<[1] of f32, <3> round>} : () -> ()

// -----

// expected-error @below {{expected integer value}}
// expected-error @below {{failed to parse Shop_CrateType parameter 'rows'}}
"x.bad"() {a = !shop.crate<[1] of f32, <3> * x>} : () -> ()

// -----

// expected-error @below {{a crate has at most three sides}}
"x.bad"() {a = !shop.crate<[1, 2, 3, 4] of f32, <3> flat>} : () -> ()

// -----

// expected-error @below {{invalid kind of type specified}}
// expected-error @below {{failed to parse Shop_CrateType parameter 'weight'}}
"x.bad"() {a = !shop.crate<[1] of i8, <3> flat>} : () -> ()
