// Ops that are unusual but valid, and that a generator easily gets wrong.

include "tenon/OpBase.td"

def CasesDialect : Dialect {
  let name = "cases";
  let summary = "ends in a backslash \\";
}

class Case<string mnemonic, list<Trait> traits = []> : Op<CasesDialect, mnemonic, traits>;

// Names

def KeywordsOp : Case<"keywords"> {
  let arguments = (ins StrAttr:$namespace, UnitAttr:$register, I32Attr:$errno, I32:$int32_t, I32Attr:$unix);
  let assemblyFormat = "$namespace $errno $int32_t $unix attr-dict";
}

def LocalsOp : Case<"locals"> {
  let arguments = (ins I32:$builder, I32:$parser, I32:$odsState, I32Attr:$result, StrAttr:$location);
  let results = (outs I32:$printer);
  let assemblyFormat = "$builder $parser $odsState $result $location attr-dict";
}

def NestedOp : Case<"nested"> { let cppNamespace = "::cases::ops::v2"; }

defvar many = !foreach(i, !range(200), "in" # i);
def WideOp : Case<"wide"> {
  let arguments = !dag(ins, !listsplat(I32, 200), many);
  let assemblyFormat = !interleave(!foreach(name, many, "$" # name), " `,` ") # " attr-dict";
}

// Text

def Share : Type<CPred<"$_self.isIndex()">, "a \"share\" ≥ {0} of $_self in D:\\">;

def TextOp : Case<"text"> {
  let summary = "quotes \", {0}, $0, */ and 尺";
  let description = [{Saves to D:\}];
  let arguments = (ins Optional<Share>:$share,
                       DefaultValuedStrAttr<StrAttr, [{\"{1}\" */ \\ \n}]>:$pattern,
                       DefaultValuedStrAttr<StrAttr, "$9 in $PATH, naïve">:$note);
  let extraClassDeclaration = [{
    static const char *getBanner() {
      return R"(one
  two)";
    }
  }];
}

// Verifiers and inference

def NamesOperand : AttrConstraint<
    CPred<"::llvm::cast<::mlir::IntegerAttr>($_self).getInt() < $_op.getNumOperands()">, "naming an operand">;
def ChooseOp : Case<"choose"> { let arguments = (ins Variadic<I32>:$options, ConfinedAttr<I64Attr, [NamesOperand]>:$at); }

def ZipOp : Case<"zip", [SameVariadicOperandSize]> { let arguments = (ins Variadic<I32>:$left, Variadic<I32>:$right); }

def Plain : Successor<CPred<"$_self->getNumArguments() == 0">, "a block without arguments">;
def JumpOp : Case<"jump", [Terminator]> { let successors = (successor Plain:$to); }

def CloneOp : Case<"clone", [AllTypesMatch<["original", "clone"]>]> {
  let arguments = (ins Variadic<Index>:$hints, AnyType:$original, OptionalAttr<I32Attr>:$depth);
  let results = (outs AnyType:$clone);
}

def SumOp : Case<"sum", [SameOperandsAndResultType]> {
  let arguments = (ins Variadic<AnyType>:$terms);
  let results = (outs AnyType:$sum);
  let assemblyFormat = "$terms attr-dict `:` type($terms)";
}

// Formats

def BareOp : Case<"bare"> {
  let arguments = (ins OptionalAttr<StrAttr>:$label, UnitAttr:$flag);
  let assemblyFormat = "$label $flag attr-dict";
}

def BoundsOp : Case<"bounds"> {
  let arguments = (ins I32Attr:$start, OptionalAttr<I32Attr>:$min, OptionalAttr<I32Attr>:$max);
  let assemblyFormat = "$start (`,` `min` $min^)? (`,` `max` $max^)? attr-dict";
}

def ListsOp : Case<"lists"> {
  let arguments = (ins Variadic<AnyType>:$items, I32Attr:$size);
  let results = (outs AnyType:$list);
  let assemblyFormat = "$items `,` $size attr-dict `:` type($items) `,` type($list)";
}

def DealOp : Case<"deal", [AttrSizedResultSegments]> {
  let results = (outs Variadic<I32>:$hand, Variadic<I32>:$rest);
  let assemblyFormat = "prop-dict attr-dict `:` type(results)";
}

def AllOp : Case<"all"> {
  let arguments = (ins Variadic<I32>:$items);
  let assemblyFormat = "operands attr-dict";
}

def AlignOp : Case<"align"> {
  let arguments = (ins OptionalAttr<I32Attr>:$to, OptionalAttr<I32Attr>:$offset);
  let assemblyFormat = "(`to` $to^ `+` $offset)? attr-dict";
}

def GapOp : Case<"gap", [AttrSizedOperandSegments]> {
  let arguments = (ins Optional<I32>:$first, Optional<I32>:$second);
  let assemblyFormat = "(`,` $first^)? (`,` $second^)? attr-dict";
  let hasVerifier = 1;
}

def TypeThatFailsToBuild : Type<CPred<"true">>, BuildableType<"::tenon::ir::Type()">;

def UnmadeOp : Case<"unmade"> {
  let results = (outs TypeThatFailsToBuild:$result);
}

def CopiesOp : Case<"copies", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$original);
  let results = (outs Variadic<AnyType>:$copies);
  let assemblyFormat = "$original attr-dict `:` type($original)";
}
