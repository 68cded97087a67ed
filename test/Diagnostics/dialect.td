// RUN: not %tblgen -gen-op-decls %s 2> %t | count 0
// RUN: FileCheck %s --input-file %t --implicit-check-not error:

include "tenon/OpBase.td"

// CHECK-DAG: :[[#@LINE+1]]:5: error: dialect 'Nameless' does not set 'name'
def Nameless : Dialect { let cppNamespace = "::a"; }

// CHECK-DAG: :[[#@LINE+1]]:28: error: dialect name 'kiln.gas' must be a letter or '_', followed by letters, digits, '_' and '$'
def Dotted : Dialect { let name = "kiln.gas"; let cppNamespace = "::b"; }

// CHECK-DAG: :[[#@LINE+1]]:5: error: 'new' is not a C++ namespace; set 'cppNamespace' to one
def Keyword : Dialect { let name = "new"; }

// CHECK-DAG: :[[#@LINE+1]]:5: error: dialect 'switch_' needs a def name that gives a C++ class name
def switch_ : Dialect { let name = "c"; }

def Tagged : Dialect {
  let name = "tagged";
  // CHECK-DAG: :[[#@LINE+2]]:7: error: a discardable attribute of dialect 'tagged' has no name
  // CHECK-DAG: :[[#@LINE+1]]:73: error: dialect 'tagged' has two discardable attributes with the helper 'MaxHeatAttrHelper'
  let discardableAttrs = (ins "UnitAttr", "UnitAttr":$max_heat, "Attr":$maxHeat);
}

foreach dialect = [Nameless, Dotted, Keyword, switch_, Tagged] in
def dialect # Op : Op<dialect, !cast<string>(dialect)>;

// CHECK-DAG: :[[#@LINE+1]]:5: error: op 'Homeless' does not set 'opDialect'
def Homeless : Op<Tagged, "homeless"> { let opDialect = ?; }
