// All of the `shop` dialect, with patterns for the stock rewriter generator.

include "ShopFields.td"
include "ShopValues.td"
include "mlir/IR/PatternBase.td"

def GlueOfHalves : Pat<
    (Shop_GlueOp (Shop_SplitOp:$halves__0 $whole), (Shop_SplitOp:$others__1 $same)),
    (replaceWithValue $whole), [(Constraint<CPred<"$0 == $1">> $whole, $same)]>;

def GlueToItself : Pat<
    (Shop_GlueOp (Shop_WidenOp:$wide $narrow, $extra), $other),
    (Shop_WidenOp (Shop_GlueOp $narrow, $narrow), $extra),
    [(Constraint<CPred<"$0 == $1">> $wide, $other)]>;
