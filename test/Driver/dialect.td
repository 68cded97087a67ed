// DEFINE: %{run} = %tblgen -I%S/Inputs %s
// RUN: %{run} -gen-dialect-decls -dialect=mill | FileCheck %s --implicit-check-not Bakery
// RUN: %{run} -gen-dialect-defs -dialect mill | FileCheck %s --implicit-check-not Bakery
// CHECK: MillDialect

// RUN: not %{run} -gen-dialect-decls 2>&1 | FileCheck %s --check-prefix=WHICH
// WHICH: tenon-tblgen: error: the input has more than one dialect; pass -dialect with one of 'bakery', {{.*}}'mill'

// RUN: not %{run} -gen-dialect-decls -dialect=mil 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: tenon-tblgen: error: the input has no dialect named 'mil'; pass -dialect with one of 'bakery', {{.*}}'mill'

include "Mill.td"

def BakeryDialect : Dialect { let name = "bakery"; }
