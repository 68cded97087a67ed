// RUN: tenon-opt %s --check-target-env --split-input-file --verify-diagnostics

spirv.module <Logical> <Vulkan> attributes {spirv.target_env = #spirv.target_env<v1.3,
    [Shader, DotProduct, VulkanMemoryModel], [SPV_KHR_integer_dot_product, SPV_KHR_vulkan_memory_model]>} {
  spirv.func @accepted(%v: vector<4xi32>) {
    %0 = spirv.SDot %v, %v : (vector<4xi32>, vector<4xi32>) -> i32
    spirv.MemoryBarrier <QueueFamily> <AcquireRelease|UniformMemory>
    spirv.Return
  }
}

// -----

// expected-note@below {{the target is set here}}
spirv.module <Logical> <GLSL450> attributes {spirv.target_env = #spirv.target_env<v1.5, [Shader], []>} {
  // expected-error@below {{'spirv.GlobalVariable' op needs capability DrawParameters or MeshShadingNV or MeshShadingEXT for DrawIndex in attribute 'decorations'}}
  spirv.GlobalVariable @draw [BuiltIn(DrawIndex)] : !spirv.ptr<i32, Input>
  // expected-error@below {{needs capability GenericPointer for Generic in type '!spirv.ptr<i64, Generic>'}}
  // expected-error@below {{needs capability Int64 for type 'i64'}}
  spirv.GlobalVariable @wide : !spirv.ptr<i64, Generic>
  spirv.func @refused(%p: !spirv.ptr<i32, Workgroup>, %f: f32, %i: i32) {
    // expected-error@below {{'spirv.Load' op needs capability VulkanMemoryModel for NonPrivatePointer in attribute 'memory_access'}}
    %0 = spirv.Load %p {memory_access = #spirv.memory_access<Volatile|NonPrivatePointer>} : (!spirv.ptr<i32, Workgroup>) -> i32
    // expected-error@below {{'spirv.IsFinite' op needs capability Kernel}}
    %1 = spirv.IsFinite %f : (f32) -> i1
    // expected-error@below {{needs version v1.6 or later, or extension SPV_KHR_integer_dot_product}}
    // expected-error@below {{needs capability DotProduct}}
    %2 = spirv.SDot %i, %i : (i32, i32) -> i32
    // expected-error@below {{needs capability GroupNonUniformBallot}}
    %3 = spirv.GroupNonUniformBallot <Subgroup> %1 : (i1) -> vector<4xi32>
    spirv.Return
  }
}
