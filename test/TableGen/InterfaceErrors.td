// REQUIRES: mlir
// RUN: rm -f %t
// RUN: not %tblgen -gen-op-interface-decls %s -o %t 2> %t.errors
// RUN: FileCheck %s --input-file %t.errors
// RUN: not test -e %t

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
def ForTypes : TypeInterface<"ForTypes">;

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: interface 'a b' needs a name that is valid in C++
def Bad : OpInterface<"a b">;

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: op interface 'Mixed' cannot inherit from type interface 'ForTypes'
def Mixed : OpInterface<"Mixed", [ForTypes]>;

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'Again' and 'Mixed' both define the class 'Mixed'
def Again : OpInterface<"Mixed">;

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: interface 'Key' has a method 'delete' whose name is not valid in C++
def Key : OpInterface<"Key"> { let methods = [InterfaceMethod<"", "int", "delete">]; }

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: interface 'Hide' has a method 'getImpl' that would hide its own
def Hide : OpInterface<"Hide"> { let methods = [InterfaceMethod<"", "int", "getImpl">]; }

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: interface 'Void' has a method 'f' without a return type
def Void : OpInterface<"Void"> { let methods = [InterfaceMethod<"", "", "f">]; }

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: parameter 'n' in 'Arg' must be a C++ type in quotes or a CArg, not 'I32'
def Arg : OpInterface<"Arg"> { let methods = [InterfaceMethod<"", "int", "f", (ins I32:$n)>]; }

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: interface 'Dup' has a method 'f' whose parameter 'n' is declared twice
def Dup : OpInterface<"Dup"> { let methods = [InterfaceMethod<"", "int", "f", (ins "int":$n, "int":$n)>]; }

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: interface 'Impl' has a method 'Trait' that would hide its own
def Impl : OpInterface<"Impl"> { let methods = [InterfaceMethod<"", "int", "Trait">]; }

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: interface 'Twice' declares the method 'f' twice with the same parameters
def Twice : OpInterface<"Twice"> { let methods = [InterfaceMethod<"", "int", "f">, InterfaceMethod<"", "bool", "f">]; }

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: unknown placeholder '$_type' in the method 'f' of interface 'Body'
def Body : OpInterface<"Body"> { let methods = [InterfaceMethod<"", "int", "f", (ins), "$_type">]; }

// CHECK-DAG: InterfaceErrors.td:[[#@LINE+2]]:{{[0-9]+}}: error: unknown placeholder '$_ops' in 'verify' of interface 'Verify'
// CHECK-DAG: note: did you mean '_op'?
def Verify : OpInterface<"Verify"> { let verify = "$_ops"; }
