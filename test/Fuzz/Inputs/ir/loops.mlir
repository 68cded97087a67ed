func.func @loops(%t: tensor<4xf32>, %m: memref<8x8xf32>, %n: index, %c: i1, %x: f32) -> (tensor<?xf32>, f32) {
  %one = arith.constant 1 : index
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r:2 = scf.for %i = %one to %n step %one iter_args(%a = %any, %b = %x) -> (tensor<?xf32>, f32) {
    %part = tensor.extract_slice %a[%i] [2] [%one] : tensor<?xf32> to tensor<2xf32>
    %next = tensor.insert_slice %part into %a[0] [2] [1] : tensor<2xf32> into tensor<?xf32>
    scf.yield %next, %b : tensor<?xf32>, f32
  } {hint.accumulator = 1, hint.names = ["a", "b"], hint.live_out = [0], hint.uniform = array<index: 3, 4>}
  %y = scf.if %c -> f32 { scf.yield %x : f32 } else { scf.yield %r#1 : f32 } {hint.likely = int<0>}
  %view = memref.subview %m[%one, 0] [2, %n] [1, 1] : memref<8x8xf32> to memref<2x?xf32, strided<[8, 1], offset: ?>>
  %flat = memref.reinterpret_cast %m to offset: [0], sizes: [%one], strides: [1] : memref<8x8xf32> to memref<?xf32, strided<[1]>>
  "t.use"(%view, %flat) : (memref<2x?xf32, strided<[8, 1], offset: ?>>, memref<?xf32, strided<[1]>>) -> ()
  return %r#0, %y : tensor<?xf32>, f32
}
