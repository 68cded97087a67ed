// REQUIRES: spirv

// DEFINE: %{version} =
// DEFINE: %{env} =
// DEFINE: %{kernel} =
// DEFINE: %{check} = sed 's/VERSION/%{version}/' %s \
// DEFINE:   | tenon-opt '--convert-gpu-to-spirv=kernel=%{kernel} first-spec-id=20' --emit-spirv -o %t.spv \
// DEFINE:   && spirv-val --target-env %{env} %t.spv && spirv-dis %t.spv | FileCheck %s --check-prefix

// REDEFINE: %{version} = v1.0
// REDEFINE: %{env} = vulkan1.0
// REDEFINE: %{kernel} = full
// RUN: %{check} FULL
// REDEFINE: %{kernel} = free
// RUN: %{check} FREE
// REDEFINE: %{kernel} = partial
// RUN: %{check} COMPOSITE --implicit-check-not=LocalSize
// REDEFINE: %{version} = v1.2
// REDEFINE: %{env} = spv1.2
// RUN: %{check} BY-ID --implicit-check-not=WorkgroupSize
// REDEFINE: %{version} = v1.6
// REDEFINE: %{env} = vulkan1.3
// RUN: %{check} BY-ID --implicit-check-not=WorkgroupSize
// REDEFINE: %{kernel} = full
// RUN: %{check} FULL

// Without a target.
// RUN: sed '/^gpu.module/s/attributes.*/{/' %s | tenon-opt --convert-gpu-to-spirv=kernel=partial --emit-spirv -o %t.spv
// RUN: spirv-val --target-env vulkan1.0 %t.spv && spirv-dis %t.spv | FileCheck %s --check-prefix COMPOSITE

// RUN: sed 's/VERSION/v1.3/' %s | tenon-opt --lower-kernels | grep spirv.module | count 3
// RUN: sed 's/VERSION/v1.3/' %s | not tenon-opt --convert-gpu-to-spirv=kernel=other 2>&1 | FileCheck %s --check-prefix NONE
// NONE: error: there is no kernel named 'other'
// RUN: sed 's/VERSION/v1.3/' %s | not tenon-opt '--pass-pipeline=builtin.module(gpu.module(convert-gpu-to-spirv))' 2>&1 \
// RUN:   | FileCheck %s --check-prefix NESTED
// NESTED: error: 'convert-gpu-to-spirv' must run on the op around a 'gpu.module'

gpu.module @device attributes {spirv.target_env = #spirv.target_env<VERSION, [Shader, Int64, Float64], []>} {
  // FULL:     OpExecutionMode %full LocalSize 64 16 2
  // FULL-DAG: OpMemberDecorate %{{.*}} 1 Offset 8
  // FULL-DAG: BuiltIn LocalInvocationId
  // FULL-DAG: BuiltIn WorkgroupId
  // FULL-DAG: BuiltIn NumWorkgroups
  // FULL:     OpIMul %uint %{{.*}} %uint_16
  // FULL:     OpULessThanEqual
  // FULL:     OpFUnordLessThan
  gpu.func @full(%gain: f32, %limit: f64, %n: index) kernel attributes {workgroup_size = {x = 64, y = 16, z = 2}} {
    %thread = gpu.thread_id y
    %block = gpu.block_id y
    %size = gpu.block_dim y
    %blocks = gpu.grid_dim y
    %first = arith.muli %block, %size : index
    %id = arith.addi %first, %thread : index
    %left = arith.subi %blocks, %id : index
    %inside = arith.cmpi ule, %left, %n : index
    %wide = arith.index_cast %id : index to i64
    %odd = arith.index_cast %id : index to i1
    %mask = arith.index_cast %odd : i1 to index
    %both = arith.muli %odd, %inside : i1
    %either = arith.addi %odd, %both : i1
    %less = arith.cmpi slt, %odd, %either : i1
    %half = arith.constant 0.5 : f32
    %0 = arith.mulf %gain, %half : f32
    %1 = arith.addf %0, %half : f32
    %2 = arith.subf %1, %gain : f32
    %3 = arith.divf %2, %gain : f32
    %4 = arith.negf %3 : f32
    %5 = arith.select %less, %4, %gain : f32
    %6 = arith.cmpf ult, %limit, %limit : f64
    %7 = arith.cmpf ord, %5, %gain : f32
    %8 = arith.cmpf true, %5, %gain : f32
    gpu.return
  }

  // BY-ID:         OpExecutionModeId %partial LocalSizeId %uint_64 %uint_16 %partial_size_z
  // BY-ID:         OpDecorate %partial_size_z SpecId 7
  // BY-ID:         OpIAdd %uint %partial_size_z
  // COMPOSITE-DAG: OpDecorate %partial_size_z SpecId 7
  // COMPOSITE-DAG: OpDecorate %partial_size BuiltIn WorkgroupSize
  // COMPOSITE:     OpSpecConstantComposite %v3uint %uint_64 %uint_16 %partial_size_z
  gpu.func @partial(%n: index) kernel attributes {workgroup_size = {x = 64, y = 16}, gpu.first_spec_id = 5} {
    %depth = gpu.block_dim z
    %sum = arith.addi %depth, %n : index
    gpu.return
  }

  // FREE: OpDecorate %free_size_x SpecId 20
  // FREE: OpDecorate %free_size_y SpecId 21
  // FREE: OpDecorate %free_size_z SpecId 22
  gpu.func @free() kernel {
    gpu.return
  }
}
