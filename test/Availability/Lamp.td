// A file that starts from MLIR's own base needs no flag. A target may lack
// extensions, and enum properties count as attributes do.

// REQUIRES: mlir
// RUN: mkdir -p %t
// RUN: %tblgen -gen-all %s -o %t/Lamp
// RUN: FileCheck %s < %t/LampOps.h.inc
// RUN: %cxx -std=c++17 -fsyntax-only -DTENON_HOST_MLIR %includes -I%t %S/Inputs/Lamp.cpp

include "mlir/IR/OpBase.td"
include "tenon/Availability.td"

def Lamp_Dialect : Dialect {
  let name = "lamp";
  let cppNamespace = "::lamp";
}

def Only : I32EnumCase<"Only", 0>;
def Dimmer : I32EnumCase<"Dimmer", 0>;
def On : I32EnumCase<"On", 0>;
def Low : I32EnumCase<"Low", 1>, HasAvailability<[Capability<[Dimmer]>]>;
let cppNamespace = "::lamp" in {
  def Versions : I32Enum<"Version", "version", [Only]>;
  def Parts : I32Enum<"Part", "part", [Dimmer]>;
  def Extras : I32Enum<"Extra", "extra", []>;
  def Level : I32Enum<"Level", "level", [On, Low]>;
}
def Target : TargetEnvAttr<Lamp_Dialect, Versions, Parts, Extras>;

// CHECK-COUNT-2: Requirement getCapabilities();
def MaybeOp : Op<Lamp_Dialect, "maybe"> {
  let arguments = (ins OptionalProp<EnumProp<Level>>:$level);
}
def SetOp : Op<Lamp_Dialect, "set"> {
  let arguments = (ins EnumProp<Level>:$level);
}
