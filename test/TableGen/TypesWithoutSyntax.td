// Types without a mnemonic need no parser, so their file need not include one.

// RUN: %tblgen -gen-typedef-defs %s | FileCheck %s --implicit-check-not AsmParser

include "tenon/OpBase.td"

def Mute : Dialect { let name = "mute"; }

// CHECK: HushType::get(
def Hush : TypeDef<Mute, "Hush"> {
  let typeName = "mute.hush";
  let parameters = (ins "int":$level);
}
