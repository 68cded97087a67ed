// RUN: tenon-opt %s --map-loops-to-gpu=mapping=block_y | FileCheck %s --implicit-check-not=gpu.mapping
// RUN: not tenon-opt %s --map-loops-to-gpu=mapping=warp 2>&1 | FileCheck %s --check-prefix=BAD

// BAD: error: 'scf.for' op cannot be configured with "warp"; 'gpu.mapping' takes: one of block_x,

gpu.module @device {
  gpu.func @fill(%from: index, %to: index, %by: index, %n: i32) kernel {
    // CHECK:      %[[SKIP:.*]] = arith.muli %block_id_y, %arg2
    // CHECK-NEXT: %[[FROM:.*]] = arith.addi %arg0, %[[SKIP]]
    // CHECK:      %[[BY:.*]] = arith.muli %grid_dim_y, %arg2
    // CHECK-NEXT: scf.for %{{.*}} = %[[FROM]] to %arg1 step %[[BY]] {
    scf.for %i = %from to %to step %by {
      // CHECK: arith.index_cast %thread_id_x : index to i32
      // CHECK: arith.index_cast %block_dim_x : index to i32
      scf.for %j = %n to %n step %n : i32 {
        // CHECK: scf.for %{{.*}} = %arg0 to %arg1 step %arg2 {
        scf.for %k = %from to %to step %by {}
      } {gpu.mapping = "thread_x"}
    }
    gpu.return
  }
}
