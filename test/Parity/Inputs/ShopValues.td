// Operands, results, regions, successors, traits and type inference.

#ifndef SHOP_VALUES_TD
#define SHOP_VALUES_TD

include "ShopBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Shop_ConstOp
    : ShopOp<"const", [ConstantLike, Pure, AllTypesMatch<["value", "out"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$out);
  let assemblyFormat = "attr-dict $value";
  let hasFolder = 1;
}

def Shop_GlueOp
    : ShopOp<"glue", [Pure, Commutative, SameOperandsAndResultType]> {
  let arguments = (ins AnyInteger:$lhs, AnyInteger:$rhs);
  let results = (outs AnyInteger:$sum);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($sum)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Shop_FlipOp : ShopOp<"flip", [Pure, SameOperandsAndResultType, Involution]> {
  let arguments = (ins Shop_PlankType:$plank);
  let results = (outs Shop_PlankType);
  let assemblyFormat = "$plank attr-dict `:` type($plank)";
}

def Shop_SplitOp : ShopOp<"split", [Pure]> {
  let arguments = (ins I32:$whole);
  let results = (outs I32:$left_half, I32:$right_half);
  let assemblyFormat = "$whole attr-dict";
  let hasFolder = 1;
}

def Shop_ScrapOp : ShopOp<"scrap"> {
  let arguments = (ins Variadic<AnyType>:$pieces);
  let assemblyFormat = "attr-dict ($pieces^ `:` type($pieces))?";
  let hasCanonicalizeMethod = 1;
}

def Shop_DrillOp : ShopOp<"drill"> {
  let arguments = (ins Shop_PlankType:$plank, Optional<F32>:$depth, Index:$at);
  let results = (outs Optional<AnyInteger>:$dust);
  let assemblyFormat = [{
    $plank `at` $at (`down` $depth^)? attr-dict `:` qualified(type($plank))
    (`->` type($dust)^)?
  }];
}

def Shop_PairOp
    : ShopOp<"pair", [SameVariadicOperandSize, SameVariadicResultSize]> {
  let arguments = (ins Variadic<I32>:$pins, I1:$tight, Variadic<F32>:$tails);
  let results = (outs Variadic<I32>:$ins_out, Variadic<F32>:$outs_out);
  let assemblyFormat = "operands attr-dict `:` functional-type(operands, results)";
  let hasVerifier = 1;
}

def Shop_SortOp
    : ShopOp<"sort", [AttrSizedOperandSegments, AttrSizedResultSegments]> {
  let arguments = (ins Variadic<I32>:$good, Optional<F32>:$limit, I1:$strict,
                       Variadic<AnyType>:$bad);
  let results = (outs Variadic<I32>:$kept, Optional<I64>:$count);
  let assemblyFormat = [{
    `[` $good `]` $strict (`under` $limit^)? (`without` $bad^ `:` type($bad))?
    attr-dict (`keeps` type($kept)^)? (`counts` type($count)^)?
  }];
}

def Shop_BundleOp : ShopOp<"bundle"> {
  let arguments = (ins VariadicOfVariadic<AnyType, "lot_sizes">:$lots,
                       DenseI32ArrayAttr:$lot_sizes);
  let assemblyFormat = "$lots `:` type($lots) attr-dict";
}

def Shop_CompareOp : ShopOp<"compare", [
    Pure, SameTypeOperands,
    TypesMatchWith<"the verdict is as wide as a bit", "lhs", "verdict",
                   "::mlir::IntegerType::get($_ctxt, 1)">]> {
  let arguments = (ins Shop_Wood:$wood, AnyInteger:$lhs, AnyInteger:$rhs);
  let results = (outs AnyInteger:$verdict);
  let assemblyFormat = "$wood `,` $lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Shop_EitherOp : ShopOp<"either", [AllTypesMatch<["this_one", "that_one", "out"]>]> {
  let arguments = (ins AnyType:$this_one, AnyType:$that_one);
  let results = (outs AnyType:$out);
}

def Shop_PickOp : ShopOp<"pick", [
    TypesMatchWith<"the piece is an element of the stack", "stack", "piece",
                   "::llvm::cast<::mlir::ShapedType>($_self).getElementType()">,
    PredOpTrait<"the stack is deep enough", CPred<[{
      ::llvm::cast<::mlir::ShapedType>($stack.getType()).getNumElements() > $slot
    }]>>]> {
  let arguments = (ins AnyStaticShapeTensor:$stack, I32Attr:$slot);
  let results = (outs AnyType:$piece);
  let assemblyFormat = "$stack `[` $slot `]` attr-dict `:` type($stack)";
}

def Shop_WidenOp : ShopOp<"widen", [InferTypeOpAdaptor, Pure]> {
  let arguments = (ins AnySignlessInteger:$narrow, I32Attr:$extra);
  let results = (outs AnySignlessInteger:$wide);
  let assemblyFormat = "$narrow `by` $extra attr-dict `:` type($narrow)";
}

def Shop_BlankOp : ShopOp<"blank", [FirstAttrDerivedResultType]> {
  let arguments = (ins TypeAttr:$of);
  let results = (outs AnyType:$blank);
}

def Shop_DoneOp : ShopOp<"done", [Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
  let builders = [OpBuilder<(ins), [{ build($_builder, $_state, {}); }]>];
}

def Shop_BenchOp : ShopOp<"bench", [
    Symbol, IsolatedFromAbove, SingleBlockImplicitTerminator<"DoneOp">]> {
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$work, MaxSizedRegion<1>:$cleanup);
  let assemblyFormat =
      "$sym_name attr-dict-with-keyword $work (`finally` $cleanup^)?";
  let hasRegionVerifier = 1;
}

def Shop_RackOp : ShopOp<"rack", [NoTerminator, SingleBlock]> {
  let regions = (region AnyRegion:$top, VariadicRegion<AnyRegion>:$shelves);
  let assemblyFormat = "$top (`shelves` $shelves^)? attr-dict";
}

def Shop_FloorOp : ShopOp<"floor", [RecursiveMemoryEffects]> {
  let regions = (region AnyRegion, AnyRegion:$second);
  let assemblyFormat = "regions attr-dict";
}

def Shop_ClampOp : ShopOp<"clamp", [HasParent<"BenchOp">]> {
  let assemblyFormat = "attr-dict";
}

def Shop_JumpOp : ShopOp<"jump", [Terminator]> {
  let successors = (successor AnySuccessor:$usual,
                              VariadicSuccessor<AnySuccessor>:$others);
  let assemblyFormat = "$usual `or` `[` $others `]` attr-dict";
}

def Shop_ForkOp : ShopOp<"fork", [Terminator]> {
  let successors = (successor AnySuccessor:$near, AnySuccessor:$far);
  let assemblyFormat = "successors attr-dict";
}

def Shop_Floor : Resource<"::shop::FloorResource">;

def Shop_MoveOp : ShopOp<"move", [MemoryEffects<[MemWrite<Shop_Floor, 2>]>]> {
  let arguments = (ins Arg<AnyType, "", [MemRead]>:$from,
                       Arg<Variadic<AnyType>, "", [MemWriteAt<1, FullEffect>]>:$to,
                       Arg<OptionalAttr<SymbolRefAttr>, "", [MemFree]>:$bin);
  let results = (outs Res<I32, "", [MemAlloc]>:$crate);
}

def Shop_SellOp : ShopOp<"sell", [
    DeclareOpInterfaceMethods<Shop_Priced, ["getPayer"]>,
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  let arguments = (ins I32Attr:$cents);
  let results = (outs I32:$receipt);
  let builders = [
    OpBuilder<(ins "int":$euros, CArg<"int", "50">:$cents), [{
      build($_builder, $_state, $_builder.getI32IntegerAttr(euros * 100 + cents));
    }]>,
    OpBuilder<(ins "::llvm::StringRef":$digits)>
  ];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let extraClassDeclaration = [{ bool isFree(); }];
  let extraClassDefinition = [{ bool $cppClass::isFree() { return !getCents(); } }];
}

class Shop_Tag<string name> : NativeOpTrait<name> { let cppNamespace = "::shop"; }

def Shop_ClearOp : ShopOp<"clear", [Shop_Reduced, Shop_Tag<"Red">, Shop_Tag<"Round">]> {
  let extraClassDeclaration = [{
    int getPrice() { return 80; }
    static int priceOf(::mlir::Operation *op) { return ::llvm::cast<ClearOp>(op).getPrice(); }
  }];
}

// These two have equal builders, and the next two differ from them in a default.
def Shop_DryOp : ShopOp<"dry"> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "7">:$days);
}
def Shop_SoakOp : ShopOp<"soak"> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "7">:$days);
}
def Shop_CureOp : ShopOp<"cure"> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "usualDays">:$days);
  let extraClassDeclaration = [{ static constexpr int usualDays = 30; }];
}
def Shop_AgeOp : ShopOp<"age"> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "AgeOp::usualDays">:$days);
  let extraClassDeclaration = [{ static constexpr int usualDays = 365; }];
}

#endif // SHOP_VALUES_TD
