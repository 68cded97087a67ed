// Regions that are no CFG read back, and lose nothing live to any pass.
// DEFINE: %{opt} = tenon-opt --allow-unregistered-dialect
// RUN: %{opt} %s | %{opt} --mlir-print-op-generic | %{opt} | FileCheck %s
// RUN: %{opt} %s --canonicalize | FileCheck %s
// RUN: %{opt} %s --cse | FileCheck %s
// RUN: %{opt} %s --dce | FileCheck %s

// CHECK-LABEL: @cfg_in_graph_in_cfg
// CHECK: %[[OUTER:[0-9]+]] = "t.outer"
// CHECK: flow.graph {
// CHECK-NEXT: %[[MIDDLE:[0-9]+]] = "t.middle"
// CHECK-NEXT: ^bb1: // no predecessors
// CHECK: %[[EARLY:[0-9]+]] = "t.early"(%[[OUTER]])
// CHECK: "t.late"(%[[MIDDLE]], %[[EARLY]])
func.func @cfg_in_graph_in_cfg() {
  %outer = "t.outer"() : () -> i1
  cf.br ^next
^next:
  flow.graph {
    %middle = "t.middle"() : () -> i1
  ^other:
    flow.sequence {
      %early = "t.early"(%outer) : (i1) -> i1
      cf.br ^end
    ^end:
      "t.late"(%middle, %early) : (i1, i1) -> ()
      flow.yield
    }
  }
  return
}

// CHECK-LABEL: @back_edge
// CHECK: %[[COUNT:[0-9]+]] = flow.merge %arg0, %[[NEXT:[0-9]+]] : i32
// CHECK-NEXT: %[[LESS:[0-9]+]] = arith.subi %[[COUNT]]
// CHECK: %if_true, %if_false = flow.switch %{{.*}}, %[[LESS]]
// CHECK-NEXT: %[[NEXT]] = flow.next_iteration %if_true
func.func @back_edge(%start: i32, %step: i32, %end: i32) -> i32 {
  %result = flow.graph -> i32 {
    %count = flow.merge %start, %next : i32
    %less = arith.subi %count, %step : i32
    %more = arith.cmpi ne, %less, %end : i32
    %again, %done = flow.switch %more, %less : i32
    %next = flow.next_iteration %again : i32
    flow.fetch %done : i32
  }
  return %result : i32
}

// CHECK-LABEL: @sends
// CHECK: flow.stream {
// CHECK-NEXT: ^bb0(%[[IN:arg[0-9]+]]: i32): // 2 preds: ^bb1, ^bb2
// CHECK-NEXT: flow.send ^bb1(%[[IN]] : i32)
// CHECK-NEXT: "t.log"
// CHECK: ^bb2: // no predecessors
// CHECK-NEXT: flow.send ^bb0(%arg0 : i32)
func.func @sends(%seed: i32) {
  flow.stream {
  ^ping(%in: i32):
    flow.send ^pong(%in : i32)
    "t.log"() : () -> ()
  ^pong(%back: i32):
    flow.send ^ping(%back : i32)
  ^start:
    flow.send ^ping(%seed : i32)
  }
  return
}

// CHECK-LABEL: @unordered_blocks
// CHECK: "t.third"(%[[B:[0-9]+]])
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %[[B]] = "t.second"(%[[A:[0-9]+]])
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %[[A]] = "t.first"
func.func @unordered_blocks() {
  "t.unknown"() ({
    "t.third"(%b) : (i1) -> ()
  ^second:
    %b = "t.second"(%a) : (i1) -> i1
  ^first:
    %a = "t.first"() : () -> i1
  }) : () -> ()
  return
}

// CHECK-LABEL: @own_operand
// CHECK: %[[X:[0-9]+]] = arith.addi %[[X]], %c1_i32
// CHECK: %[[Y:[0-9]+]] = arith.addi %[[Y]], %c0_i32
func.func @own_operand() -> (i32, i32) {
  %result:2 = flow.graph -> i32, i32 {
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %x = arith.addi %x, %one : i32
    %y = arith.addi %y, %zero : i32
    flow.fetch %x, %y : i32, i32
  }
  return %result#0, %result#1 : i32, i32
}
