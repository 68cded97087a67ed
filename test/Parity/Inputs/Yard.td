// A dialect that keeps inherent attributes in each op's dictionary.

include "mlir/IR/OpBase.td"

def Yard_Dialect : Dialect {
  let name = "yard";
  let cppNamespace = "::yard";
  let usePropertiesForAttributes = 0;
}

def Yard_PileOp : Op<Yard_Dialect, "pile"> {
  let arguments = (ins Variadic<I32>:$logs, F32:$tarp, StrAttr:$owner,
                       UnitAttr:$wet, DefaultValuedAttr<I32Attr, "2">:$rows);
  let assemblyFormat =
      "$owner `[` $logs `]` `under` $tarp (`wet` $wet^)? attr-dict";
}
