// Its classes have no namespace, and are included inside one.

include "mlir/IR/OpBase.td"

def BarnDialect : Dialect {
  let name = "barn";
  let cppNamespace = "";
}

def DoorOp : Op<BarnDialect, "door"> {
  let arguments = (ins BoolAttr:$open);
  let assemblyFormat = "$open attr-dict";
}
