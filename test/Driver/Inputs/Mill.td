include "tenon/OpBase.td"

def MillDialect : Dialect { let name = "mill"; }
class MillOp<string mnemonic> : Op<MillDialect, mnemonic>;

def GrindOp : MillOp<"grind"> {
  let summary = "Grinds grain";
  let arguments = (ins I32:$grain);
  let assemblyFormat = [{
    $grain
    attr-dict
  }];
}
def SieveOp : MillOp<"sieve">;
def SieveAgainOp : MillOp<"sieve_again">;
