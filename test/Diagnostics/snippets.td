// The compiler shows the line of each error, and with it the place in this file.

// RUN: rm -rf %t && mkdir %t && %tblgen -I%S/Inputs -gen-all %s -o %t/Kiln
// RUN: echo "#define GET_OP_CLASSES" > %t/classes
// RUN: cat %t/classes %t/KilnOps.h.inc %t/classes %t/KilnOps.cpp.inc > %t/Kiln.cpp
// RUN: not %cxx -std=c++17 -fsyntax-only %includes -I%build_dir/include -include tenon/Dialect.h %t/Kiln.cpp 2>&1 \
// RUN:   | FileCheck %s

include "Kiln.td"

// CHECK-DAG: oops1{{.*}} /* snippets.td:[[#@LINE+1]] */
def Clay : Type<CPred<"oops1($_self)">>;

def Heat : Attr<CPred<"true">> {
  let returnType = "int";
  // CHECK-DAG: oops2{{.*}} /* snippets.td:[[#@LINE+1]] */
  let convertFromStorage = "oops2($_self)";
}

def Fire : KilnOp {
  // CHECK-DAG: oops3{{.*}} /* snippets.td:[[#@LINE+1]] */
  let arguments = (ins Clay:$clay, Heat:$heat, DefaultValuedAttr<I32Attr, "oops3">:$hours);
  // CHECK-DAG: parseOops4{{.*}} /* snippets.td:[[#@LINE+3]] */
  let assemblyFormat = [{
    $clay attr-dict `:` type($clay)
    custom<Oops4>($heat)
  }];
  // CHECK-DAG: oops5{{.*}} /* snippets.td:[[#@LINE+3]] */
  let builders = [OpBuilder<(ins "char":$cone), [{
    (void)cone;
    oops5($_state);
  }]>];
  // CHECK-DAG: oops6{{.*}} /* snippets.td:[[#@LINE+6]] */
  let extraClassDeclaration = [{
    /* A comment
       of two lines. */
    int cool();

    int stoke() { return oops6; }
  }];
  // CHECK-DAG: oops7{{.*}} /* snippets.td:[[#@LINE+1]] */
  let extraClassDefinition = "int $cppClass::cool() { return oops7; }";
}
