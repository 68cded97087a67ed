// DEFINE: %{run} = %tblgen -I%S/Inputs -gen-op-decls %s -o %t
// RUN: %{run} 2>&1 | FileCheck %s -DKIND=warning
// RUN: %{run} --on-deprecated=warn 2>&1 | FileCheck %s -DKIND=warning
// RUN: %{run} --on-deprecated=none 2>&1 | count 0
// RUN: rm %t
// RUN: not %{run} --on-deprecated=error 2>&1 | FileCheck %s -DKIND=error
// RUN: not test -e %t

include "Mill.td"

def Bushel : Type<CPred<"true">>, Deprecated<"use Tonne">;

def WeighOp : MillOp<"weigh"> {
  // CHECK: deprecated.td:[[#@LINE+2]]:33: [[KIND]]: Using deprecated def `Bushel`
  // CHECK: deprecated.td:[[#@LINE+1]]:33: note: use Tonne
  let arguments = (ins Variadic<Bushel>:$loads);
}
