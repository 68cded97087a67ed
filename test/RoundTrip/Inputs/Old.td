// Segment sizes in the attribute dictionary, which mlir-tblgen cannot compile,
// and a default that is no attribute, on which its output crashes.

include "tenon/OpBase.td"

def OldDialect : Dialect {
  let name = "old";
  let usePropertiesForAttributes = 0;
}

def SortOp : Op<OldDialect, "sort", [AttrSizedOperandSegments, AttrSizedResultSegments]> {
  let arguments = (ins Variadic<I32>:$keys, Variadic<F32>:$values,
                       DefaultValuedAttr<UnitAttr, "false">:$stable);
  let results = (outs Variadic<I32>:$sorted_keys, Variadic<F32>:$sorted_values);
  let assemblyFormat = [{
    `[` $keys `]` `[` $values `]` attr-dict `->` `[` type($sorted_keys) `]` `[` type($sorted_values) `]`
  }];
}
