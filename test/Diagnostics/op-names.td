// RUN: %rejects

include "Kiln.td"

// CHECK-DAG: :[[#@LINE+1]]:1: error: 'kiln.anonymous' (anonymous_{{[0-9]+}}) needs a def name that gives a C++ class name
def : Op<KilnDialect, "anonymous">;
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'kiln.class' (Kiln_class) needs a def name that gives a C++ class name
def Kiln_class : Op<KilnDialect, "class">;
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'kiln.adaptor' (Kiln_Adaptor) cannot have the class name 'Adaptor', which generated code needs
def Kiln_Adaptor : Op<KilnDialect, "adaptor">;
// CHECK-DAG: :[[#@LINE+1]]:30: error: '::kiln::2nd' is not a C++ namespace; set 'cppNamespace' to one
def Elsewhere : KilnOp { let cppNamespace = "::kiln::2nd"; }
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'kiln.' (Mute) has an empty mnemonic
def Mute : Op<KilnDialect, "">;
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'kiln.load pots' (Spaced) cannot be read in a custom form, because its name holds more than letters, digits, '_', '$' and '.'
def Spaced : Op<KilnDialect, "load pots"> { let assemblyFormat = "attr-dict"; }

// CHECK-DAG: :[[#@LINE+1]]:5: note: 'Fire1' is here
def Fire1 : Op<KilnDialect, "fire">;
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'Fire2' and 'Fire1' both define the op 'kiln.fire'
def Fire2 : Op<KilnDialect, "fire">;

// CHECK-DAG: :[[#@LINE+1]]:5: note: 'Gas_Burn' is here
def Gas_Burn : Op<KilnDialect, "gas">;
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'Wood_Burn' and 'Gas_Burn' both define the class 'kiln::Burn'
def Wood_Burn : Op<KilnDialect, "wood">;

// CHECK-DAG: :[[#@LINE+1]]:5: note: 'Cool' is here
def Cool : KilnOp;
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'CoolAdaptor' and 'Cool' both define the class 'kiln::CoolAdaptor'
def CoolAdaptor : KilnOp;

// CHECK-DAG: :[[#@LINE+1]]:5: error: 'Other_KilnDialect' and 'KilnDialect' both define the class 'kiln::KilnDialect'
def Other_KilnDialect : Op<KilnDialect, "other">;

// CHECK-DAG: :[[#@LINE+1]]:48: error: 'kiln.hides' (Hides) cannot have the name 'operation', whose accessor would hide getOperation()
def Hides : KilnOp { let arguments = (ins I32:$operation); }
// CHECK-DAG: :[[#@LINE+1]]:67: error: 'kiln.camelcase' (CamelCase) gets the method 'getWetClay()' twice: from the operand 'wet_clay' and from the operand 'wetClay'
def CamelCase : KilnOp { let arguments = (ins I32:$wet_clay, I32:$wetClay); }
// CHECK-DAG: :[[#@LINE+1]]:53: error: 'kiln.suffix' (Suffix) gets the method 'getHeatAttr()' twice: from the operand 'heat_attr' and from the attribute 'heat'
def Suffix : KilnOp { let arguments = (ins I32Attr:$heat, I32:$heat_attr); }
// CHECK-DAG: :[[#@LINE+1]]:49: error: 'kiln.ownname' (OwnName) gets the method 'getOperationName()' twice: from the generator and from the result 'operation_name'
def OwnName : KilnOp { let results = (outs I32:$operation_name); }
// CHECK-DAG: :[[#@LINE+1]]:71: error: 'kiln.fieldtype' (FieldType) needs the C++ name 'heatTy' for both 'heat' and 'heatTy'
def FieldType : KilnOp { let arguments = (ins I32Attr:$heat, I32Attr:$heatTy); }
// CHECK-DAG: :[[#@LINE+1]]:68: error: 'kiln.keyword' (Keyword) needs the C++ name 'int_' for both 'int' and 'int_'
def Keyword : KilnOp { let arguments = (ins I32Attr:$int, I32Attr:$int_); }

def SameBuilders : KilnOp {
  // CHECK-DAG: :[[#@LINE+1]]:7: error: 'kiln.samebuilders' (SameBuilders) gets the method 'build({{.*}}, int)' twice: from a builder and from a builder
  let builders = [OpBuilder<(ins "int":$heat)>, OpBuilder<(ins "int":$hours)>];
}
