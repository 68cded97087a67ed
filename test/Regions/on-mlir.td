// REQUIRES: mlir
// RUN: %tblgen %s -DTENON_HOST_MLIR -gen-op-decls | FileCheck %s
// RUN: %tblgen %s -DMISTAKES -gen-op-decls -o /dev/null
// RUN: not %tblgen %s -DTENON_HOST_MLIR -DMISTAKES -gen-op-decls 2>&1 | FileCheck %s --check-prefix=ERROR

include "tenon/OpBase.td"

def Net : Dialect { let name = "net"; }

// CHECK: ::mlir::RegionKindInterface::Trait>
// CHECK: static bool hasSSADominance(unsigned index) {
// CHECK-NEXT: return !(index >= 1);
def MeshOp : Op<Net, "mesh", [SingleBlock, NoTerminator]> {
  let regions = (region CFGRegion:$setup, VariadicRegion<GraphRegion>:$nodes);
}

#ifdef MISTAKES
def BOp : Op<Net, "b"> {
  // ERROR: [[#@LINE+1]]:{{.*}}: error: 'net.b' (BOp) declares properties for the region 'body' that MLIR cannot express; it has only CFG and graph regions
  let regions = (region SIMTRegion:$body);
}
def COp : Op<Net, "c"> {
  // ERROR: [[#@LINE+1]]:{{.*}}: error: {{.*}} its graphs have one block, so add the trait SingleBlock
  let regions = (region GraphRegion:$body);
}
def DOp : Op<Net, "d", [SingleBlock]> {
  // ERROR: [[#@LINE+1]]:{{.*}}: error: {{.*}} cannot express without the trait NoTerminator
  let regions = (region GraphRegion:$body);
}
#endif
