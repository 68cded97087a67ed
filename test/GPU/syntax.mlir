// RUN: tenon-opt %s | tenon-opt | FileCheck %s
// RUN: %if mlir %{ tenon-opt %s | mlir-opt | tenon-opt | FileCheck %s %}

module attributes {gpu.container_module} {
  gpu.module @device {
    // CHECK:      gpu.func @blur(%arg0: f32) kernel attributes {workgroup_size = {x = 64 : i64, y = 16 : i64}} {
    // CHECK-NEXT: %thread_id_x = gpu.thread_id x
    // CHECK-NEXT: %block_id_z = gpu.block_id z
    gpu.func @blur(%radius: f32) kernel attributes {workgroup_size = {x = 64, y = 16}} {
      %0 = gpu.thread_id x
      %1 = gpu.block_id z
      gpu.return
    }
  }
  func.func @host(%n: index, %radius: f32) {
    %c64 = arith.constant 64 : index
    // CHECK: gpu.launch_func @device::@blur blocks in (%arg0, %arg0, %arg0) threads in (%c64, %arg0, %c64) args(%arg1 : f32)
    gpu.launch_func @device::@blur blocks in (%n, %n, %n) threads in (%c64, %n, %c64) args(%radius : f32)
    return
  }
}
