// RUN: %rejects
// RUN: FileCheck %s --input-file %t.errors --implicit-check-not warning: --implicit-check-not error:

include "Kiln.td"

let arguments = (ins OptionalAttr<I32Attr>:$low, OptionalAttr<I32Attr>:$high) in {
// CHECK-DAG: :[[#@LINE+2]]:46: error: the format of 'kiln.groups' (Groups) is ambiguous: without this optional group, the text after it would be read as the group
// CHECK-DAG: :[[#@LINE+1]]:60: note: this starts the same way; give one of them its own keyword
def Groups : KilnOp { let assemblyFormat = "(`at` $low^)? (`at` $high^)? attr-dict"; }
// CHECK-DAG: :[[#@LINE+2]]:44: error: the format of 'kiln.bare' (Bare) is ambiguous: the text after 'low' would be read as part of it
// CHECK-DAG: :[[#@LINE+1]]:72: note: this starts the same way; give one of them its own keyword
def Bare : KilnOp { let assemblyFormat = "$low attr-dict-with-keyword $high"; }
// CHECK-DAG: :[[#@LINE+2]]:52: error: the format of 'kiln.clause' (Clause) is ambiguous: the text after '`at`' would be read as part of it
// CHECK-DAG: :[[#@LINE+1]]:64: note: this starts the same way; give one of them its own keyword
def Clause : KilnOp { let assemblyFormat = "oilist(`at` $low) (`at` $high^)? attr-dict"; }

// A later token, or a verifier, settles these.
def Later : KilnOp { let assemblyFormat = "(`at` `least` $low^)? (`at` $high^)? attr-dict"; }
def Verified : KilnOp { let assemblyFormat = "$low $high attr-dict"; let hasVerifier = 1; }
}

def Lists : KilnOp<[AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$pots, Variadic<I32>:$lids);
  // CHECK-DAG: :[[#@LINE+2]]:26: error: the format of 'kiln.lists' (Lists) is ambiguous: the text after 'pots' would be read as part of it
  // CHECK-DAG: :[[#@LINE+1]]:32: note: this starts the same way; give one of them its own keyword
  let assemblyFormat = "$pots (`,` $lids^)? attr-dict";
}

let regions = (region AnyRegion:$chamber) in {
// CHECK-DAG: :[[#@LINE+1]]:55: error: the format of 'kiln.brace' (Brace) is ambiguous: attr-dict would read the brace of 'chamber'; use attr-dict-with-keyword
def Brace : KilnOp { let assemblyFormat = "attr-dict $chamber"; }
// CHECK-DAG: :[[#@LINE+2]]:49: error: the format of 'kiln.laterbrace' (LaterBrace) is ambiguous: the text after 'attr-dict' would be read as part of it
// CHECK-DAG: :[[#@LINE+1]]:61: note: this starts the same way; give one of them its own keyword
def LaterBrace : KilnOp { let assemblyFormat = "attr-dict ($chamber^)?"; let hasVerifier = 1; }
}

def Colon : KilnOp {
  let arguments = (ins AnyAttr:$glaze);
  // CHECK-DAG: :[[#@LINE+1]]:42: error: the format of 'kiln.colon' (Colon) is ambiguous: the attribute 'glaze' would read this ':' as the start of its type
  let assemblyFormat = "$glaze attr-dict `:` `hot`";
}

// CHECK-DAG: :[[#@LINE+1]]:55: error: the format of 'kiln.joined' (Joined) would print 'wood' and the text before it as one word
def Joined : KilnOp { let assemblyFormat = "`fire` `` `wood` attr-dict"; }

def Gap : KilnOp {
  let arguments = (ins Optional<I32>:$stilt, I32:$pot);
  // CHECK-DAG: :[[#@LINE+1]]:26: warning: the format of 'kiln.gap' (Gap) is ambiguous: without this optional group, the text after it would be read as the group, so such ops are printed in the generic form
  let assemblyFormat = "(`,` $stilt^)? `,` $pot attr-dict";
}
