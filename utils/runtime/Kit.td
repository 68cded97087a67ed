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

// These only make the dialect larger to load.
foreach i = 0...31 in {
  def Unary#i#Op : Op<Kit, "unary" # i, [Pure, SameOperandsAndResultType]> {
    let arguments = (ins AnyInteger:$input, UnitAttr:$wraps);
    let results = (outs AnyInteger:$result);
  }
  def Load#i#Op : Op<Kit, "load" # i, [MemoryEffects<[MemRead]>]> {
    let arguments = (ins I32:$index, StrAttr:$bank, OptionalAttr<I64Attr>:$align);
    let results = (outs AnyType:$result);
  }
  def Wait#i#Op : Op<Kit, "wait" # i> {
    let arguments = (ins Variadic<I32>:$tokens);
  }
}
