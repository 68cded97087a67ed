// REQUIRES: mlir
// RUN: rm -rf %t && mkdir %t
// RUN: %tblgen -gen-all %s -o %t/X -d %t/deps
// RUN: ls %t/X* | count 14
// RUN: FileCheck %s --check-prefix=DEPS --input-file %t/deps
// RUN: cat %t/XEnums.h.inc %t/XTypes.h.inc %t/XInterfaces.h.inc \
// RUN:   | FileCheck %s --implicit-check-not=IntegerType --implicit-check-not=OpAsm
// DEPS: XDialect.h.inc: {{.*}}GenAll.td

// A mistake in any part leaves no file.
// RUN: not %tblgen -gen-all -DBROKEN %s -o %t/Y 2>&1 | FileCheck %s --check-prefix=BROKEN
// RUN: not ls %t/YDialect.h.inc
// BROKEN: error: 'Cog' and 'Clash' both define the class 'd::CogType'

// RUN: not %tblgen -gen-all %s 2>&1 | FileCheck %s --check-prefix=STDOUT
// STDOUT: error: -gen-all writes several files; pass -o
// RUN: not %tblgen -gen-all -DTWO %s -o %t/Y 2>&1 | FileCheck %s --check-prefix=TWO
// TWO: error: the input has more than one dialect; pass -dialect with one of 'd', 'e'
// RUN: %tblgen -gen-all -DTWO -dialect=e %s -o %t/Z
// RUN: not grep CogType %t/ZTypes.h.inc

// RUN: not %tblgen -gen-typedef-decls %s 2>&1 | FileCheck %s --check-prefix=WHOSE
// WHOSE: pass -typedefs-dialect with one of 'builtin', 'd'
// RUN: not %tblgen -gen-attrdef-decls -attrdefs-dialect=x %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: the input has no dialect named 'x'; pass -attrdefs-dialect

include "mlir/IR/BuiltinTypes.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def D : Dialect { let name = "d"; let cppNamespace = "::d"; }
#ifdef TWO
def E : Dialect { let name = "e"; }
#endif
#ifdef BROKEN
def Clash : I32Enum<"CogType", "", []> { let cppNamespace = "::d"; }
#endif

// CHECK: enum class Side
def Side : I32Enum<"Side", "", [I32EnumCase<"Left", 0>]>;
// CHECK: class CogType :
def Cog : TypeDef<D, "Cog"> { let mnemonic = "cog"; }
// CHECK: class OfOps : public ::mlir::OpInterface
def OfOps : OpInterface<"OfOps">;
// CHECK: class OfAttrs : public ::mlir::AttributeInterface
def OfAttrs : AttrInterface<"OfAttrs">;
