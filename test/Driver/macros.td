// DEFINE: %{run} = %tblgen -gen-op-decls %s
// RUN: %{run} -I %S/Inputs | FileCheck %s --implicit-check-not BagOp
// RUN: %{run} -I%S/Inputs -DBAGS -D OTHER -DBAGS | FileCheck %s --check-prefixes=BAGS,CHECK
// BAGS: class BagOp;
// CHECK: class GrindOp;

// RUN: not %{run} -DBAGS=1 2>&1 | FileCheck %s --check-prefix=INVALID
// INVALID: tenon-tblgen: error: invalid macro name 'BAGS=1'

// RUN: not %{run} 2>&1 | FileCheck %s --check-prefix=NO-FOLDER
// NO-FOLDER: macros.td:[[#@LINE+1]]:9: error: could not find include file 'Mill.td'
include "Mill.td"

#ifdef BAGS
def BagOp : MillOp<"bag">;
#endif

// RUN: %{run} -I%S/Inputs -DUNUSED 2>&1 | FileCheck %s --check-prefix=UNUSED
// RUN: %{run} -I%S/Inputs -DUNUSED --no-warn-on-unused-template-args -o %t 2>&1 | count 0
#ifdef UNUSED
// UNUSED: macros.td:[[#@LINE+1]]:16: warning: unused template argument: Sack:size
class Sack<int size>;
#endif
