// RUN: tenon-opt %s --split-input-file --verify-diagnostics

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{must have the attribute 'alignment' if, and only if, Aligned is set}}
    %0 = spirv.Load %p {memory_access = #spirv.memory_access<Aligned>} : (!spirv.ptr<i32, Function>) -> i32
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{needs 2 operand(s) for the bits that are set, but has 1}}
    %0 = spirv.ImageSampleExplicitLod <Grad> %i, %i, %i : (i32, i32, i32) -> i32
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{has 'memory_access2', so it needs 'memory_access' too}}
    spirv.CopyMemory %p, %p {memory_access2 = #spirv.memory_access<Volatile>} : (!spirv.ptr<i32, Function>, !spirv.ptr<i32, Function>) -> ()
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{needs an integer, float or boolean}}
    %0 = spirv.Constant "text"
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{needs @f to be a 'spirv.GlobalVariable'}}
    %0 = spirv.mlir.addressof @f : !spirv.ptr<i32, Function>
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{has the type 'i32', but its symbol has '!spirv.id'}}
    %0 = spirv.mlir.referenceof @f : i32
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{has the type '() -> ()', but its callee has}}
    spirv.FunctionCall @f() : () -> ()
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{gives ('i32'), but its function returns ()}}
    spirv.ReturnValue %i : i32
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{gives (), but its successor takes ('i32')}}
    spirv.Branch ^next
  ^next(%n: i32):
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    %c = spirv.Constant 1 : i32
    // expected-error@below {{cannot give one block two lists of values}}
    spirv.BranchConditional %b, ^next(%i : i32), ^next(%c : i32)
  ^next(%n: i32):
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{needs one block for each number}}
    spirv.Switch %i : i32, ^next, [1, 2] [^next]
  ^next:
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{has the number 5000000000, which does not fit its selector}}
    spirv.Switch %i : i32, ^next, [5000000000] [^next]
  ^next:
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{must be a list of #spirv.decorate}}
    spirv.Nop {spirv.decorations = [1]}
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  spirv.func @f(%i: i32, %b: i1, %p: !spirv.ptr<i32, Function>) {
    // expected-error@below {{has the unknown attribute 'spirv.decoration'}}
    spirv.Nop {spirv.decoration = []}
    spirv.Return
  }
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{can have at most one result}}
  spirv.func @f() -> (i32, i32)
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{LocalSize takes 3 parameter(s), not 2}}
  spirv.ExecutionMode @f LocalSize(1, 2)
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{Flat takes 0 parameter(s)}}
  spirv.GlobalVariable @v [Flat(1)] : !spirv.ptr<i32, Function>
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{parameter #0 of Invocations must be of kind i32}}
  "spirv.ExecutionMode"() <{fn = @f, execution_mode = #spirv.execution_mode<Invocations>, values = ["a"]}> : () -> ()
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{must come after @c}}
  spirv.SpecConstantComposite @c = [@c] : vector<2xi32>
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{needs @f to be a 'spirv.func'}}
  spirv.EntryPoint <GLCompute> @f
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{an array needs at least one element}}
  %0 = spirv.Undef : !spirv.array<0 x i32>
}

// -----

spirv.module <Logical> <GLSL450> {
  // expected-error@below {{cannot have "spirv.decorations" on a result; decorate the function}}
  spirv.func @f() -> (i32 {spirv.decorations = []})
}
