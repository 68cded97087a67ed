// The passes still do what a region's properties allow.
// RUN: tenon-opt %s --allow-unregistered-dialect --canonicalize --cse | FileCheck %s

// CHECK-LABEL: @graph
// CHECK-NEXT: flow.graph {
// CHECK-NEXT: "t.use"(%0, %0)
// CHECK-NEXT: %0 = arith.muli %arg0, %arg0
// CHECK-NEXT: }
func.func @graph(%x: i32) {
  flow.graph {
    "t.use"(%a, %passed) : (i32, i32) -> ()
    %a = arith.muli %x, %x : i32
    %passed = flow.merge %b : i32
    %b = arith.muli %x, %x : i32
    %dead = flow.merge %x, %cycle : i32
    %cycle = flow.next_iteration %dead : i32
  }
  return
}

// Each block of a stream keeps its own values.
// CHECK-LABEL: @stream
// CHECK-NEXT: flow.stream {
// CHECK-COUNT-2: arith.constant 2
func.func @stream() {
  flow.stream {
    %a = arith.constant 2
    "t.use"(%a) : (i64) -> ()
  ^other:
    %b = arith.constant 2
    "t.use"(%b) : (i64) -> ()
  }
  return
}

// Fewer threads may reach the second block.
// CHECK-LABEL: @convergent
// CHECK: %[[ALL:.*]] = flow.vote
// CHECK-NEXT: "t.use"(%[[ALL]], %[[ALL]])
// CHECK: ^bb1:
// CHECK-NEXT: %[[SOME:.*]] = flow.vote
// CHECK-NEXT: "t.use"(%[[SOME]])
func.func @convergent(%c: i1) {
  flow.lockstep {
    %all = flow.vote %c
    %again = flow.vote %c
    "t.use"(%all, %again) : (i1, i1) -> ()
    cf.cond_br %c, ^some, ^end
  ^some:
    %some = flow.vote %c
    "t.use"(%some) : (i1) -> ()
    flow.yield
  ^end:
    flow.yield
  }
  return
}

// CHECK-LABEL: @unreachable
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unreachable() {
  return
^never:
  %x = arith.addi %x, %x : i32
  "t.use"(%x) : (i32) -> ()
  cf.br ^never
}

// Joining the blocks of a loop that has just become unreachable makes a cycle.
// CHECK-LABEL: @abandoned_loop
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @abandoned_loop(%x: i32) {
  %no = arith.constant false
  %three = arith.constant 3 : i32
  cf.cond_br %no, ^head(%x : i32), ^end
^body(%a: i32):
  %b = arith.muli %a, %three : i32
  cf.br ^head(%b : i32)
^head(%c: i32):
  "t.use"(%c) : (i32) -> ()
  cf.br ^body(%c : i32)
^end:
  return
}
