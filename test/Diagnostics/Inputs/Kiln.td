include "tenon/OpBase.td"

def KilnDialect : Dialect { let name = "kiln"; }
class KilnOp<list<Trait> traits = []> : Op<KilnDialect, !tolower(NAME), traits>;
