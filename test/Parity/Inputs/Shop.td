// All of the `shop` dialect, with patterns for the stock rewriter generator.

include "ShopFields.td"
include "ShopValues.td"
include "mlir/IR/PatternBase.td"

def LabelBluntTool : Pat<
    (Shop_TrimOp $tag, $wood, $cuts, $size, $by_hand, ConstantAttr<I32Attr, "0">),
    (Shop_LabelOp ConstantStrAttr<StrAttr, "blunt">, ConstantAttr<I32Attr, "1">,
                  (NativeCodeCall<"::mlir::FloatAttr()">), $by_hand,
                  ConstantAttr<I64Attr, "3">, $wood, $tag)>;

def GlueToItself : Pat<
    (Shop_GlueOp (Shop_WidenOp:$wide $narrow, $extra), $other),
    (Shop_WidenOp (Shop_GlueOp $narrow, $narrow), $extra),
    [(Constraint<CPred<"$0 == $1">> $wide, $other)]>;
