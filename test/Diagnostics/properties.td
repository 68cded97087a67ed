// REQUIRES: mlir
// RUN: %rejects

#define TENON_HOST_MLIR
include "Kiln.td"
include "mlir/IR/Properties.td"

// CHECK-DAG: :[[#@LINE+1]]:28: error: 'kiln.unnamed' (Unnamed) has an unnamed property; write 'I32Prop:$name'
def Unnamed : KilnOp { let arguments = (ins I32Prop); }

def LeftOut : KilnOp {
  let arguments = (ins I32Prop:$heat);
  // CHECK-DAG: :[[#@LINE+1]]:7: error: the format of 'kiln.leftout' (LeftOut) leaves out the property 'heat'; add it, or 'prop-dict'
  let assemblyFormat = "attr-dict";
}

def Cone : Property<"int"> {
  let defaultValue = "6";
  let optionalParser = "";
}
def StartsGroup : KilnOp {
  let arguments = (ins Cone:$cone);
  // CHECK-DAG: :[[#@LINE+1]]:27: error: the format of 'kiln.startsgroup' (StartsGroup) starts an optional group with the property 'cone', which has no optionalParser
  let assemblyFormat = "($cone^)? attr-dict";
}

// CHECK-DAG: :[[#@LINE+2]]:47: error: unknown placeholder '$_printr' in the constraint on 'hours' of 'kiln.inproperty' (InProperty)
// CHECK-DAG: :[[#@LINE+1]]:47: note: did you mean '_printer'?
def Hours : Property<"int"> { let printer = "$_printr << $_storage"; }
def InProperty : KilnOp { let arguments = (ins Hours:$hours); }

// CHECK-DAG: :[[#@LINE+1]]:23: error: 'kiln.nofirst' (NoFirst) has FirstAttrDerivedResultType but no attribute
def NoFirst : KilnOp<[FirstAttrDerivedResultType]> { let results = (outs I32); }

// CHECK-DAG: :[[#@LINE+1]]:77: error: 'count' in the arguments of 'kiln.stored' (Stored) must be a type constraint, a stored attribute or a property, not 'DerivedAttr'
def Stored : KilnOp { let arguments = (ins DerivedAttr<"int", "return 1;">:$count); }
