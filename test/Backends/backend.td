// RUN: orchard-tblgen %includes -I%S -gen-inventory -stock-tool=absent %s | FileCheck %s --match-full-lines
// CHECK:      north
// CHECK-NEXT: orchard.pick +AttrSizedOperandSegments +AllTypesMatch +ConditionallySpeculatable +AlwaysSpeculatableImplTrait +InferTypeOpInterface orchard:getHours note:Tools
// CHECK-NEXT: orchard.sell
// CHECK-NEXT: CrateType +Weighed orchard:getWeight builder/0
// CHECK-NEXT: GradeAttr orchard:getLabel
// CHECK-NEXT: Fruit seasons:ripensIn seasons:isLate
// CHECK-NEXT: Ladder

// RUN: orchard-tblgen --help | FileCheck %s --check-prefix=HELP
// HELP: --gen-inventory - List the orchard

// RUN: not bad-backends-tblgen -gen-json %s 2>&1 | FileCheck %s --check-prefix=FLAGS
// FLAGS: error: backend 'gen-json' has the flag of another action
// FLAGS: error: the flag of backend 'o' must be one word that starts with 'gen-'

include "Inputs/Orchard.td"

// RUN: rm -f %t && not orchard-tblgen %includes -I%S -gen-inventory -DWAND %s -o %t 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: not test -e %t
#ifdef WAND
// ERROR: backend.td:[[#@LINE+2]]:5: error: a tool cannot save time
// ERROR: note: in backend 'gen-inventory'
def Wand : Tool<-1>;
#endif
