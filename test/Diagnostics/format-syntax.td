// RUN: %rejects

include "Kiln.td"

// CHECK-DAG: :[[#@LINE+1]]:54: error: expected a directive, literal, variable or optional group in the format of 'kiln.stray' (Stray)
def Stray : KilnOp { let assemblyFormat = "attr-dict #"; }
// CHECK-DAG: :[[#@LINE+1]]:60: error: a literal has no closing '`' in the format of 'kiln.openliteral' (OpenLiteral)
def OpenLiteral : KilnOp { let assemblyFormat = "attr-dict `to"; }
// CHECK-DAG: :[[#@LINE+1]]:57: error: literal 'a b' is neither a keyword nor punctuation in the format of 'kiln.twowords' (TwoWords)
def TwoWords : KilnOp { let assemblyFormat = "attr-dict `a b`"; }
// CHECK-DAG: :[[#@LINE+1]]:60: error: a string has no closing '"' in the format of 'kiln.openstring' (OpenString)
def OpenString : KilnOp { let assemblyFormat = [{custom<A>("1) attr-dict}]; }
// CHECK-DAG: :[[#@LINE+1]]:61: error: expected a name after '$' in the format of 'kiln.baredollar' (BareDollar)
def BareDollar : KilnOp { let assemblyFormat = "attr-dict $ x"; }
// CHECK-DAG: :[[#@LINE+1]]:62: error: expected ')' in the format of 'kiln.opengroup' (OpenGroup)
def OpenGroup : KilnOp { let assemblyFormat = "attr-dict (`a`"; }
// CHECK-DAG: :[[#@LINE+1]]:55: error: expected '?' in the format of 'kiln.noquestion' (NoQuestion)
def NoQuestion : KilnOp { let assemblyFormat = "(`a`) attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:53: error: expected '(' in the format of 'kiln.bareelse' (BareElse)
def BareElse : KilnOp { let assemblyFormat = "(`a`):`b`? attr-dict"; }
// CHECK-DAG: :[[#@LINE+1]]:55: error: expected '<' in the format of 'kiln.barecustom' (BareCustom)
def BareCustom : KilnOp { let assemblyFormat = "custom(attr-dict)"; }
// CHECK-DAG: :[[#@LINE+1]]:57: error: expected '>' in the format of 'kiln.opencustom' (OpenCustom)
def OpenCustom : KilnOp { let assemblyFormat = "custom<A(attr-dict)"; }
// CHECK-DAG: :[[#@LINE+1]]:60: error: expected the name of a custom directive in the format of 'kiln.namelesscustom' (NamelessCustom)
def NamelessCustom : KilnOp { let assemblyFormat = "custom<>(attr-dict)"; }
// CHECK-DAG: :[[#@LINE+1]]:57: error: 'type' takes 1 argument in the format of 'kiln.twotypes' (TwoTypes)
def TwoTypes : KilnOp { let assemblyFormat = "attr-dict type(operands, results)"; }
// CHECK-DAG: :[[#@LINE+1]]:61: error: 'functional-type' takes 2 arguments in the format of 'kiln.halffunction' (HalfFunction)
def HalfFunction : KilnOp { let assemblyFormat = "attr-dict functional-type(operands)"; }
// CHECK-DAG: :[[#@LINE+2]]:53: error: unknown directive 'attr_dict' in the format of 'kiln.misspelled' (Misspelled)
// CHECK-DAG: :[[#@LINE+1]]:53: note: did you mean 'attr-dict'?
def Misspelled : KilnOp { let assemblyFormat = "`a` attr_dict"; }

// A format over several lines still gets the right line and column.
def Unknown : KilnOp {
  let arguments = (ins I32:$clay, I32:$glaze);
  // CHECK-DAG: :[[#@LINE+4]]:6: error: no argument, result, region or successor is named 'caly' in the format of 'kiln.unknown' (Unknown)
  // CHECK-DAG: :[[#@LINE+3]]:6: note: did you mean 'clay'?
  // CHECK-DAG: :[[#@LINE+3]]:17: error: no argument, result, region or successor is named 'ash' in the format of 'kiln.unknown' (Unknown)
  let assemblyFormat = [{
    $caly `,`
        $glaze $ash attr-dict
  }];
}

// An escape takes more room in the file than in the string.
// CHECK-DAG: :[[#@LINE+1]]:77: error: no argument, result, region or successor is named 'late' in the format of 'kiln.escaped' (Escaped)
def Escaped : KilnOp { let assemblyFormat = "`late` custom<A>(\"$late\")\n $late"; }
