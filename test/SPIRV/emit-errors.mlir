// RUN: tenon-opt %s --emit-spirv --split-input-file --verify-diagnostics

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{uses the type 'index', which SPIR-V does not have}}
    %0 = spirv.Undef : index
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{is not an instruction of SPIR-V}}
    %0 = arith.addi %i, %i : i32
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{must be in a 'spirv.func'}}
  spirv.Nop
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{takes only constants}}
    %0 = spirv.ConstantComposite %i, %i : (i32, i32) -> vector<2xi32>
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{needs one 'spirv.Label' for each result}}
    %0 = spirv.SelectionMerge <None>
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{has a string with a null character}}
  %0 = spirv.String {string = "a\00b"}
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{has no result of its own to decorate}}
  %0 = spirv.Constant {spirv.decorations = [#spirv.decorate<Flat>]} 1 : i32
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{refers to @none, which the module does not define}}
  spirv.GlobalVariable @v [AlignmentId(@none)] : !spirv.ptr<i32, Function>
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{cannot decorate a member with}}
  %0 = spirv.Undef : !spirv.struct<(i32 [AlignmentId(4)])>
}

// -----

// expected-error@below {{a binary holds one 'spirv.module', but there are 0}}
module {}
