// REQUIRES: mlir
// RUN: rm -f %t
// RUN: not %tblgen -gen-typedef-defs %s -o %t 2> %t.errors
// RUN: FileCheck %s --input-file %t.errors
// RUN: not test -e %t

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
def D : Dialect { let name = "d"; let cppNamespace = "::d"; }
class Plain<string name, list<Trait> traits = []> : TypeDef<D, name, traits> {
  let typeName = "d." # name;
}
def ForOps : OpInterface<"ForOps">;

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Anon' must set 'mnemonic' or 'typeName'
def Anon : TypeDef<D, "Anon"> { let typeName = ?; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Class' has the class name 'class', which is not valid in C++
def Class : Plain<"Class"> { let cppClassName = "class"; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'a b' is not a C++ namespace; set 'storageNamespace' to one
def Store : Plain<"Store"> { let storageNamespace = "a b"; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Dash' has the mnemonic 'a-b', which cannot be parsed as a keyword
def Dash : TypeDef<D, "Dash"> { let mnemonic = "a-b"; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Both' cannot have both 'assemblyFormat' and 'hasCustomAssemblyFormat'
def Both : TypeDef<D, "Both"> { let mnemonic = "b"; let assemblyFormat = ""; let hasCustomAssemblyFormat = 1; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'Echo' and 'Both' both define the mnemonic 'b'
def Echo : TypeDef<D, "Echo"> { let mnemonic = "b"; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'Alias' and 'Class' both define the name 'd.Class'
def Alias : Plain<"Alias"> { let typeName = "d.Class"; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'Twin' and 'Echo' both define the class 'd::EchoType'
def Twin : Plain<"Twin"> { let cppClassName = "EchoType"; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Mute' needs a 'mnemonic' for its format or alias
def Mute : Plain<"Mute"> { let hasCustomAssemblyFormat = 1; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Shy' has a mnemonic and parameters, so it must set 'assemblyFormat' or
def Shy : TypeDef<D, "Shy"> { let mnemonic = "shy"; let parameters = (ins "int":$a); }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Shut' has an 'assemblyFormat', which needs 'genAccessors'
def Shut : TypeDef<D, "Shut"> { let mnemonic = "shut"; let assemblyFormat = ""; let genAccessors = 0; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'parameters' of type 'Outs' must have the form '(ins ...)'
def Outs : Plain<"Outs"> { let parameters = (outs); }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Many' has more than 256 parameters
def Many : Plain<"Many"> { let parameters = !dag(ins, !listsplat("int", 257), ?); }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Blank' has an unnamed parameter; write '"int":$name'
def Blank : Plain<"Blank"> { let parameters = (ins "int"); }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Four' must give the parameter 'a' a C++ type in quotes
def Four : Plain<"Four"> { let parameters = (ins 4:$a); }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Dup' uses the name 'a' twice
def Dup : Plain<"Dup"> { let parameters = (ins "int":$a, "int":$a); }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Camel' gets the method 'getAB()' from both 'a_b' and 'aB'
def Camel : Plain<"Camel"> { let parameters = (ins "int":$a_b, "int":$aB); }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Hide' cannot have the parameter 'context', whose accessor would hide getContext()
def Hide : Plain<"Hide"> { let parameters = (ins "int":$context); }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Self' cannot have the self type 't'; only an attribute has one
def Self : Plain<"Self"> { let parameters = (ins AttributeSelfTypeParameter<"">:$t); }

// CHECK-DAG: TypeErrors.td:[[#@LINE+2]]:{{[0-9]+}}: error: unknown placeholder '$_slef' in the parameter 'a' of type 'Typo'
// CHECK-DAG: note: did you mean '_self'?
def Typo : Plain<"Typo"> { let parameters = (ins Type<CPred<"$_slef">>:$a); }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Stuck' skips the default builders but has no other for its parser
def Stuck : TypeDef<D, "Stuck"> { let mnemonic = "s"; let parameters = (ins "int":$a); let assemblyFormat = "$a"; let skipDefaultBuilders = 1; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Ctx' has a builder whose parameter 'context' is declared twice
def Ctx : Plain<"Ctx"> { let parameters = (ins "int":$a); let builders = [TypeBuilder<(ins "bool":$context)>]; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: unknown placeholder '$_ctxt' in a builder of type 'Body'
def Body : Plain<"Body"> { let parameters = (ins "int":$a); let builders = [TypeBuilderWithInferredContext<(ins), "$_ctxt">]; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Clash' gets the method 'get(::mlir::MLIRContext *, int)' twice: from the default builder and from a builder
def Clash : Plain<"Clash"> { let parameters = (ins "int":$a); let builders = [TypeBuilder<(ins "int":$b)>]; }

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: type 'Wrong' cannot implement 'ForOps', which is no type interface
def Wrong : Plain<"Wrong", [ForOps]>;

// CHECK-DAG: TypeErrors.td:[[#@LINE+1]]:{{[0-9]+}}: error: unknown placeholder '$gone' in the trait PredTypeTrait of type 'Trait1'
def Trait1 : Plain<"Trait1", [PredTypeTrait<"", CPred<"$gone">>]>;
