module attributes {gpu.container_module, builtin.index_width = 32} {
  gpu.module @device {
    gpu.func @blur(%radius: f32) kernel attributes {workgroup_size = {x = 64}} {
      %x = gpu.thread_id x
      gpu.return
    }
  }
  func.func @host(%n: index, %r: f32) {
    gpu.launch_func @device::@blur blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%r : f32)
    return
  }
}
