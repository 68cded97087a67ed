// The dialect, types, attributes and interfaces that the `shop` ops use.

#ifndef SHOP_BASE_TD
#define SHOP_BASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Shop_Dialect : Dialect {
  let name = "shop";
  let summary = "Uses every feature of ODS, to compare two generators";
  let cppNamespace = "::shop";
  let dependentDialects = ["::yard::YardDialect"];
  let discardableAttrs = (ins "::mlir::IntegerAttr":$batch_size);
  let hasConstantMaterializer = 1;
  let hasOperationAttrVerify = 1;
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let extraClassDeclaration = [{ static constexpr int maxBatch = 99; }];
}

class ShopOp<string mnemonic, list<Trait> traits = []>
    : Op<Shop_Dialect, mnemonic, traits>;

def Shop_Wood : I32EnumAttr<"Wood", "a kind of wood", [
    I32EnumAttrCase<"Oak", 0, "oak">,
    I32EnumAttrCase<"Ash", 1, "ash">,
    I32EnumAttrCase<"RedPine", 5, "red pine">]> {
  let cppNamespace = "::shop";
}

def Shop_Finish : I32BitEnumAttr<"Finish", "surface treatments", [
    I32BitEnumAttrCaseNone<"Raw", "raw">,
    I32BitEnumAttrCaseBit<"Sanded", 0, "sanded">,
    I32BitEnumAttrCaseBit<"Oiled", 1, "oiled">]> {
  let cppNamespace = "::shop";
}

def Shop_Grain : I32Enum<"Grain", "a direction", [
    I32EnumCase<"Along", 0, "along">, I32EnumCase<"Across", 1, "across">]> {
  let cppNamespace = "::shop";
}
def Shop_GrainAttr : EnumAttr<Shop_Dialect, Shop_Grain, "grain"> {
  let assemblyFormat = "`<` $value `>`";
}

def Shop_SizeAttr : AttrDef<Shop_Dialect, "Size"> {
  let mnemonic = "size";
  let parameters = (ins "int":$width, "int":$depth);
  let assemblyFormat = "`<` $width `by` $depth `>`";
}

def Shop_PlankType : TypeDef<Shop_Dialect, "Plank"> {
  let mnemonic = "plank";
  let parameters = (ins "int":$length);
  let assemblyFormat = "`<` $length `>`";
}

def Shop_Priced : OpInterface<"Priced"> {
  let cppNamespace = "::shop";
  let methods = [
    InterfaceMethod<"The cost of the op.", "int", "getPrice">,
    InterfaceMethod<"Its share of tax.", "int", "getTax", (ins "int":$percent),
                    "", "return $_op.getPrice() * percent / 100;">,
    StaticInterfaceMethod<"Who pays.", "::llvm::StringRef", "getPayer", (ins),
                          "", [{ return "customer"; }]>
  ];
}

def Shop_Reduced : OpInterface<"Reduced", [Shop_Priced]> {
  let cppNamespace = "::shop";
  let methods = [InterfaceMethod<"What is taken off.", "int", "getRebate", (ins),
                                 "return $_op.getPrice() / 4;">];
}

def Shop_Tool : I8BitEnum<"Tool", "tools", [
    I8BitEnumCaseNone<"None", "none">,
    I8BitEnumCaseBit<"Saw", 0, "saw">,
    I8BitEnumCaseBit<"Axe", 1, "axe">,
    I8BitEnumCaseBit<"Awl", 2, "awl">,
    BitEnumCaseGroup<"Blades", [I8BitEnumCaseBit<"Saw", 0, "saw">,
                                I8BitEnumCaseBit<"Axe", 1, "axe">], "blades">,
    BitEnumCaseGroup<"Small", [I8BitEnumCaseBit<"Axe", 1, "axe">,
                               I8BitEnumCaseBit<"Awl", 2, "awl">], "small">]> {
  let cppNamespace = "::shop";
  let separator = ", ";
  let printBitEnumPrimaryGroups = 1;
}
def Shop_ToolAttr : EnumAttr<Shop_Dialect, Shop_Tool, "tool"> {
  let assemblyFormat = "`<` $value `>`";
}

def Shop_StockAttr : AttrDef<Shop_Dialect, "Stock"> {
  let mnemonic = "stock";
  let parameters = (ins "::shop::Wood":$wood, "::shop::Finish":$finish,
                        OptionalParameter<"std::optional<::shop::Grain>">:$grain);
  let assemblyFormat = "`<` params `>`";
}

def Shop_OrderAttr : AttrDef<Shop_Dialect, "Order"> {
  let mnemonic = "order";
  let parameters = (ins StringRefParameter<>:$client,
                        DefaultValuedParameter<"int", "1">:$count,
                        OptionalParameter<"SizeAttr">:$size,
                        OptionalParameter<"int">:$cents);
  let assemblyFormat =
      "`<` struct($client, $count, $size, custom<Dollars>($cents)) `>`";
}

def Shop_CutAttr : AttrDef<Shop_Dialect, "Cut"> {
  let mnemonic = "cut";
  let parameters = (ins "int":$from, "int":$to,
                        AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Shop_MarkAttr : AttrDef<Shop_Dialect, "Mark"> {
  let mnemonic = "mark";
  let parameters = (ins "int":$at, AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "`<` $at `:` $type `>`";
}

def Shop_Measured : TypeInterface<"Measured"> {
  let cppNamespace = "::shop";
  let methods = [InterfaceMethod<"Its bulk.", "int", "getBulk">];
}

def Shop_CrateType : TypeDef<Shop_Dialect, "Crate",
                             [DeclareTypeInterfaceMethods<Shop_Measured>]> {
  let mnemonic = "crate";
  let parameters = (ins ArrayRefParameter<"int">:$sides, AnyFloat:$weight,
                        "PlankType":$lid, OptionalParameter<"int">:$rows,
                        DefaultValuedParameter<"bool", "true">:$nailed);
  let assemblyFormat = [{
    `<` `[` $sides `]` `of` $weight `,` ` ` qualified($lid)
    (`*` `` $rows^):(`flat`)? (`nailed` `=` $nailed^)? ` ` `>`
  }];
  let genVerifyDecl = 1;
}

// Its storage is written by hand, in a namespace that is found by lookup.
def Shop_TrayType : TypeDef<Shop_Dialect, "Tray"> {
  let typeName = "shop.tray";
  let parameters = (ins "int":$slots);
  let genStorageClass = 0;
  let storageNamespace = "shop";
  let extraClassDeclaration = [{ using Content = shop::PlankType; }];
}

def Shop_DustType : TypeDef<Shop_Dialect, "Dust"> {
  let mnemonic = "dust";
  let genMnemonicAlias = 1;
}

#endif // SHOP_BASE_TD
