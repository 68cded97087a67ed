include "tenon/OpBase.td"

def MillDialect : Dialect, RequiresHooks<["mill"]> {
  let name = "mill";
  let cppNamespace = "::mill";
}

class MillOp<string mnemonic, int price> : Op<MillDialect, mnemonic> {
  int cost = price;
  let arguments = (ins I32Attr:$sacks);
  let assemblyFormat = "$sacks attr-dict";
}

def BagOp : MillOp<"bag", 1>;
def GrindOp : MillOp<"grind", 12>;
def SiftOp : MillOp<"sift", 5>;
