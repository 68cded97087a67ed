// The ops that the run-time benchmark works on.

include "tenon/OpBase.td"

def Kit : Dialect {
  let name = "kit";
  let hasConstantMaterializer = 1;
}

def BodyOp : Op<Kit, "body", [IsolatedFromAbove, NoTerminator, SingleBlock]> {
  let regions = (region AnyRegion:$ops);
  let assemblyFormat = "$ops attr-dict";
}

def NumberOp : Op<Kit, "number", [ConstantLike, Pure]> {
  let arguments = (ins I32Attr:$value);
  let results = (outs I32:$result);
  let assemblyFormat = "$value attr-dict";
  let hasFolder = 1;
}

def AddOp : Op<Kit, "add", [Commutative, Pure, SameOperandsAndResultType]> {
  let arguments = (ins AnyInteger:$lhs, AnyInteger:$rhs, UnitAttr:$wraps);
  let results = (outs AnyInteger:$result);
  let assemblyFormat = "$lhs `,` $rhs (`wraps` $wraps^)? attr-dict `:` type($result)";
  let hasFolder = 1;
}

def StoreOp : Op<Kit, "store", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$indices, Optional<I32>:$mask, AnyType:$data,
                       StrAttr:$bank, DefaultValuedAttr<I64Attr, "4">:$align);
  let results = (outs I32:$old);
  let assemblyFormat =
      "$data `to` $bank `[` $indices `]` (`if` $mask^)? attr-dict `:` type($data)";
}
