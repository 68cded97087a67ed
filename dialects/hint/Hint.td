// A sample of each policy for discardable attributes. See docs/attributes.md.

include "tenon/OpBase.td"

def Hint_Dialect : Dialect {
  let name = "hint";
  let summary = "What an analysis or a user knows about an op";
  let cppNamespace = "::tenon::hint";
  let discardableAttrs = (ins
    Discardable<ConfinedAttr<I64Attr, [IntPositive]>, KeepOnRewrite>:$unroll,
    Discardable<ConfinedAttr<DenseIndexArrayAttr, [ArrayMinCount<2>, IntArrayElems<IntPositive>]>,
                KeepOnRewrite>:$tile,
    Discardable<ConfinedAttr<I64ArrayAttr, [ArrayMinCount<2>, IntArrayNthElemEq<0, 1>]>,
                KeepOnRewrite>:$version,
    Discardable<I64Attr, DropOnRewrite>:$cycles,
    Discardable<I64Attr, Follows<IterArgPosition>>:$accumulator,
    Discardable<StrArrayAttr, OnePer<IterArgPosition>>:$names,
    Discardable<DenseIndexArrayAttr, Follows<OperandPosition>>:$uniform,
    Discardable<I64ArrayAttr, Follows<ResultPosition>>:$live_out,
    Discardable<ConfinedAttr<DenseI32ArrayAttr, [ArrayCount<2>]>, Follows<ResultPosition>>:$pair,
    Discardable<UntypedIntAttr, Follows<RegionPosition>>:$likely);
}
