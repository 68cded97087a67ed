include "mlir/IR/BuiltinTypes.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Loom_Dialect : Dialect {
  let name = "loom";
  let cppNamespace = "::loom";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

let cppNamespace = "::loom" in {
def Mark : I64Enum<"Mark", "a \"mark\" \\", [
    I64EnumCase<"2D", 1, "two \"d\" \\">,
    I64EnumCase<"Top", 0x8000000000000000, "top">]>;
def Dye : I32EnumAttr<"Dye", "a dye", [
    I32EnumAttrCase<"Woad", -1, "woad">,
    I32EnumAttrCase<"Madder", 1, "rose madder">]>;
def Ply : I64BitEnumAttr<"Ply", "plies", [
    I64BitEnumAttrCaseBit<"Warp", 0, "warp">,
    I64BitEnumAttrCaseBit<"Weft", 63, "weft">]>;

def Long : TypeInterface<"Long"> {
  let methods = [
    InterfaceMethod<"", "int", "getYards">,
    InterfaceMethod<"", "int", "getFeet", (ins CArg<"int", "3">:$perYard), "",
                    "return $_type.getYards() * perYard;">,
    StaticInterfaceMethod<"", "int", "getGauge", (ins), "", "return 7;">];
}
def Woven : TypeInterface<"Woven", [Long]> {
  let methods = [
    InterfaceMethod<"", "int", "getArea", (ins "int":$impl),
                    "return $_type.getYards() * impl;">,
    InterfaceMethod<"", "int", "getArea", (ins), "", "return 1;">];
  let extraSharedClassDeclaration =
      "bool isShort() const { return $_type.getYards() < 2; }";
  let extraClassOf = "return $_type.getYards() != 0;";
}
def Soft : AttrInterface<"Soft"> {
  let methods = [InterfaceMethod<"", "int", "getNap">];
}
def Lone : OpInterface<"Lone"> {
  let verify = [{
    if ($_op->getAttrs().empty())
      return ::llvm::success();
    return $_op->emitOpError("must be bare");
  }];
}
}

def Thread : AnyTypeOf<[I1, I8]> { let cppFunctionName = "isThread"; }
def Tag : AttrConstraint<StrAttr.predicate> { let cppFunctionName = "isTag"; }

def Bolt : TypeDef<Loom_Dialect, "Bolt", [
    Woven, PredTypeTrait<"it is not negative", CPred<"$yards >= 0">>]> {
  let mnemonic = "bolt";
  let parameters = (ins "int":$yards, Thread:$default);
  let builders = [TypeBuilderWithInferredContext<(ins "::mlir::Type":$thread),
                  "return $_get(thread.getContext(), 1, thread);">];
  let assemblyFormat = "`<` params `>`";
}

class LoomAttr<string name, dag fields, string format, list<Trait> traits = []>
    : AttrDef<Loom_Dialect, name, traits> {
  let mnemonic = !tolower(name);
  let parameters = fields;
  let assemblyFormat = format;
}
defvar Ints = ArrayRefParameter<"int64_t">;
defvar MaybeText = OptionalParameter<"::mlir::StringAttr">;
defvar MaybeInt = OptionalParameter<"int">;

def Card : LoomAttr<"Card", (ins Ints:$holes, "int":$nap),
                    "`<` struct(params) `>`", [Soft]>;
def Reel : LoomAttr<"Reel", (ins Ints:$turns, MaybeText:$label),
                    "`<` $turns (`,` $label^)? `>`">;
def Pin : LoomAttr<"Pin", (ins "int8_t":$size, MaybeText:$label),
                   "`<` $size ($label^)? `>`">;
def Seam : LoomAttr<"Seam", (ins MaybeInt:$low, MaybeInt:$high, MaybeText:$by),
    "`<` `at` (`,` `low` $low^)? (`,` $high^)? (`,` $by^)? `>`">;
def Hem : LoomAttr<"Hem", (ins MaybeText:$by, MaybeInt:$folds),
                   "`<` params `>`">;
def Label : LoomAttr<"Label",
    (ins "std::string":$text, "::llvm::StringRef":$note,
         "::llvm::ArrayRef<int>":$codes), "`<` $text $note `[` $codes `]` `>`">;
def Vat : LoomAttr<"Vat",
    (ins EnumParameter<Dye>:$dye, "Mark":$mark, "Ply":$ply), "`<` params `>`">;
def Knot : LoomAttr<"Knot",
    (ins OptionalParameter<"std::optional<Dye>">:$dye, "int":$rows,
         DefaultValuedParameter<"int", "$rows + 1">:$ends),
    "`<` ($dye^)? `rows` $rows (`to` $ends^)? `>`">;

def SpinOp : Op<Loom_Dialect, "spin", [Lone]>;
