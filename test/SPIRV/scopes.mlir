// Each spirv.module gets its own target, within the one around it. Another
// dialect's target is deduced beside them.

// RUN: tenon-opt %s --deduce-target-env | FileCheck %s

// CHECK: module attributes {dsp.target_env = #dsp.target_env<v1, [], []>, spirv.target_env = #spirv.target_env<v1.5, [Shader, GroupNonUniformBallot, Int64], []>}
module attributes {spirv.target_env = #spirv.target_env<v1.5, [Shader, GroupNonUniformBallot, Int64], []>} {
  // CHECK: spirv.module {{.*}}<v1.0, [Shader, Int64], []>
  spirv.module <Logical> <GLSL450> {
    spirv.SpecConstant @wide = 1 : i64
  }
  // Kernel would do too, but the limit lacks it.
  // CHECK: spirv.module {{.*}}<v1.3, [Shader, GroupNonUniform], []>
  spirv.module <Logical> <GLSL450> {
    spirv.GlobalVariable @size [BuiltIn(SubgroupSize)] : !spirv.ptr<i32, Input>
  }
  dsp.chain @empty {
    dsp.output
  }
}
