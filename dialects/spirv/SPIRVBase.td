// The dialect, and the classes that the imported files use.

#ifndef TENON_SPIRV_BASE_TD
#define TENON_SPIRV_BASE_TD

include "tenon/Availability.td"

def SPIRV_Dialect : Dialect, RequiresHooks<["spirv"]> {
  let name = "spirv";
  let summary = "SPIR-V, as the Khronos grammar defines it";
  let cppNamespace = "::tenon::spirv";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let hasOperationAttrVerify = 1;
  let hasRegionArgAttrVerify = 1;
  let hasRegionResultAttrVerify = 1;
  let extraClassDeclaration = [{
    void registerOps();
  }];
}

//===----------------------------------------------------------------------===//
// Enums
//===----------------------------------------------------------------------===//

// The grammar's kinds of the operands that follow a case.
class SPIRV_Parameters<list<string> kinds> {
  list<string> parameterKinds = kinds;
}

class SPIRV_Case<string name, int number, list<Availability> needs,
                 list<string> kinds>
    : I32EnumCase<name, number>, HasAvailability<needs>,
      SPIRV_Parameters<kinds>;

class SPIRV_BitCase<string name, int mask, list<Availability> needs,
                    list<string> kinds>
    : BitEnumCaseBase<name, mask, name, 32>, HasAvailability<needs>,
      SPIRV_Parameters<kinds>;

class SPIRV_Enum<string name, list<EnumCase> cases>
    : I32Enum<name, "SPIR-V " # name, cases> {
  let cppNamespace = SPIRV_Dialect.cppNamespace;
}

class SPIRV_BitEnum<string name, list<BitEnumCaseBase> cases>
    : I32BitEnum<name, "SPIR-V " # name, cases> {
  let cppNamespace = SPIRV_Dialect.cppNamespace;
}

class SPIRV_EnumAttr<EnumInfo info, string name>
    : EnumAttr<SPIRV_Dialect, info, name> {
  let assemblyFormat = "`<` $value `>`";
}

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

let cppNamespace = SPIRV_Dialect.cppNamespace in {
  def SPIRV_EncodableOp : OpInterface<"EncodableOp"> {
    let methods = [InterfaceMethod<"Fills in the op's instruction.", "void",
      "encode", (ins "::tenon::spirv::Instruction &":$out)>];
  }
  def SPIRV_EncodableType : TypeInterface<"EncodableType"> {
    let methods = [InterfaceMethod<"Fills in the type's instruction.", "void",
      "encode", (ins "::tenon::spirv::Instruction &":$out)>];
  }
}

// An op or a type that stands for one instruction.
class SPIRV_Instruction<SPIRV_Case entry> : HasAvailability<entry.availability> {
  SPIRV_Case opcode = entry;
  // Whether the hook writes `encode`, from the arguments or parameters.
  bit isEncodedInOrder = 1;
}

class SPIRV_Op<string mnemonic, list<Trait> traits = []>
    : Op<SPIRV_Dialect, mnemonic, traits>;

class SPIRV_InstructionOp<string mnemonic, SPIRV_Case entry,
                          list<Trait> traits = []>
    : SPIRV_Op<mnemonic, traits>, SPIRV_Instruction<entry> {
  // The part of the binary that it goes to, wherever the op stands.
  string section = "Code";
  // Whether its results are blocks, each of which holds a `spirv.Label`.
  bit definesLabels = 0;
}

class SPIRV_ImportedOp<string mnemonic, SPIRV_Case entry, list<Trait> traits>
    : SPIRV_InstructionOp<mnemonic, entry, traits> {
  let summary = "The instruction " # entry.symbol;
}

class SPIRV_Type<string name, string keyword, SPIRV_Case entry>
    : TypeDef<SPIRV_Dialect, name>, SPIRV_Instruction<entry> {
  let mnemonic = keyword;
}

class SPIRV_ImportedType<string name, string keyword, SPIRV_Case entry>
    : SPIRV_Type<name, keyword, entry> {
  let summary = "The type " # entry.symbol;
}

// A number that the binary holds as the id of a constant.
def SPIRV_Constant : TypeParameter<"uint32_t", "">;

def SPIRV_IdType : TypeDef<SPIRV_Dialect, "Id"> {
  let mnemonic = "id";
  let summary = "id of something without a type";
}

#endif // TENON_SPIRV_BASE_TD
