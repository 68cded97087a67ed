include "Farm/Fed.td"
include "tenon/OpBase.td"

def FarmDialect : Dialect {
  let name = "farm";
  let cppNamespace = "::farm";
}

def HenOp : Op<FarmDialect, "hen"> {
  let summary = "Lays eggs";
  let arguments = (ins I32Attr:$eggs);
  let assemblyFormat = "`lays` $eggs attr-dict";
}
