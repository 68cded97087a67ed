// REQUIRES: mlir
// RUN: %rejects

include "mlir/IR/OpBase.td"
include "mlir/IR/Properties.td"

def Old : Dialect {
  let name = "old";
  let usePropertiesForAttributes = 0;
}

// CHECK-DAG: :[[#@LINE+1]]:64: error: 'old.native' (Native) has a native property, so its dialect must not turn off usePropertiesForAttributes
def Native : Op<Old, "native"> { let arguments = (ins I32Prop:$heat); }
// CHECK-DAG: :[[#@LINE+1]]:34: error: the format of 'old.dict' (Dict) has 'prop-dict', but its dialect does not use properties
def Dict : Op<Old, "dict"> { let assemblyFormat = "prop-dict attr-dict"; }
