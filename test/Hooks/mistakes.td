// RUN: not probe-tblgen %includes -gen-op-decls %s 2> %t | count 0
// RUN: FileCheck %s --input-file %t --implicit-check-not error:

include "tenon/OpBase.td"

def SlagDialect : Dialect { let name = "slag"; }
class SlagOp : Op<SlagDialect, !tolower(NAME)>;

// CHECK-DAG: :[[#@LINE+2]]:45: error: 'Needy' requires the hook 'rivla', which this generator does not have for dialect 'slag'
// CHECK-DAG: :[[#@LINE+1]]:45: note: did you mean 'rival'?
def Needy : SlagOp, RequiresHooks<["slag", "rivla"]>;

// CHECK-DAG: :[[#@LINE+3]]:50: error: there is no trait or interface 'Comutative'; does this file include its definition?
// CHECK-DAG: :[[#@LINE+2]]:5: note: in hook 'slag', on 'slag.unknowntrait' (UnknownTrait)
// CHECK-DAG: :[[#@LINE+1]]:50: note: did you mean 'Commutative'?
def UnknownTrait : SlagOp { string addedTrait = "Comutative"; }
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'I32' is not an op trait or an op interface
def NoTrait : SlagOp { string addedTrait = "I32"; }

// CHECK-DAG: :[[#@LINE+1]]:5: error: 'slag.twohooks' (TwoHooks) gets the method 'getRival()' twice: from the hook 'rival' and from the hook 'slag'
def TwoHooks : SlagOp { string addedMethod = "getRival"; }
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'slag.accessor' (Accessor) gets the method 'getOre()' twice: from the operand 'ore' and from the hook 'slag'
def Accessor : SlagOp { string addedMethod = "getOre"; let arguments = (ins I32:$ore); }
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'slag.written' (Written) gets the method 'weigh()' twice: from extraClassDeclaration and from the hook 'slag'
def Written : SlagOp { string addedMethod = "weigh"; let extraClassDeclaration = "int weigh();"; }
def Overloaded : SlagOp { string addedMethod = "weigh"; let extraClassDeclaration = "int weigh(int);"; }
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'slag.samebuilder' (SameBuilder) gets the method 'build({{.*}}, int)' twice: from a builder and from the hook 'slag'
def SameBuilder : SlagOp { let builders = [OpBuilder<(ins "int":$hours)>]; }
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'slag.badname' (BadName) has a method 'delete' from hook 'slag' whose name is not valid in C++
def BadName : SlagOp { string addedMethod = "delete"; }
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'slag.melt' (Melt) cannot have the class name 'Melt', which one of its methods has
def Melt : SlagOp { string addedMethod = "Melt"; }
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'slag.staticconst' (StaticConst) has a method 'count' from hook 'slag' that is both static and const
def StaticConst : SlagOp;
// CHECK-DAG: :[[#@LINE+2]]:5: error: 'slag.parameters' (Parameters) has a method 'count' from hook 'slag' whose parameter 'n' is declared twice
// CHECK-DAG: :[[#@LINE+1]]:5: error: 'slag.parameters' (Parameters) has a builder from hook 'slag' whose parameter 'second' has no default but follows one that has
def Parameters : SlagOp;

// CHECK-DAG: :[[#@LINE+2]]:56: error: 'NoField' has no field 'haet'
// CHECK-DAG: :[[#@LINE+1]]:56: note: did you mean 'heat'?
def NoField : SlagOp { int heat = 1; string readInt = "haet"; }
// CHECK-DAG: :[[#@LINE+1]]:26: error: 'Unset' does not set the field 'heat'
def Unset : SlagOp { int heat = ?; string readInt = "heat"; }
// CHECK-DAG: :[[#@LINE+1]]:32: error: field 'heat' of 'Mistyped' must be an int, not '"warm"'
def Mistyped : SlagOp { string heat = "warm"; string readInt = "heat"; }
// CHECK-DAG: :[[#@LINE+1]]:42: error: field 'blows' of 'MistypedList' must be a list of ints, not '["one"]'
def MistypedList : SlagOp { list<string> blows = ["one"]; string readInts = "blows"; }

// CHECK-DAG: :[[#@LINE+1]]:5: error: this is bent
def Blamed : SlagOp;
// CHECK-DAG: :[[#@LINE+1]]:53: error: this is cracked
def BlamedPart : SlagOp { let arguments = (ins I32:$mould); string blamedPart = "mould"; }
class Metal;
// CHECK-DAG: :[[#@LINE+1]]:5: error: this has rusted
def Iron : Metal;
// CHECK-DAG: :[[#@LINE+1]]:5: note: in hook 'slag', on 'slag.blameddef' (BlamedDef)
def BlamedDef : SlagOp { Metal blamedDef = Iron; }
