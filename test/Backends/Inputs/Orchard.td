include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "tenon/Hooks.td"

def OrchardDialect : Dialect, RequiresHooks<["orchard", "seasons"]> {
  let name = "orchard";
  let cppNamespace = "::orchard";
  let summary = "fruit and how it is picked";
  let description = [{
    A *small* dialect.
  }];
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
  string region = "north";
}

def Weighed : TypeInterface<"Weighed"> {
  let cppNamespace = "::orchard";
  let methods = [InterfaceMethod<"In grams", "unsigned", "getWeight">];
}

def Fruit : I32EnumAttr<"Fruit", "a fruit", [
    I32EnumAttrCase<"Cherry", 0, "cherry">, I32EnumAttrCase<"Quince", 1, "quince">]> {
  let cppNamespace = "::orchard";
  list<int> months = [6, 10];
}

def Crate : TypeDef<OrchardDialect, "Crate"> {
  let mnemonic = "crate";
  let summary = "a crate";
  let parameters = (ins AttrOrTypeParameter<"unsigned", "how many | or few\nfit">:$size);
  let assemblyFormat = "`<` $size `>`";
  int grams = 150;
}

def Grade : AttrDef<OrchardDialect, "Grade"> {
  let mnemonic = "grade";
  let parameters = (ins "int":$stars);
  let assemblyFormat = "`<` $stars `>`";
}

def AnyTree : DialectType<OrchardDialect, CPred<"true">, "any tree"> {
  let description = "Has roots.";
}

class Tool<int hours> {
  int cost = hours;
}
def Ladder : Tool<3>;

def Trade : OpDocGroup {
  let summary = "Trade";
  let description = "What happens after the harvest.";
}

def Orchard_PickOp : Op<OrchardDialect, "pick", [
    AttrSizedOperandSegments, AllTypesMatch<["crate", "full"]>]> {
  let summary = "picks into a crate<N> | *fast*, with `a|b`";
  let description = [{
    Picks until the crate is full.
  }];
  let arguments = (ins Arg<Crate, "what is filled">:$crate, Variadic<I32>:$rows,
                       Optional<I32>:$limit, DefaultValuedAttr<Fruit, "Fruit::Cherry">:$fruit);
  let results = (outs Crate:$full, I1:$done);
  Tool tool = Ladder;
}

def Orchard_SellOp : Op<OrchardDialect, "sell"> {
  let arguments = (ins Crate:$crate);
  let assemblyFormat = "$crate attr-dict `:` type($crate)";
  let opDocGroup = Trade;
}
