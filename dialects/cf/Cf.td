// A subset of MLIR's cf dialect.

include "tenon/OpBase.td"

def Cf_Dialect : Dialect {
  let name = "cf";
  let cppNamespace = "::tenon::cf";
}

class Cf_Branch<string mnemonic, list<Trait> traits = []>
    : Op<Cf_Dialect, mnemonic, traits # [DeclareOpInterfaceMethods<BranchOpInterface>, Pure, Terminator]> {
  let hasCanonicalizeMethod = 1;
}

def Cf_BranchOp : Cf_Branch<"br"> {
  let summary = "Goes on in another block";
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict";
}

def Cf_CondBranchOp : Cf_Branch<"cond_br", [AttrSizedOperandSegments]> {
  let summary = "Goes on in one of two blocks";
  let arguments = (ins I1:$condition, Variadic<AnyType>:$trueDestOperands,
                       Variadic<AnyType>:$falseDestOperands);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = [{
    $condition `,`
    $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
    $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict
  }];
}

def Cf_AssertOp : Op<Cf_Dialect, "assert", [MemoryEffects<[MemWrite]>]> {
  let summary = "Ends the program with a message unless its operand is true";
  let arguments = (ins I1:$arg, StrAttr:$msg);
  let assemblyFormat = "$arg `,` $msg attr-dict";
  let hasCanonicalizeMethod = 1;
}
