// The definitions that the format fuzzer gives each input to.

include "tenon/OpBase.td"

def FuzzDialect : Dialect { let name = "fuzz"; }
def Side : I32EnumAttr<"Side", "", [I32EnumAttrCase<"k", 0>, I32EnumAttrCase<"Far", 1, "f r">]>;

// With nothing that a format must name, many inputs get as far as the emitter.
def AttrsOp : Op<FuzzDialect, "attrs"> {
  let arguments = (ins OptionalAttr<I32Attr>:$a, OptionalAttr<Side>:$b, UnitAttr:$c,
                       DefaultValuedAttr<StrAttr, "\"\"">:$d, AnyAttr:$e);
  let hasVerifier = 1;
}

def ValuesOp : Op<FuzzDialect, "values", [AttrSizedOperandSegments]> {
  let arguments = (ins Optional<I32>:$a, Variadic<I32>:$b, UnitAttr:$c,
                       VariadicOfVariadic<I32, "e">:$d, DenseI32ArrayAttr:$e);
  let results = (outs I32:$f);
  let hasVerifier = 1;
}

def BlocksOp : Op<FuzzDialect, "blocks", [Terminator, AllTypesMatch<["a", "f"]>]> {
  let arguments = (ins Variadic<AnyType>:$a, DefaultValuedProp<I32Prop, "0">:$c);
  let results = (outs Optional<AnyType>:$f);
  let regions = (region AnyRegion:$b, VariadicRegion<AnyRegion>:$d);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$e);
}

def Subject : TypeDef<FuzzDialect, "Subject"> {
  let mnemonic = "subject";
  let parameters = (ins OptionalParameter<"::mlir::StringAttr">:$a,
                        OptionalArrayRefParameter<"int64_t">:$b,
                        DefaultValuedParameter<"int", "1">:$c);
}
