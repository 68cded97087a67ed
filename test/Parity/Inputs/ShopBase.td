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

#endif // SHOP_BASE_TD
