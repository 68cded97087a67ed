// The attributes and types that are written by hand.

#ifndef TENON_SPIRV_TYPES_TD
#define TENON_SPIRV_TYPES_TD

class SPIRV_TypeRule<string test, EnumCase capability>
    : TypeRule<Type<CPred<test>>, [Capability<[capability]>]>;

def SPIRV_TargetEnvAttr : TargetEnvAttr<SPIRV_Dialect, SPIRV_Version,
                                        SPIRV_Capability, SPIRV_Extension> {
  let typeRules = [
    SPIRV_TypeRule<"$_self.isInteger(8)", SPIRV_Capability_Int8>,
    SPIRV_TypeRule<"$_self.isInteger(16)", SPIRV_Capability_Int16>,
    SPIRV_TypeRule<"$_self.isInteger(64)", SPIRV_Capability_Int64>,
    SPIRV_TypeRule<"$_self.isF16()", SPIRV_Capability_Float16>,
    SPIRV_TypeRule<"$_self.isF64()", SPIRV_Capability_Float64>,
    SPIRV_TypeRule<"isLongVector($_self)", SPIRV_Capability_Vector16>];
}

def SPIRV_DecorateAttr : AttrDef<SPIRV_Dialect, "Decorate">, HasAvailability {
  let mnemonic = "decorate";
  let summary = "decoration with its parameters";
  let parameters = (ins EnumParameter<SPIRV_Decoration>:$decoration,
                        "::tenon::ir::ArrayAttr":$values);
  let builders = [
    AttrBuilder<(ins "Decoration":$decoration, "uint32_t":$literal), [{
      ::tenon::ir::Builder builder($_ctxt);
      return $_get($_ctxt, decoration, builder.getI32ArrayAttr(literal));
    }]>,
    AttrBuilder<(ins "BuiltIn":$builtIn), [{
      ::tenon::ir::Attribute value = BuiltInAttr::get($_ctxt, builtIn);
      return $_get($_ctxt, Decoration::BuiltIn,
                   ::tenon::ir::ArrayAttr::get($_ctxt, value));
    }]>];
  let assemblyFormat = "`<` custom<Decoration>($decoration, $values) `>`";
  let genVerifyDecl = 1;
}

def SPIRV_DecorationsAttr
    : TypedArrayAttrBase<SPIRV_DecorateAttr, "list of decorations">;

def SPIRV_PointerType
    : SPIRV_Type<"Pointer", "ptr", SPIRV_Opcode_OpTypePointer> {
  let summary = "pointer";
  let parameters = (ins "::tenon::ir::Type":$pointeeType,
                        EnumParameter<SPIRV_StorageClass>:$storageClass);
  let assemblyFormat = "`<` $pointeeType `,` $storageClass `>`";
  let isEncodedInOrder = 0;
}

// A list of `#spirv.decorate`, or null for none.
def SPIRV_Decorations : OptionalParameter<"::tenon::ir::ArrayAttr">;

def SPIRV_ArrayType : SPIRV_Type<"Array", "array", SPIRV_Opcode_OpTypeArray> {
  let summary = "array of a fixed length";
  let parameters = (ins "::tenon::ir::Type":$elementType,
                        SPIRV_Constant:$numElements,
                        SPIRV_Decorations:$decorations);
  let assemblyFormat = [{
    `<` $numElements `x` $elementType `` custom<Decorations>($decorations) `>`
  }];
  let genVerifyDecl = 1;
}

def SPIRV_RuntimeArrayType
    : SPIRV_Type<"RuntimeArray", "rtarray", SPIRV_Opcode_OpTypeRuntimeArray> {
  let summary = "array whose length is known at run time";
  let parameters = (ins "::tenon::ir::Type":$elementType,
                        SPIRV_Decorations:$decorations);
  let assemblyFormat =
    "`<` $elementType `` custom<Decorations>($decorations) `>`";
}

def SPIRV_StructType
    : SPIRV_Type<"Struct", "struct", SPIRV_Opcode_OpTypeStruct> {
  let summary = "structure";
  let parameters = (ins
    ArrayRefParameter<"::tenon::ir::Type">:$elementTypes,
    ArrayRefParameter<"::tenon::ir::ArrayAttr">:$memberDecorations,
    SPIRV_Decorations:$decorations);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
  let isEncodedInOrder = 0;
}

def SPIRV_ImageType : SPIRV_Type<"Image", "image", SPIRV_Opcode_OpTypeImage> {
  let summary = "image";
  let parameters = (ins
    "::tenon::ir::Type":$sampledType, EnumParameter<SPIRV_Dim>:$dim,
    "uint32_t":$depth, "uint32_t":$arrayed, "uint32_t":$multisampled,
    "uint32_t":$sampled, EnumParameter<SPIRV_ImageFormat>:$format,
    OptionalParameter<"std::optional<::tenon::spirv::AccessQualifier>">:$access);
  let assemblyFormat = [{
    `<` $sampledType `,` $dim `,` $depth `,` $arrayed `,` $multisampled `,`
    $sampled `,` $format (`,` $access^)? `>`
  }];
}

#endif // TENON_SPIRV_TYPES_TD
