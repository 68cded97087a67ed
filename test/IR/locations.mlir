// RUN: tenon-opt %s --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s

// CHECK: "t.here"() : () -> () loc("{{.*}}locations.mlir":[[#@LINE+1]]:3)
  "t.here"() : () -> ()
// CHECK: loc(fused["a", "f":1:2, callsite("g"("h":3:4) at unknown)])
"t.given"() : () -> () loc(fused["a", #later, callsite("g"("h":3:4) at unknown), "a"])
// CHECK: @f(%arg0: i1 loc("f":1:2))
func.func @f(%x: i1 loc(#later)) { return }
#later = loc("f":1:2)
