// RUN: probe-tblgen %includes -gen-op-decls %s -o %t 2>&1 | FileCheck %s

// Hooks run in the order of their names. A trait comes after those it needs,
// and only once.
// CHECK:      adding Glowing after.
// CHECK-NEXT: adding Commutative after Hot Glowing.
// CHECK-NEXT: adding Hot after Hot Glowing Commutative.
// CHECK-NEXT: adding Hot after Hot Glowing Commutative.
// CHECK-NOT:  adding

include "tenon/OpBase.td"

def Hot : NativeOpTrait<"Hot">;
def Glowing : NativeOpTrait<"Glowing", [Hot]>;

def OrderDialect : Dialect { let name = "order"; }
def StokeOp : Op<OrderDialect, "stoke">;

def OtherDialect : Dialect { let name = "other"; }
def UntouchedOp : Op<OtherDialect, "untouched">;
