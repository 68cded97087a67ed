include "mlir/IR/OpBase.td"
include "mlir/Pass/PassBase.td"

def WellDialect : Dialect {
  let name = "well";
  let cppNamespace = "::well";
}

def DrawOp : Op<WellDialect, "draw">;
def Drain : Pass<"drain">;
