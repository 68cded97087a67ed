// Attributes, native properties, and the formats that write them.

#ifndef SHOP_FIELDS_TD
#define SHOP_FIELDS_TD

include "ShopBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/Properties.td"
include "mlir/Interfaces/DerivedAttributeOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Shop_GaugeOp : ShopOp<"gauge"> {
  let arguments = (ins DefaultValuedOptionalAttr<F64Attr, "0.5">:$play,
                       DefaultValuedAttr<I32Attr, "2">:$tries);
}

def Shop_SerialOp : ShopOp<"serial"> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "::shop::lastSerial">:$serial,
                       DefaultValuedAttr<Shop_Wood, "::shop::Wood::Ash">:$wood);
}

def Shop_LabelOp : ShopOp<"label"> {
  let arguments = (ins
    StrAttr:$text,
    ConfinedAttr<I32Attr, [IntMinValue<1>]>:$copies,
    OptionalAttr<F32Attr>:$scale,
    UnitAttr:$bold,
    DefaultValuedOptionalAttr<I64Attr, "3">:$margin,
    DefaultValuedAttr<Shop_Wood, "::shop::Wood::Ash">:$wood,
    DefaultValuedStrAttr<StrAttr, "plain">:$font);
  let assemblyFormat = [{
    $text `x` $copies (`scale` $scale^)? (`bold` $bold^)? (`on` $wood^)? attr-dict
  }];
}

def Shop_StampOp : ShopOp<"stamp"> {
  let arguments = (ins
    AnyAttr:$any, TypeAttr:$kind, FlatSymbolRefAttr:$maker, I64ArrayAttr:$list,
    DenseI64ArrayAttr:$dense, BoolAttr:$flag, DictionaryAttr:$notes,
    Shop_Finish:$finish, Shop_GrainAttr:$grain, Shop_SizeAttr:$size,
    Shop_SizeAttr:$outer);
  let assemblyFormat = [{
    $any `,` $kind `,` $maker $list $dense $flag $notes $finish $grain $size
    qualified($outer) attr-dict
  }];
}

def Shop_TrimOp : ShopOp<"trim"> {
  let arguments = (ins
    OptionalAttr<SymbolNameAttr>:$tag, OptionalAttr<Shop_Wood>:$wood,
    OptionalAttr<ArrayAttr>:$cuts, OptionalAttr<Shop_SizeAttr>:$size,
    UnitAttr:$by_hand, OptionalAttr<I32Attr>:$teeth);
  let assemblyFormat = [{
    ($tag^)? ($wood^)? ($cuts^)? (`to` $size^)? (`hand` $by_hand^) : (`machine`)?
    (`smooth`) : (`teeth` $teeth^)? attr-dict
  }];
}

def Shop_SetupOp : ShopOp<"setup", [AttrSizedOperandSegments]> {
  let arguments = (ins
    Optional<AnyType>:$fence, Variadic<Index>:$stops, UnitAttr:$quiet,
    OptionalAttr<I32Attr>:$rpm, DefaultValuedAttr<Shop_GrainAttr,
    "::shop::Grain::Along">:$grain, UnitProp:$guarded);
  let assemblyFormat = [{
    oilist(`fence` `(` $fence `:` type($fence) `)` | `stops` `[` $stops `]`
           | `quiet` $quiet | `rpm` `=` $rpm | `grain` $grain | `guarded` $guarded)
    attr-dict
  }];
}

def Shop_MarksOp : ShopOp<"marks"> {
  let arguments = (ins I32Attr:$at);
  let assemblyFormat = [{
    `(` `a` `)` `[` `]` `<` `b` `>` `{` `}` `->` `=` `+` `*` `?` `...` `-`
    `` `:` ` ` `c` `=` `` $at `\n` `d` `,` attr-dict
  }];
}

def Shop_JigOp : ShopOp<"jig", [AttrSizedOperandSegments]> {
  let arguments = (ins
    AnyType:$base, Optional<AnyType>:$shim, Variadic<AnyType>:$pegs,
    VariadicOfVariadic<I32, "row_sizes">:$rows, DenseI32ArrayAttr:$row_sizes,
    I32Attr:$count, OptionalAttr<StrAttr>:$note, IntProp<"int64_t">:$serial);
  let results = (outs AnyType:$made);
  let assemblyFormat = [{
    custom<Values>($base, $shim, $pegs) `:`
    custom<Types>(ref($shim), type($base), type($shim), type($pegs))
    custom<Rows>($rows) custom<Count>($count, $serial, "7") `->`
    custom<Same>(ref(type($base)), ref($count), type($made))
    (custom<Note>($note)^)? custom<Dict>(attr-dict)
  }];
}

def Shop_RouteOp : ShopOp<"route", [Terminator]> {
  let regions = (region AnyRegion:$first, VariadicRegion<AnyRegion>:$rest);
  let successors = (successor AnySuccessor:$next,
                              VariadicSuccessor<AnySuccessor>:$spare);
  let assemblyFormat =
      "custom<Bodies>($first, $rest) custom<Exits>($next, $spare) attr-dict";
}

def Shop_OrderOp : ShopOp<"order"> {
  let arguments = (ins
    StringProp:$customer,
    ConfinedProp<I32Prop, CPred<"$_self > 0">, "positive count">:$count,
    IntArrayProp<I64Prop>:$lengths,
    EnumProp<Shop_Grain>:$grain,
    OptionalProp<I64Prop>:$due,
    UnitProp:$rush,
    DefaultValuedProp<BoolProp, "true">:$wrapped);
  let assemblyFormat = [{
    $customer $count $lengths $grain (`due` $due^)? (`rush` $rush^)?
    (`wrapped` $wrapped^)? attr-dict
  }];
}

def Shop_TicketOp : ShopOp<"ticket", [AttrSizedOperandSegments]> {
  let arguments = (ins
    Variadic<I32>:$firsts, Variadic<I32>:$seconds, I64Prop:$number, StrAttr:$desk,
    I32Attr:$floor, OptionalAttr<StrAttr>:$remark,
    DefaultValuedAttr<I32Attr, "1">:$priority,
    DefaultValuedProp<I32Prop, "4">:$lane);
  let assemblyFormat = "$floor `(` $firsts `)` `(` $seconds `)` prop-dict attr-dict";
}

def Shop_LotProp : IntProp<"int32_t"> {
  let printer = "$_printer << lotOf($_storage)";
  let writeToMlirBytecode = "$_writer.writeVarInt(lotOf($_storage));";
}

// Its `inferReturnTypes` is generated, although the op declares the method.
def Shop_BrandOp : ShopOp<"brand", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins Shop_LotProp:$lot, OptionalAttr<StrAttr>:$maker);
  let results = (outs I8:$seal);
  let assemblyFormat = "$lot (custom<Maker>($maker)^)? attr-dict";
}

def Shop_Narrow : Type<CPred<"$_self.isInteger(8)">>;
def Shop_PolishOp : ShopOp<"polish", [TypesMatchWith<"it keeps its type", "rough", "smooth", "$_self">]> {
  let arguments = (ins Shop_Narrow:$rough, DefaultValuedAttr<UnitAttr, "false">:$waxed,
                       DefaultValuedAttr<UnitAttr, "true">:$dusted);
  let results = (outs AnyType:$smooth);
  let assemblyFormat = "$rough (`waxed` $waxed^)? attr-dict `:` type($rough)";
}

def Shop_SecretOp : ShopOp<"secret"> {
  let arguments = (ins I64Prop:$code);
  let useCustomPropertiesEncoding = 1;
}

def Shop_MeasureOp : ShopOp<"measure"> {
  let arguments = (ins AnyRankedTensor:$stock);
  DerivedAttr rank = DerivedAttr<"int64_t", [{
    return getStock().getType().getRank();
  }], "$_builder.getI64IntegerAttr($_self)">;
  DerivedTypeAttr element = DerivedTypeAttr<[{
    return getStock().getType().getElementType();
  }]>;
}

#endif // SHOP_FIELDS_TD
