// REQUIRES: mlir
// RUN: rm -f %t
// RUN: not %tblgen -gen-enum-decls %s -o %t 2> %t.errors
// RUN: FileCheck %s --input-file %t.errors
// RUN: not test -e %t

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: enum 'a b' needs a name that is valid in C++
def Bad : I32Enum<"a b", "", []>;

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: enum 'Odd' must be 8, 16, 32 or 64 bits wide
def Odd : IntEnum<"Odd", "odd", [], 12>;

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: enum 'Key' cannot have a case named 'new', which is not a valid C++ name
def Key : I32Enum<"Key", "", [I32EnumCase<"new", 0>]>;

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: enum 'Twin' has two cases named 'A'
def Twin : I32Enum<"Twin", "", [I32EnumCase<"A", 0>, I32EnumCase<"A", 1, "b">]>;

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: enum 'Big' has 32 bits, too few for the value 4294967296 of case 'A'
def Big : I32Enum<"Big", "", [I32EnumCase<"A", 0x100000000>]>;

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: enum 'Same' gives the value 3 to both 'A' and 'B'
def Same : I32Enum<"Same", "", [I32EnumCase<"A", 3>, I32EnumCase<"B", 3>]>;

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: enum 'Echo' spells both 'A' and 'B' as 'x'
def Echo : I32Enum<"Echo", "", [I32EnumCase<"A", 0, "x">, I32EnumCase<"B", 1, "x">]>;

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: enum 'Bare' spells a case 'a b', which is no keyword; set 'printBitEnumQuoted'
def Bare : I8BitEnum<"Bare", "", [I8BitEnumCaseBit<"A", 0, "a b">]>;

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: enum 'Pipe' spells a case 'a|b', which cannot be read back from a list separated by '|'
def Pipe : I8BitEnumAttr<"Pipe", "", [I8BitEnumAttrCaseBit<"A", 0, "a|b">]>;

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'Again' and 'Key' both define the class 'Key'
def Again : I32Enum<"Key", "", []>;

// CHECK-DAG: EnumErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'a.b' is not a C++ namespace; set 'cppNamespace' to one
def Lost : I32Enum<"Lost", "", []> { let cppNamespace = "a.b"; }

// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: enum 'value' has a name that generated code needs
def Shadow : I32Enum<"value", "", []>;

// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: enum 'Status' cannot have a case named 'EINVAL', which is not a valid C++ name
def Status : I32Enum<"Status", "", [I32EnumCase<"EINVAL", 0>]>;

// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'Copy' and 'Status' both define the function 'symbolizeStatus'
def Copy : I32Enum<"Copy", "", []> { let stringToSymbolFnName = "symbolizeStatus"; }
