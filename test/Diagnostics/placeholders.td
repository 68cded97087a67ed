// RUN: %rejects

include "Kiln.td"

// CHECK-DAG: :[[#@LINE+2]]:47: error: 'kiln.matches' (Matches) has no operand, attribute or result named 'galze', which the trait AllTypesMatch needs
// CHECK-DAG: :[[#@LINE+1]]:47: note: did you mean 'glaze'?
def Matches : KilnOp<[AllTypesMatch<["clay", "galze"]>]> {
  let arguments = (ins AnyType:$clay, AnyType:$glaze);
}

// CHECK-DAG: :[[#@LINE+1]]:47: error: 'kiln.derives' (Derives) has no operand, attribute or result named 'mould', which the trait TypesMatchWith needs
def Derives : KilnOp<[TypesMatchWith<"fits", "mould", "pot", "$_self">]> {
  let results = (outs AnyType:$pot);
}

// CHECK-DAG: :[[#@LINE+2]]:25: error: unknown placeholder '$_slef' in the constraint on 'clay' of 'kiln.intype' (InType)
// CHECK-DAG: :[[#@LINE+1]]:25: note: did you mean '_self'?
def Clay : Type<CPred<"$_slef.isIndex()">>;
def InType : KilnOp { let arguments = (ins Clay:$clay); }

// CHECK-DAG: :[[#@LINE+2]]:49: error: unknown placeholder '$_bulider' in the constraint on 'slip' of 'kiln.intypebuilder' (InTypeBuilder)
// CHECK-DAG: :[[#@LINE+1]]:49: note: did you mean '_builder'?
def Slip : Type<CPred<"true">>, BuildableType<"$_bulider.getIndexType()">;
def InTypeBuilder : KilnOp { let results = (outs Slip:$slip); }

def Heat : Attr<CPred<"true">> {
  // CHECK-DAG: :[[#@LINE+1]]:30: error: unknown placeholder '$_attr' in the constraint on 'heat' of 'kiln.inattribute' (InAttribute)
  let convertFromStorage = "$_attr.getInt()";
  // CHECK-DAG: :[[#@LINE+1]]:56: error: unknown placeholder '$1' in the constraint on 'heat' of 'kiln.inattribute' (InAttribute)
  let constBuilderCall = "$_builder.getI32IntegerAttr($1)";
}
def InAttribute : KilnOp { let arguments = (ins Heat:$heat); }

def InDefault : KilnOp {
  // CHECK-DAG: :[[#@LINE+1]]:53: error: unknown placeholder '$limit' in the constraint on 'hours' of 'kiln.indefault' (InDefault)
  let arguments = (ins DefaultValuedAttr<I32Attr, "$limit">:$hours);
}

def InBuilder : KilnOp {
  // CHECK-DAG: :[[#@LINE+2]]:52: error: unknown placeholder '$_stat' in a builder of 'kiln.inbuilder' (InBuilder)
  // CHECK-DAG: :[[#@LINE+1]]:52: note: did you mean '_state'?
  let builders = [OpBuilder<(ins "int":$heat), [{ $_stat.addTypes({}); }]>];
}

// CHECK-DAG: :[[#@LINE+1]]:60: error: unknown placeholder '$_parser' in the format of 'kiln.informat' (InFormat)
def InFormat : KilnOp { let assemblyFormat = [{custom<A>("$_parser") attr-dict}]; }

// CHECK-DAG: :[[#@LINE+1]]:67: error: unknown placeholder '$_sefl' in the trait TypesMatchWith of 'kiln.intransform' (InTransform)
def InTransform : KilnOp<[TypesMatchWith<"fits", "clay", "pot", "$_sefl">]> {
  let arguments = (ins AnyType:$clay);
  let results = (outs AnyType:$pot);
}
