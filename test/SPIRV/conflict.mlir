// RUN: tenon-opt %s --deduce-target-env --verify-diagnostics
// RUN: rm -f %t && not tenon-opt %s --emit-spirv -o %t 2>&1 | FileCheck %s
// RUN: not test -e %t

// CHECK: error: {{.*}} conflicts with another requirement
!image = !spirv.image<f32, Dim2D, 0, 0, 0, 0, Unknown, ReadOnly>
spirv.module <Physical64> <OpenCL> {
  spirv.func @f(%p: !spirv.ptr<i32, Workgroup>, %i: i32, %m: !image, %c: vector<2xi32>) {
    // expected-note@below {{'spirv.ImageRead' needs version v1.6 or later for Nontemporal in attribute 'image_operands'}}
    %0 = spirv.ImageRead %m, %c {image_operands = #spirv.image_operands<Nontemporal>} : (!image, vector<2xi32>) -> vector<4xf32>
    // expected-error@below {{'spirv.AtomicCompareExchangeWeak' op needs version v1.3 or earlier, which conflicts with another requirement}}
    %1 = spirv.AtomicCompareExchangeWeak <Workgroup> <None> <None> %p, %i, %i : (!spirv.ptr<i32, Workgroup>, i32, i32) -> i32
    spirv.Return
  }
}
