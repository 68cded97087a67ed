// REQUIRES: spirv-tools
// RUN: tenon-opt %s --emit-spirv | spirv-dis --no-indent | FileCheck %s

// The binary declares the target as it is given.
// CHECK: Version: 1.5
// CHECK: OpCapability Shader
// CHECK: OpCapability Float64
// CHECK: OpCapability Geometry
// CHECK: OpEntryPoint GLCompute %main "main" %shared
// CHECK: OpExecutionModeId %main LocalSizeId %width %uint_16 %uint_1
// CHECK: OpDecorate %width SpecId 7
// CHECK: OpDecorate {{%[0-9]+}} Restrict
spirv.module <Logical> <Vulkan> attributes {spirv.target_env =
    #spirv.target_env<v1.5, [Shader, Float64, Geometry, Int16, VulkanMemoryModel], []>} {
  // CHECK: %width = OpSpecConstant %uint 64
  spirv.SpecConstant @width [SpecId(7)] = 64 : i32
  spirv.GlobalVariable @shared : !spirv.ptr<i32, Workgroup>
  // CHECK-DAG: OpConstant %double -2.5
  // CHECK-DAG: OpConstant %short -3
  // CHECK-DAG: OpConstant %ushort 65533
  spirv.func @main() {
    %d = spirv.Constant -2.5 : f64
    %s = spirv.Constant -3 : si16
    %u = spirv.Constant -3 : i16
    %0 = spirv.FNegate %d : (f64) -> f64
    %1 = spirv.ISub %s, %u : (si16, i16) -> i16
    %p = spirv.mlir.addressof @shared : !spirv.ptr<i32, Workgroup>
    // CHECK: [[OLD:%[0-9]+]] = OpLoad %uint %shared Aligned|MakePointerVisible|NonPrivatePointer 4 %uint_5
    %2 = spirv.Load %p {memory_access = #spirv.memory_access<Aligned|MakePointerVisible|NonPrivatePointer>,
                        alignment = 4 : i32, make_pointer_visible = #spirv.scope<QueueFamily>}
        : (!spirv.ptr<i32, Workgroup>) -> i32
    // CHECK: OpAtomicIAdd %uint %shared %uint_2 %uint_264 [[OLD]]
    %3 = spirv.AtomicIAdd <Workgroup> <AcquireRelease|WorkgroupMemory> %p, %2 : (!spirv.ptr<i32, Workgroup>, i32) -> i32
    spirv.Return
  }
  spirv.func @helper(%p: !spirv.ptr<i32, Function> {spirv.decorations = [#spirv.decorate<Restrict>]}) {
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main [@shared]
  spirv.ExecutionMode @main LocalSizeId(@width, 16, 1)
}
