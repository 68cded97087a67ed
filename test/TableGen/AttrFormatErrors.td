// REQUIRES: mlir
// RUN: rm -f %t
// RUN: not %tblgen -gen-attrdef-decls %s -o %t 2> %t.errors
// RUN: FileCheck %s --input-file %t.errors
// RUN: not test -e %t

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
def D : Dialect { let name = "d"; let cppNamespace = "::d"; }
class With<dag fields> : AttrDef<D, NAME> {
  let mnemonic = NAME;
  let parameters = fields;
}
def Maybe : OptionalParameter<"int">;

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+2]]:{{[0-9]+}}: error: no parameter is named 'widht' in the format of attribute 'A1'
// CHECK-DAG: note: did you mean 'width'?
def A1 : With<(ins "int":$width)> { let assemblyFormat = "$widht"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: unknown directive 'attr-dict' in the format of attribute 'A2'
def A2 : With<(ins "int":$a)> { let assemblyFormat = "attr-dict"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: the format of attribute 'A3' leaves out the parameter 'a'
def A3 : With<(ins "int":$a)> { let assemblyFormat = "`x`"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: the parameter 'a' appears twice in the format of attribute 'A4'
def A4 : With<(ins "int":$a)> { let assemblyFormat = "$a $a"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: '^' marks an anchor outside an optional group in the format of attribute 'A5'
def A5 : With<(ins "int":$a)> { let assemblyFormat = "$a^"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'qualified' takes a parameter in the format of attribute 'A6'
def A6 : With<(ins "int":$a)> { let assemblyFormat = "qualified(params)"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'ref' can only be an argument of 'custom' in the format of attribute 'A7'
def A7 : With<(ins "int":$a)> { let assemblyFormat = "$a ref($a)"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: the parameter 'a' has no default, so it cannot stand in an optional group in the format of attribute 'A9'
def A9 : With<(ins "int":$a)> { let assemblyFormat = "(`x` $a^)?"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'custom' takes parameters, 'ref' and strings in the format of attribute 'A10'
def A10 : With<(ins "int":$a)> { let assemblyFormat = "custom<C>($a, `x`)"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'ref' takes a parameter in the format of attribute 'A11'
def A11 : With<(ins "int":$a)> { let assemblyFormat = "custom<C>($a, ref(`x`))"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'ref' names 'a' before it is parsed in the format of attribute 'A12'
def A12 : With<(ins "int":$a)> { let assemblyFormat = "custom<C>(ref($a), $a)"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: unknown placeholder '$_op' in the format of attribute 'A13'
def A13 : With<(ins "int":$a)> { let assemblyFormat = "custom<C>($a, \"$_op\")"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'params' has no parameter to stand for in the format of attribute 'A14'
def A14 : With<(ins )> { let assemblyFormat = "params"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'struct' takes 'params', or parameters and 'custom' directives with one parameter each in the format of attribute 'A15'
def A15 : With<(ins "int":$a)> { let assemblyFormat = "struct($a, `x`)"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: an optional group must start with a literal, a parameter or 'custom' in the format of attribute 'A16'
def A16 : With<(ins Maybe:$a)> { let assemblyFormat = "(params^)?"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: an optional group has no anchor ('^') in the format of attribute 'A17'
def A17 : With<(ins Maybe:$a)> { let assemblyFormat = "(`x` $a)?"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: an anchor must be a parameter, or a directive with one in the format of attribute 'A18'
def A18 : With<(ins Maybe:$a)> { let assemblyFormat = "(`x`^ $a)?"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: an optional group has a second anchor in the format of attribute 'A19'
def A19 : With<(ins Maybe:$a, Maybe:$b)> { let assemblyFormat = "(`x` $a^ $b^)?"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: the format of attribute 'A20' is ambiguous: 'b' would be read back as 'a'
def A20 : With<(ins Maybe:$a, Maybe:$b)> { let assemblyFormat = "(`,` $a^)? (`,` $b^)?"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: the format of attribute 'A21' is ambiguous: 'b' would be read back as 'a'
def A21 : With<(ins Maybe:$a, Maybe:$b)> { let assemblyFormat = "params"; }

// CHECK-DAG: AttrFormatErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: the format of attribute 'A22' is ambiguous: 'b' would be read back as 'a'
def A22 : With<(ins ArrayRefParameter<"int">:$a, "int":$b)> { let assemblyFormat = "$a `,` $b"; }
