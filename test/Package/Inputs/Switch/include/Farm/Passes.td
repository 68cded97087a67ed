include "mlir/Pass/PassBase.td"

def Harvest : Pass<"harvest">;
