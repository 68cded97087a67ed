// RUN: %rejects

include "Kiln.td"

let arguments = (ins AnyType:$clay), results = (outs AnyType:$pot) in {
// CHECK-DAG: :[[#@LINE+1]]:56: error: the format of 'kiln.bareresult' (BareResult) cannot have 'pot' at the top level; put it in type()
def BareResult : KilnOp { let assemblyFormat = "$clay $pot attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:52: error: the format of 'kiln.bareref' (BareRef) cannot have 'ref' at the top level
def BareRef : KilnOp { let assemblyFormat = "$clay ref($clay) attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:64: error: the format of 'kiln.literalargument' (LiteralArgument) cannot have '`a`' as an argument of custom<>
def LiteralArgument : KilnOp { let assemblyFormat = "custom<A>(`a`) attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:61: error: the format of 'kiln.refofall' (RefOfAll) cannot have 'operands' in ref()
def RefOfAll : KilnOp { let assemblyFormat = "custom<A>(ref(operands)) attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:54: error: the format of 'kiln.typeofdict' (TypeOfDict) cannot have 'attr-dict' in type()
def TypeOfDict : KilnOp { let assemblyFormat = "type(attr-dict)"; }
// CHECK-DAG: :[[#@LINE+1]]:65: error: the format of 'kiln.customofall' (CustomOfAll) can pass custom<> only the type of a variable
def CustomOfAll : KilnOp { let assemblyFormat = "custom<A>(type(results)) attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:51: error: the format of 'kiln.looseanchor' (LooseAnchor) has an anchor '^' outside an optional group
def LooseAnchor : KilnOp { let assemblyFormat = "$clay^ attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:64: error: the format of 'kiln.qualifiedvalue' (QualifiedValue) can qualify only an attribute or a type()
def QualifiedValue : KilnOp { let assemblyFormat = "qualified($clay) attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:62: error: the format of 'kiln.earlyref' (EarlyRef) refers to 'clay' before it is parsed
def EarlyRef : KilnOp { let assemblyFormat = "custom<A>(ref($clay)) $clay attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:77: error: the format of 'kiln.earlytyperef' (EarlyTypeRef) refers to the type of 'clay' before it is parsed
def EarlyTypeRef : KilnOp { let assemblyFormat = "$clay custom<A>(ref(type($clay))) attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:54: error: the format of 'kiln.twice' (Twice) has 'operands' more than once
def Twice : KilnOp { let assemblyFormat = "$clay `,` operands attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:72: error: the format of 'kiln.typetwice' (TypeTwice) has the type of 'pot' more than once
def TypeTwice : KilnOp { let assemblyFormat = "type(results) `,` type($pot) attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:58: error: the format of 'kiln.dicttwice' (DictTwice) has 'attr-dict-with-keyword' more than once
def DictTwice : KilnOp { let assemblyFormat = "attr-dict attr-dict-with-keyword"; }
// CHECK-DAG: :[[#@LINE+1]]:60: error: the format of 'kiln.requiredanchor' (RequiredAnchor) has the required operand 'clay' as the anchor of an optional group
def RequiredAnchor : KilnOp { let assemblyFormat = "(`of` $clay^)? attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:66: error: the format of 'kiln.requiredclause' (RequiredClause) has the required operand 'clay' in an oilist
def RequiredClause : KilnOp { let assemblyFormat = "oilist(`of` $clay) attr-dict"; }
}

let arguments = (ins I32:$clay, OptionalAttr<I32Attr>:$low, OptionalAttr<I32Attr>:$high) in {
// CHECK-DAG: :[[#@LINE+1]]:53: error: the format of 'kiln.noanchor' (NoAnchor) has an optional group without an anchor '^'
def NoAnchor : KilnOp { let assemblyFormat = "$clay (`low` $low)? attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:73: error: the format of 'kiln.twoanchors' (TwoAnchors) has an optional group with more than one anchor
def TwoAnchors : KilnOp { let assemblyFormat = "$clay (`at` $low^ `to` $high^)? attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:59: error: the format of 'kiln.literalanchor' (LiteralAnchor) can anchor a group only on a variable, a type or custom<>
def LiteralAnchor : KilnOp { let assemblyFormat = "$clay (`at`^ $low)? attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:67: error: the format of 'kiln.requiredingroup' (RequiredInGroup) has the required operand 'clay' in an optional group
def RequiredInGroup : KilnOp { let assemblyFormat = "(`at` $low^ $clay)? attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:68: error: the format of 'kiln.dictingroup' (DictInGroup) cannot have 'attr-dict' in an optional group
def DictInGroup : KilnOp { let assemblyFormat = "$clay (`at` $low^ attr-dict)?"; }
// CHECK-DAG: :[[#@LINE+1]]:74: error: the format of 'kiln.dictinclause' (DictInClause) cannot have 'attr-dict' in an oilist
def DictInClause : KilnOp { let assemblyFormat = "$clay oilist(`at` $low attr-dict)"; }
// CHECK-DAG: :[[#@LINE+1]]:62: error: the format of 'kiln.bareclause' (BareClause) has an oilist clause that does not start with a literal
def BareClause : KilnOp { let assemblyFormat = "$clay oilist($low) attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:74: error: the format of 'kiln.sameclause' (SameClause) has two oilist clauses that start with 'at'
def SameClause : KilnOp { let assemblyFormat = "$clay oilist(`at` $low | `at` $high) attr-dict"; }
}

def TypeFirst : KilnOp {
  let results = (outs Optional<AnyType>:$pot);
  // CHECK-DAG: :[[#@LINE+1]]:36: error: the format of 'kiln.typefirst' (TypeFirst) has an optional group that does not start with a literal, a variable or custom<>
  let assemblyFormat = "attr-dict (type($pot)^)?";
}

def Incomplete : KilnOp {
  let arguments = (ins AnyType:$clay, I32);
  let results = (outs AnyType:$pot);
  let regions = (region AnyRegion:$chamber);
  let successors = (successor AnySuccessor:$shelf);
  // CHECK-DAG: :[[#@LINE+7]]:7: error: the format of 'kiln.incomplete' (Incomplete) has no 'attr-dict', so attributes would be lost
  // CHECK-DAG: :[[#@LINE+6]]:7: error: the format of 'kiln.incomplete' (Incomplete) leaves out the operand 'clay'; add it, or 'operands'
  // CHECK-DAG: :[[#@LINE+5]]:7: error: the format of 'kiln.incomplete' (Incomplete) leaves out the operand #1; add it, or 'operands'
  // CHECK-DAG: :[[#@LINE+4]]:7: error: the format of 'kiln.incomplete' (Incomplete) leaves out the region 'chamber'; add it, or 'regions'
  // CHECK-DAG: :[[#@LINE+3]]:7: error: the format of 'kiln.incomplete' (Incomplete) leaves out the successor 'shelf'; add it, or 'successors'
  // CHECK-DAG: :[[#@LINE+2]]:7: error: the format of 'kiln.incomplete' (Incomplete) does not give the type of the operand 'clay'; add it with type()
  // CHECK-DAG: :[[#@LINE+1]]:7: error: the format of 'kiln.incomplete' (Incomplete) does not give the type of the result 'pot'; add it with type()
  let assemblyFormat = "`fire`";
}
