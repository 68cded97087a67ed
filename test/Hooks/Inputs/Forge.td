include "tenon/OpBase.td"

def ForgeDialect : Dialect, RequiresHooks<["forge", "forge-traits"]> {
  let name = "forge";
}

def Heated : OpInterface<"Heated"> {
  let cppNamespace = "::forge";
  let methods = [InterfaceMethod<"", "int", "getHeat">,
                 InterfaceMethod<"", "int", "getFuel">];
}

class ForgeOp<string mnemonic, int degrees> : Op<ForgeDialect, mnemonic> {
  int heat = degrees;
  string motto = "strike \"while\" C:\\ is $_hot";
}

// The hooks give it a result type, a builder and purity.
def WeldOp : ForgeOp<"weld", 1300> {
  let arguments = (ins AnyType:$lhs, AnyType:$rhs);
  let results = (outs AnyType:$joint);
}

def QuenchOp : ForgeOp<"quench", 20> {
  let arguments = (ins I32Attr:$seconds);
}
