// REQUIRES: spirv-tools
// RUN: %python %S/Inputs/validate.py %s %grammar | FileCheck --match-full-lines %s
// RUN: tenon-opt --split-input-file %s -o %t
// RUN: tenon-opt --split-input-file --mlir-print-op-generic %s \
// RUN:   | tenon-opt --split-input-file | diff %t -
// RUN: tenon-opt --split-input-file %t | diff %t -

// An empty compute shader.
// CHECK: v1.0, [Shader], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
  spirv.ExecutionMode @main LocalSize(8, 4, 1)
}

// -----

// An empty kernel.
// CHECK-NEXT: v1.0, [Addresses, Kernel], []
spirv.module <Physical64> <OpenCL> {
  spirv.func @main() {
    spirv.Return
  }
  spirv.EntryPoint <Kernel> @main
}

// -----

// Arithmetic needs nothing.
// CHECK-NEXT: v1.0, [Shader], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %i = spirv.Constant 1 : i32
    %f = spirv.Constant 1.0 : f32
    %a = spirv.IAdd %i, %i : (i32, i32) -> i32
    %b = spirv.FMul %f, %f {spirv.decorations = [#spirv.decorate<NoContraction>]} : (f32, f32) -> f32
    %u = spirv.Constant 7 : ui32
    %s = spirv.Constant -7 : si32
    %c = spirv.IMul %u, %s : (ui32, si32) -> i32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// Wide scalars.
// CHECK-NEXT: v1.0, [Shader, Float64, Int64], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %a = spirv.Constant -5 : i64
    %b = spirv.ConvertSToF %a : (i64) -> f64
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// Narrow scalars.
// CHECK-NEXT: v1.0, [Shader, Float16, Int16, Int8], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %a = spirv.Constant -5 : i8
    %s = spirv.Constant -5 : si16
    %b = spirv.ConvertSToF %a : (i8) -> f16
    %c = spirv.SNegate %s : (si16) -> si16
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A long vector.
// CHECK-NEXT: v1.0, [Addresses, Vector16], []
spirv.module <Physical64> <OpenCL> {
  spirv.func @main() {
    %v = spirv.ConstantNull : vector<8xf32>
    spirv.Return
  }
  spirv.EntryPoint <Kernel> @main
}

// -----

// IsFinite needs Kernel, also in a shader.
// CHECK-NEXT: v1.0, [Shader, Kernel], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %f = spirv.Constant 1.0 : f32
    %a = spirv.IsFinite %f : (f32) -> i1
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A kernel lists Matrix, which a shader has by implication.
// CHECK-NEXT: v1.0, [Matrix, Addresses, Kernel], []
spirv.module <Physical64> <OpenCL> {
  spirv.func @main() {
    %m = spirv.Undef : !spirv.matrix<vector<2xf32>, 2>
    spirv.Return
  }
  spirv.EntryPoint <Kernel> @main
}

// -----

// A shader with a matrix.
// CHECK-NEXT: v1.0, [Shader], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %m = spirv.Undef : !spirv.matrix<vector<2xf32>, 2>
    %t = spirv.Transpose %m : (!spirv.matrix<vector<2xf32>, 2>) -> !spirv.matrix<vector<2xf32>, 2>
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// SDot through its extension.
// CHECK-NEXT: v1.0, [Shader, DotProduct], [SPV_KHR_integer_dot_product]
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %v = spirv.ConstantNull : vector<4xi32>
    %d = spirv.SDot %v, %v : (vector<4xi32>, vector<4xi32>) -> i32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// SDot in core, where the limit has no extension.
// CHECK-NEXT: v1.6, [Shader, DotProduct], []
spirv.module <Logical> <GLSL450> attributes {spirv.target_env = #spirv.target_env<v1.6, [Shader, Int64, DotProduct], []>} {
  spirv.func @main() {
    %v = spirv.ConstantNull : vector<4xi32>
    %d = spirv.SDot %v, %v : (vector<4xi32>, vector<4xi32>) -> i32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A ballot.
// CHECK-NEXT: v1.3, [Shader, GroupNonUniformBallot], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %t = spirv.Constant true
    %b = spirv.GroupNonUniformBallot <Subgroup> %t : (i1) -> vector<4xi32>
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// SDot on 1.3.
// CHECK-NEXT: v1.3, [Shader, GroupNonUniform, DotProduct], [SPV_KHR_integer_dot_product]
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %v = spirv.ConstantNull : vector<4xi32>
    %d = spirv.SDot %v, %v : (vector<4xi32>, vector<4xi32>) -> i32
    %e = spirv.GroupNonUniformElect <Subgroup> : i1
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A clustered reduction.
// CHECK-NEXT: v1.3, [Shader, GroupNonUniformClustered], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %i = spirv.Constant 1 : i32
    %a = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %i, %i : (i32, i32) -> i32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A vote and a shuffle.
// CHECK-NEXT: v1.3, [Shader, GroupNonUniformVote, GroupNonUniformShuffle], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %i = spirv.Constant 1 : i32
    %t = spirv.Constant true
    %a = spirv.GroupNonUniformAny <Subgroup> %t : (i1) -> i1
    %b = spirv.GroupNonUniformShuffleXor <Subgroup> %i, %i : (i32, i32) -> i32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A ballot of an extension.
// CHECK-NEXT: v1.0, [Shader, SubgroupBallotKHR], [SPV_KHR_shader_ballot]
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %t = spirv.Constant true
    %b = spirv.KHR.SubgroupBallot %t : (i1) -> vector<4xi32>
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// The QueueFamily scope.
// CHECK-NEXT: v1.3, [Shader, VulkanMemoryModel], [SPV_KHR_vulkan_memory_model]; unchecked version
spirv.module <Logical> <Vulkan> {
  spirv.func @main() {
    spirv.MemoryBarrier <QueueFamily> <AcquireRelease|UniformMemory>
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A load with NonPrivatePointer, and with the parameters of two bits.
// CHECK-NEXT: v1.3, [Shader, VulkanMemoryModel], [SPV_KHR_vulkan_memory_model]; unchecked version
spirv.module <Logical> <Vulkan> {
  spirv.GlobalVariable @w : !spirv.ptr<i32, Workgroup>
  spirv.func @main() {
    %p = spirv.mlir.addressof @w : !spirv.ptr<i32, Workgroup>
    %a = spirv.Load %p {memory_access = #spirv.memory_access<NonPrivatePointer>} : (!spirv.ptr<i32, Workgroup>) -> i32
    %b = spirv.Load %p {memory_access = #spirv.memory_access<Aligned|MakePointerVisible|NonPrivatePointer>, alignment = 4 : i32, make_pointer_visible = #spirv.scope<Workgroup>} : (!spirv.ptr<i32, Workgroup>) -> i32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// The Vulkan memory model in core.
// CHECK-NEXT: v1.5, [Shader, VulkanMemoryModel], []
spirv.module <Logical> <Vulkan> attributes {spirv.target_env = #spirv.target_env<v1.6, [Shader, VulkanMemoryModel], []>} {
  spirv.func @main() {
    spirv.ControlBarrier <Workgroup> <Workgroup> <AcquireRelease|WorkgroupMemory|MakeAvailable>
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// An atomic that ends with 1.3.
// CHECK-NEXT: v1.0, [Addresses, Kernel], []
spirv.module <Physical64> <OpenCL> {
  spirv.GlobalVariable @w : !spirv.ptr<i32, Workgroup>
  spirv.func @main() {
    %i = spirv.Constant 1 : i32
    %p = spirv.mlir.addressof @w : !spirv.ptr<i32, Workgroup>
    %a = spirv.AtomicCompareExchangeWeak <Workgroup> <None> <None> %p, %i, %i : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    spirv.Return
  }
  spirv.EntryPoint <Kernel> @main
}

// -----

// A float atomic.
// CHECK-NEXT: v1.0, [Shader, AtomicFloat32AddEXT], [SPV_EXT_shader_atomic_float_add]
spirv.module <Logical> <GLSL450> {
  spirv.GlobalVariable @w : !spirv.ptr<f32, Workgroup>
  spirv.func @main() {
    %f = spirv.Constant 1.0 : f32
    %p = spirv.mlir.addressof @w : !spirv.ptr<f32, Workgroup>
    %a = spirv.EXT.AtomicFAdd <Workgroup> <None> %p, %f : (!spirv.ptr<f32, Workgroup>, f32) -> f32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A storage buffer, indexed by a built-in.
// CHECK-NEXT: v1.0, [Shader], [SPV_KHR_storage_buffer_storage_class]
spirv.module <Logical> <GLSL450> {
  spirv.GlobalVariable @id [BuiltIn(GlobalInvocationId)] : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @data [DescriptorSet(0), Binding(1)] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32 [ArrayStride(4)]> [Offset(0)]) [Block]>, StorageBuffer>
  spirv.func @main() {
    %f = spirv.Constant 1.0 : f32
    %z = spirv.Constant 0 : i32
    %q = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    %v = spirv.Load %q : (!spirv.ptr<vector<3xi32>, Input>) -> vector<3xi32>
    %x = spirv.CompositeExtract %v {indexes = array<i32: 0>} : (vector<3xi32>) -> i32
    %b = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32 [ArrayStride(4)]> [Offset(0)]) [Block]>, StorageBuffer>
    %e = spirv.AccessChain %b, %z, %x : (!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32 [ArrayStride(4)]> [Offset(0)]) [Block]>, StorageBuffer>, i32, i32) -> !spirv.ptr<f32, StorageBuffer>
    spirv.Store %e, %f : (!spirv.ptr<f32, StorageBuffer>, f32) -> ()
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main [@id]
}

// -----

// A built-in of an extension.
// CHECK-NEXT: v1.0, [DrawParameters], [SPV_KHR_shader_draw_parameters]
spirv.module <Logical> <GLSL450> {
  spirv.GlobalVariable @draw [BuiltIn(DrawIndex)] : !spirv.ptr<i32, Input>
  spirv.func @main() {
    spirv.Return
  }
  spirv.EntryPoint <Vertex> @main [@draw]
}

// -----

// A workgroup size by ids.
// CHECK-NEXT: v1.2, [Shader], []
spirv.module <Logical> <GLSL450> {
  spirv.SpecConstant @x [SpecId(0)] = 1 : i32
  spirv.func @main() {
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
  spirv.ExecutionMode @main LocalSizeId(@x, 16, 1)
}

// -----

// A workgroup size as a composite.
// CHECK-NEXT: v1.0, [Shader], []
spirv.module <Logical> <GLSL450> {
  spirv.SpecConstant @x [SpecId(0)] = 1 : i32
  spirv.SpecConstant @flag [SpecId(1)] = true
  spirv.SpecConstantComposite @size [BuiltIn(WorkgroupSize)] = [@x, 16 : i32, 1 : i32] : vector<3xi32>
  spirv.func @main() {
    %s = spirv.mlir.referenceof @size : vector<3xi32>
    %x = spirv.mlir.referenceof @x : i32
    %y = spirv.SpecConstantOp <OpIAdd> %x, %x : (i32, i32) -> i32
    %z = spirv.IAdd %y, %y : (i32, i32) -> i32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// Float controls.
// CHECK-NEXT: v1.0, [Shader, DenormPreserve], [SPV_KHR_float_controls]
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
  spirv.ExecutionMode @main DenormPreserve(32)
}

// -----

// Fine derivatives.
// CHECK-NEXT: v1.0, [DerivativeControl], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %f = spirv.Constant 1.0 : f32
    %d = spirv.DPdxFine %f : (f32) -> f32
    spirv.Kill
  }
  spirv.EntryPoint <Fragment> @main
  spirv.ExecutionMode @main OriginUpperLeft
}

// -----

// Demotion and termination.
// CHECK-NEXT: v1.0, [DemoteToHelperInvocation], [SPV_EXT_demote_to_helper_invocation, SPV_KHR_terminate_invocation]
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    spirv.DemoteToHelperInvocation
    spirv.TerminateInvocation
  }
  spirv.EntryPoint <Fragment> @main
  spirv.ExecutionMode @main OriginUpperLeft
}

// -----

// A geometry shader with streams.
// CHECK-NEXT: v1.0, [GeometryStreams], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %i = spirv.Constant 1 : i32
    spirv.EmitStreamVertex %i : (i32) -> ()
    spirv.Return
  }
  spirv.EntryPoint <Geometry> @main
  spirv.ExecutionMode @main InputPoints
  spirv.ExecutionMode @main OutputPoints
  spirv.ExecutionMode @main OutputVertices(1)
}

// -----

// Tessellation.
// CHECK-NEXT: v1.0, [Tessellation], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    spirv.Return
  }
  spirv.EntryPoint <TessellationEvaluation> @main
  spirv.ExecutionMode @main Triangles
}

// -----

// An image query.
// CHECK-NEXT: v1.0, [Sampled1D, ImageQuery], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %m = spirv.Undef : !spirv.image<f32, Dim1D, 0, 0, 0, 1, Unknown>
    %n = spirv.ImageQueryLevels %m : (!spirv.image<f32, Dim1D, 0, 0, 0, 1, Unknown>) -> i32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// Image operands with ids.
// CHECK-NEXT: v1.0, [MinLod], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %f = spirv.Constant 1.0 : f32
    %m = spirv.Undef : !spirv.sampled_image<!spirv.image<f32, Dim2D, 0, 0, 0, 1, Unknown>>
    %c = spirv.ConstantComposite %f, %f : (f32, f32) -> vector<2xf32>
    %n = spirv.ImageSampleExplicitLod <Grad|MinLod> %m, %c, %c, %c, %f : (!spirv.sampled_image<!spirv.image<f32, Dim2D, 0, 0, 0, 1, Unknown>>, vector<2xf32>, vector<2xf32>, vector<2xf32>, f32) -> vector<4xf32>
    spirv.Return
  }
  spirv.EntryPoint <Fragment> @main
  spirv.ExecutionMode @main OriginUpperLeft
}

// -----

// An image operand of 1.6.
// CHECK-NEXT: v1.6, [Shader], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %m = spirv.Undef : !spirv.image<f32, Dim2D, 0, 0, 0, 1, Unknown>
    %c = spirv.ConstantNull : vector<2xi32>
    %n = spirv.ImageFetch %m, %c {image_operands = #spirv.image_operands<Nontemporal>} : (!spirv.image<f32, Dim2D, 0, 0, 0, 1, Unknown>, vector<2xi32>) -> vector<4xf32>
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// An image format.
// CHECK-NEXT: v1.0, [SampledBuffer, StorageImageExtendedFormats], []
spirv.module <Logical> <GLSL450> {
  spirv.GlobalVariable @image : !spirv.ptr<!spirv.image<f32, Buffer, 0, 0, 0, 1, Rg16f>, UniformConstant>
  spirv.func @main() {
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A loop with a phi, and a loop control of 1.4.
// CHECK-NEXT: v1.4, [Shader], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %i = spirv.Constant 1 : i32
    spirv.Branch ^head(%i : i32)
  ^head(%n: i32):
    %more = spirv.SLessThan %n, %i : (i32, i32) -> i1
    %exit, %next = spirv.LoopMerge <MaxIterations> {max_iterations = 8 : i32}
    spirv.BranchConditional %more, ^body, ^done
  ^body:
    spirv.Label %next
    %m = spirv.IAdd %n, %i : (i32, i32) -> i32
    spirv.Branch ^head(%m : i32)
  ^done:
    spirv.Label %exit
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A switch on a wide selector, with a block before its dominator.
// CHECK-NEXT: v1.0, [Shader, Int64], []
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %n = spirv.Constant 3 : i64
    spirv.Branch ^choose
  ^one:
    spirv.Branch ^done
  ^choose:
    %merge = spirv.SelectionMerge <None>
    spirv.Switch %n : i64, ^done, [5000000000] [^one]
  ^done:
    spirv.Label %merge
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// Calls, an import and an extended instruction.
// CHECK-NEXT: v1.0, [Shader, Linkage], []
spirv.module <Logical> <GLSL450> {
  spirv.func @idle() { spirv.Return }
  spirv.func @outside(f32) -> f32 attributes {decorations = [#spirv.decorate<LinkageAttributes("outside", Import)>]}
  spirv.func @main() {
    %f = spirv.Constant 1.0 : f32
    %a = spirv.FunctionCall @outside(%f) : (f32) -> f32
    %set = spirv.ExtInstImport {name_value = "GLSL.std.450"}
    %b = spirv.ExtInst %set, %a {instruction = 31 : i32} : (!spirv.id, f32) -> f32
    spirv.FunctionCall @idle() : () -> ()
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A generic pointer.
// CHECK-NEXT: v1.0, [Kernel, GenericPointer], []
spirv.module <Physical64> <OpenCL> {
  spirv.func @main(%p: !spirv.ptr<i32, CrossWorkgroup>) {
    %g = spirv.PtrCastToGeneric %p : (!spirv.ptr<i32, CrossWorkgroup>) -> !spirv.ptr<i32, Generic>
    spirv.Return
  }
  spirv.EntryPoint <Kernel> @main
}

// -----

// Pipes and queues.
// CHECK-NEXT: v1.0, [Addresses, Pipes, DeviceEnqueue], []
spirv.module <Physical64> <OpenCL> {
  spirv.func @main(%p: !spirv.pipe<ReadOnly>) {
    %q = spirv.GetDefaultQueue : !spirv.queue
    spirv.Return
  }
  spirv.EntryPoint <Kernel> @main
}

// -----

// A named barrier, of 1.1.
// CHECK-NEXT: v1.1, [Addresses, NamedBarrier], []
spirv.module <Physical64> <OpenCL> {
  spirv.func @main() {
    %i = spirv.Constant 1 : i32
    %b = spirv.NamedBarrierInitialize %i : (i32) -> !spirv.named_barrier
    spirv.Return
  }
  spirv.EntryPoint <Kernel> @main
}

// -----

// A comparison of pointers, of 1.4.
// CHECK-NEXT: v1.4, [Addresses, Kernel], []
spirv.module <Physical64> <OpenCL> {
  spirv.func @main(%p: !spirv.ptr<i32, CrossWorkgroup>) {
    %e = spirv.PtrEqual %p, %p : (!spirv.ptr<i32, CrossWorkgroup>, !spirv.ptr<i32, CrossWorkgroup>) -> i1
    %v = spirv.Undef : !spirv.array<4 x i32>
    spirv.Return
  }
  spirv.EntryPoint <Kernel> @main
}

// -----

// A physical storage buffer.
// CHECK-NEXT: v1.3, [Int64, PhysicalStorageBufferAddresses], [SPV_EXT_physical_storage_buffer]; unchecked version
spirv.module <PhysicalStorageBuffer64> <GLSL450> {
  spirv.func @main() {
    %n = spirv.Constant 64 : i64
    %p = spirv.ConvertUToPtr %n : (i64) -> !spirv.ptr<i32, PhysicalStorageBuffer>
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A ray query.
// CHECK-NEXT: v1.0, [RayQueryKHR], [SPV_KHR_ray_query]
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %q = spirv.Variable <Function> : () -> !spirv.ptr<!spirv.KHR.ray_query, Function>
    spirv.KHR.RayQueryTerminate %q : (!spirv.ptr<!spirv.KHR.ray_query, Function>) -> ()
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// The clock.
// CHECK-NEXT: v1.0, [Int64, ShaderClockKHR], [SPV_KHR_shader_clock]
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %c = spirv.KHR.ReadClock <Subgroup> : i64
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A decoration with an extension of its own.
// CHECK-NEXT: v1.0, [Shader], [SPV_KHR_no_integer_wrap_decoration]
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %i = spirv.Constant 1 : i32
    %a = spirv.IAdd %i, %i {spirv.decorations = [#spirv.decorate<NoSignedWrap>]} : (i32, i32) -> i32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A mesh shader.
// CHECK-NEXT: v1.4, [MeshShadingEXT], [SPV_EXT_mesh_shader]
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    spirv.Return
  }
  spirv.EntryPoint <MeshEXT> @main
  spirv.ExecutionMode @main OutputPoints
  spirv.ExecutionMode @main OutputVertices(1)
  spirv.ExecutionMode @main OutputPrimitivesEXT(1)
}

// -----

// A built-in that is declared and not used.
// CHECK-NEXT: v1.0, [ClipDistance], []; unchecked ClipDistance
spirv.module <Logical> <GLSL450> {
  spirv.GlobalVariable @clip [BuiltIn(ClipDistance)] : !spirv.ptr<!spirv.array<1 x f32>, Output>
  spirv.func @main() {
    spirv.Return
  }
  spirv.EntryPoint <Vertex> @main [@clip]
}

// -----

// Memory semantics with a capability.
// CHECK-NEXT: v1.0, [AtomicStorage], []; unchecked AtomicStorage
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    spirv.MemoryBarrier <Device> <AcquireRelease|AtomicCounterMemory>
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A scope with a capability.
// CHECK-NEXT: v1.4, [RayTracingKHR], [SPV_KHR_ray_tracing]; unchecked RayTracingKHR; unchecked version
spirv.module <Logical> <GLSL450> attributes {
    spirv.target_env = #spirv.target_env<v1.6, [RayTracingKHR], [SPV_KHR_ray_tracing]>} {
  spirv.func @main() {
    spirv.MemoryBarrier <ShaderCallKHR> <AcquireRelease|UniformMemory>
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}

// -----

// A packed dot product.
// CHECK-NEXT: v1.0, [Shader, DotProduct], [SPV_KHR_integer_dot_product]
spirv.module <Logical> <GLSL450> {
  spirv.func @main() {
    %i = spirv.Constant 1 : i32
    %d = spirv.UDot %i, %i {packed_vector_format = #spirv.packed_vector_format<PackedVectorFormat4x8Bit>} : (i32, i32) -> i32
    spirv.Return
  }
  spirv.EntryPoint <GLCompute> @main
}
