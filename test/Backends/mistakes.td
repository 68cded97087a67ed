// RUN: not orchard-tblgen %includes -gen-json %s 2>&1 | FileCheck %s

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "tenon/Hooks.td"

def WeedsDialect : Dialect { let name = "weeds"; }

// CHECK: :[[#@LINE+3]]:{{.*}} error: 'Commutative' is not a trait or an interface of types or attributes
// CHECK: note: in hook 'weeds', on type 'Moss'
// CHECK: error: type 'Moss' has no parameters, so a hook cannot give it a builder or a verifier
def Moss : TypeDef<WeedsDialect, "Moss"> { let mnemonic = "moss"; }

// CHECK: error: type 'Vine' gets the method 'getLength()' twice: from the parameter 'length' and from the hook 'weeds'
def Vine : TypeDef<WeedsDialect, "Vine"> {
  let typeName = "weeds.vine";
  let parameters = (ins "int":$length);
}

// CHECK: error: 'Spore' requires the hook 'weeds', which this generator does not have for dialect 'weeds'
def Spore : AttrDef<WeedsDialect, "Spore">, RequiresHooks<["weeds"]> {
  let mnemonic = "spore";
}

// CHECK: error: the function 'count' from the hook 'weeds' is no member, so it cannot be static or const
// CHECK: error: enum 'Root' gets the method 'count()' twice
let cppNamespace = "::weeds" in {
def Leaf : I32Enum<"Leaf", "", [I32EnumCase<"Flat", 0>]>;
def Root : I32Enum<"Root", "", [I32EnumCase<"Deep", 0>]>;
}
