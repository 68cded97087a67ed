// RUN: %rejects

include "Kiln.td"

// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.void' (Void) must have one result for the trait ConstantLike
def Void : KilnOp<[ConstantLike]>;
// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.fed' (Fed) must have no operands for the trait ConstantLike
def Fed : KilnOp<[ConstantLike]> { let arguments = (ins I32); let results = (outs I32); }
// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.pair' (Pair) must have one operand for the trait Involution
def Pair : KilnOp<[Involution]> { let arguments = (ins I32, I32); let results = (outs I32); }
// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.many' (Many) must have one or two operands for the trait Idempotent
def Many : KilnOp<[Idempotent]> { let arguments = (ins Variadic<I32>); let results = (outs I32); }
// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.sink' (Sink) must have an operand and a result for the trait SameOperandsAndResultType
def Sink : KilnOp<[SameOperandsAndResultType]> { let arguments = (ins I32); }
// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.back' (Back) must have no results or successors for the trait ReturnLike
def Back : KilnOp<[ReturnLike]> { let results = (outs I32); }
// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.flat' (Flat) must have a region for the trait SymbolTable
def Flat : KilnOp<[SymbolTable]>;

// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.text' (Text) cannot match the type of the attribute 'label', whose getter gives nothing with a type
def Text : KilnOp<[AllTypesMatch<["label", "pot"]>]> { let arguments = (ins StrAttr:$label, I32:$pot); }
// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.list' (List) cannot match the types of 'pots' and 'lid', since only one of them is a list
def List : KilnOp<[AllTypesMatch<["pots", "lid"]>]> { let arguments = (ins Variadic<I32>:$pots, I32:$lid); }

// CHECK-DAG: note: did you mean 'getAsmResultNames'?
// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.typo' (Typo) overrides 'getAsmResultName', which the interface OpAsmOpInterface lacks
def Typo : KilnOp<[DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultName"]>]>;
// CHECK-DAG: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'kiln.gone' (Gone) overrides 'glaze', which the interface OpAsmOpInterface lacks
def Gone : KilnOp<[DeclareOpInterfaceMethods<OpAsmOpInterface, ["glaze"]>]>;

#ifdef TENON_HOST_MLIR
// RUN: %if mlir %{ not %tblgen -I%S/Inputs -DTENON_HOST_MLIR -gen-op-decls %s 2>&1 | FileCheck %s --check-prefix MLIR %}
// MLIR: :[[#@LINE+1]]:{{[0-9]+}}: error: 'kiln.mixed' (Mixed) must have the trait SameOperandsAndResultType for the trait Involution
def Mixed : KilnOp<[Involution]> { let arguments = (ins I32); let results = (outs I64); }
#endif
