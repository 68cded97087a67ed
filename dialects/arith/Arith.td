// A subset of MLIR's arith dialect.

include "tenon/OpBase.td"

def Arith_Dialect : Dialect {
  let name = "arith";
  let cppNamespace = "::tenon::arith";
  let hasConstantMaterializer = 1;
  let useDefaultAttributePrinterParser = 1;
}

// Each case has the value of its place in the list.
class Arith_Predicate<string name, list<string> cases>
    : I64EnumAttr<name, "a comparison", !foreach(i, !range(cases), I64EnumAttrCase<cases[i], i>)> {
  let cppNamespace = Arith_Dialect.cppNamespace;
}

def Arith_CmpIPredicate : Arith_Predicate<"CmpIPredicate",
    ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]>;

defvar FloatTests = ["oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                     "ueq", "ugt", "uge", "ult", "ule", "une", "uno"];
def Arith_CmpFPredicate : I64EnumAttr<"CmpFPredicate", "a comparison",
    [I64EnumAttrCase<"AlwaysFalse", 0, "false">] #
    !foreach(i, !range(14), I64EnumAttrCase<!toupper(FloatTests[i]), !add(i, 1), FloatTests[i]>) #
    [I64EnumAttrCase<"AlwaysTrue", 15, "true">]> {
  let cppNamespace = Arith_Dialect.cppNamespace;
}

class Arith_Bits<list<string> names> {
  list<BitEnumCaseBase> cases = !foreach(i, !range(names), I32BitEnumCaseBit<names[i], i>);
}
defvar FastMathBits = Arith_Bits<["reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"]>.cases;

let cppNamespace = Arith_Dialect.cppNamespace, printBitEnumPrimaryGroups = 1 in {
  let separator = ", " in
  def Arith_Overflow : I32BitEnum<"IntegerOverflowFlags", "overflow flags",
      [I32BitEnumCaseNone<"none">] # Arith_Bits<["nsw", "nuw"]>.cases>;
  let separator = "," in
  def Arith_FastMath : I32BitEnum<"FastMathFlags", "fast math flags",
      [I32BitEnumCaseNone<"none">] # FastMathBits # [BitEnumCaseGroup<"fast", FastMathBits>]>;
}

let assemblyFormat = "`<` $value `>`" in {
  def Arith_OverflowAttr : EnumAttr<Arith_Dialect, Arith_Overflow, "overflow">;
  def Arith_FastMathAttr : EnumAttr<Arith_Dialect, Arith_FastMath, "fastmath">;
}

class Arith_NoFlags<EnumAttr attr> : DefaultValuedAttr<attr, attr.returnType # "::none">;
defvar FastMathText = "(`fastmath` `` $fastmath^)? attr-dict";

class Arith_Op<string mnemonic, list<Trait> traits = []> : Op<Arith_Dialect, mnemonic, traits # [Pure]> {
  let hasFolder = 1;
}

def Arith_ConstantOp : Arith_Op<"constant", [
    AllTypesMatch<["value", "result"]>, ConstantLike,
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  let summary = "An integer, index or float";
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
  let hasVerifier = 1;
}

class Arith_IntegerOp<string mnemonic, list<Trait> traits = []>
    : Arith_Op<mnemonic, traits # [SameOperandsAndResultType]> {
  let arguments = (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs,
                       Arith_NoFlags<Arith_OverflowAttr>:$overflowFlags);
  let results = (outs SignlessIntegerOrIndexLike:$result);
  let assemblyFormat = "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)";
}

let hasCanonicalizeMethod = 1 in {
  def Arith_AddIOp : Arith_IntegerOp<"addi", [Commutative]>;
  def Arith_MulIOp : Arith_IntegerOp<"muli", [Commutative]>;
}
def Arith_SubIOp : Arith_IntegerOp<"subi">;

class Arith_FloatOp<string mnemonic, list<Trait> traits = []>
    : Arith_Op<mnemonic, traits # [SameOperandsAndResultType]> {
  let arguments = (ins FloatLike:$lhs, FloatLike:$rhs, Arith_NoFlags<Arith_FastMathAttr>:$fastmath);
  let results = (outs FloatLike:$result);
  let assemblyFormat =
      !strconcat("$lhs `,` $rhs ", FastMathText, " `:` type($result)");
}

def Arith_AddFOp : Arith_FloatOp<"addf", [Commutative]>;
def Arith_SubFOp : Arith_FloatOp<"subf">;
def Arith_MulFOp : Arith_FloatOp<"mulf", [Commutative]>;
def Arith_DivFOp : Arith_FloatOp<"divf">;
def Arith_NegFOp : Arith_FloatOp<"negf", [Involution]> {
  let arguments = (ins FloatLike:$operand, Arith_NoFlags<Arith_FastMathAttr>:$fastmath);
  let assemblyFormat =
      !strconcat("$operand ", FastMathText, " `:` type($result)");
}

class Arith_CompareOp<string mnemonic> : Arith_Op<mnemonic, [
    SameTypeOperands,
    TypesMatchWith<"result type has i1 element type and same shape as operands", "lhs", "result",
                   "::tenon::arith::getI1SameShape($_self)">]> {
  let results = (outs BoolLike:$result);
}

def Arith_CmpIOp : Arith_CompareOp<"cmpi"> {
  let arguments = (ins Arith_CmpIPredicate:$predicate, SignlessIntegerOrIndexLike:$lhs,
                       SignlessIntegerOrIndexLike:$rhs);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Arith_CmpFOp : Arith_CompareOp<"cmpf"> {
  let arguments = (ins Arith_CmpFPredicate:$predicate, FloatLike:$lhs, FloatLike:$rhs,
                       Arith_NoFlags<Arith_FastMathAttr>:$fastmath);
  let assemblyFormat =
      !strconcat("$predicate `,` $lhs `,` $rhs ", FastMathText, " `:` type($lhs)");
}

def Arith_SelectOp : Arith_Op<"select", [AllTypesMatch<["true_value", "false_value", "result"]>]> {
  let summary = "One of two values, as a whole or element by element";
  let arguments = (ins BoolLike:$condition, AnyType:$true_value, AnyType:$false_value);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $condition `,` $true_value `,` $false_value attr-dict `:`
    custom<SelectTypes>(type($condition), type($result))
  }];
  let hasVerifier = 1;
}

def Arith_IndexCastOp : Arith_Op<"index_cast", [SameOperandsAndResultShape]> {
  let summary = "Converts between an index and an integer, by sign extension or truncation";
  let arguments = (ins SignlessIntegerOrIndexLike:$in);
  let results = (outs SignlessIntegerOrIndexLike:$out);
  let assemblyFormat = "$in attr-dict `:` type($in) `to` type($out)";
  let hasVerifier = 1;
}
