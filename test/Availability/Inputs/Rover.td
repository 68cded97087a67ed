// A dialect with a requirement of each shape. It builds on both hosts.

include "tenon/Availability.td"

def Rover_Dialect : Dialect {
  let name = "rover";
  let cppNamespace = "::rover";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

// The values order the versions, not the list.
def Mk1 : I32EnumCase<"Mk1", 10>;
def Mk2 : I32EnumCase<"Mk2", 20>;
def Mk3 : I32EnumCase<"Mk3", 30>;

def Kit : I32EnumCase<"Kit", 0>;
def Mast : I32EnumCase<"Mast", 7>, HasAvailability<[MinVersion<Mk2>]>;

def Laser : I32EnumCase<"Laser", 1>, Implies<["Camera"]>,
            HasAvailability<[AnyOf<[MinVersion<Mk3>, Extension<[Mast]>]>]>;
def Camera : I32EnumCase<"Camera", 2>, Implies<["Power"]>;
def Power : I32EnumCase<"Power", 3>;
def Arm : I32EnumCase<"Arm", 4>;
def Scoop : I32EnumCase<"Scoop", 5>;
def Wide : I32EnumCase<"Wide", 100000>;

def Slow : I32EnumAttrCase<"Slow", 0>;
def Fast : I32EnumAttrCase<"Fast", 1>, HasAvailability<[MinVersion<Mk3>]>;
def Climb : I32EnumAttrCase<"Climb", 2>, HasAvailability<[Capability<[Arm]>]>;

def Dark : I32BitEnumCaseNone<"Dark">;
def Red : I32BitEnumCaseBit<"Red", 0>, HasAvailability<[Capability<[Camera]>]>;
def Blue : I32BitEnumCaseBit<"Blue", 1>,
           HasAvailability<[Capability<[Camera]>, Extension<[Kit]>]>;

let cppNamespace = "::rover" in {
  def Model : I32Enum<"Model", "model", [Mk3, Mk1, Mk2]>;
  def Tool : I32Enum<"Tool", "tool", [Laser, Camera, Power, Arm, Scoop, Wide]>;
  def Addon : I32Enum<"Addon", "add-on", [Kit, Mast]>;
  def Gear : I32EnumAttr<"Gear", "gear", [Slow, Fast, Climb]>;
  def Filter : I32BitEnum<"Filter", "filter", [Dark, Red, Blue]>;
}

def FilterAttr : EnumAttr<Rover_Dialect, Filter, "filter"> {
  let assemblyFormat = "`<` $value `>`";
}

def Rover_Target : TargetEnvAttr<Rover_Dialect, Model, Tool, Addon> {
  let typeRules = [TypeRule<I64, [Capability<[Wide]>]>];
}

def CrateType : TypeDef<Rover_Dialect, "Crate">,
                HasAvailability<[Capability<[Scoop]>]> {
  let mnemonic = "crate";
  let parameters = (ins "::tenon::ir::Type":$contents,
                        EnumParameter<Filter>:$filter);
  let assemblyFormat = "`<` $contents `,` $filter `>`";
}

class RoverOp<string mnemonic>
    : Op<Rover_Dialect, mnemonic>,
      HasAvailability<[MinVersion<Mk1>, MaxVersion<Mk3>, Capability<[]>,
                       Extension<[]>]> {
  let assemblyFormat = "attr-dict";
}

def IdleOp : RoverOp<"idle">;
def MakeOp : RoverOp<"make"> {
  let results = (outs AnyType:$made);
  let assemblyFormat = "attr-dict `:` type($made)";
}
def CrankOp : RoverOp<"crank"> { let availability = [MaxVersion<Mk1>]; }
def ZapOp : RoverOp<"zap"> { let availability = [Capability<[Laser]>]; }
def WakeOp : RoverOp<"wake"> { let availability = [Capability<[Power]>]; }
def DigOp : RoverOp<"dig"> {
  let availability = [Capability<[Scoop, Arm]>,
                      AnyOf<[Extension<[Kit]>, MinVersion<Mk2>]>];
}
def DriveOp : RoverOp<"drive"> {
  let availability = [MinVersion<Mk2>];
  let arguments = (ins DefaultValuedAttr<Gear, "Gear::Slow">:$gear);
  let assemblyFormat = "$gear attr-dict";
}
def SnapOp : RoverOp<"snap"> {
  let arguments = (ins FilterAttr:$left, OptionalAttr<FilterAttr>:$right);
  let assemblyFormat = "$left (`,` $right^)? attr-dict";
}
