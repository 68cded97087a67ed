include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def KilnDialect : Dialect { let name = "kiln"; }
class KilnOp<list<Trait> traits = []> : Op<KilnDialect, !tolower(NAME), traits>;
