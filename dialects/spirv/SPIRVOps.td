// The ops that give a module its structure. All others are imported.

#ifndef TENON_SPIRV_OPS_TD
#define TENON_SPIRV_OPS_TD

// Its `encode` is in Encoding.cpp.
class SPIRV_StructuralOp<string mnemonic, SPIRV_Case entry,
                         list<Trait> traits = []>
    : SPIRV_InstructionOp<mnemonic, entry, traits> {
  let isEncodedInOrder = 0;
}

def SPIRV_SymbolsAttr
    : TypedArrayAttrBase<FlatSymbolRefAttr, "list of symbols">;

defvar SPIRV_InModule = HasParent<"::tenon::spirv::ModuleOp">;
defvar SPIRV_InFunction = HasParent<"::tenon::spirv::FuncOp">;
defvar SPIRV_UsesSymbols = DeclareOpInterfaceMethods<SymbolUserOpInterface>;

//===----------------------------------------------------------------------===//
// Modules
//===----------------------------------------------------------------------===//

def SPIRV_ModuleOp : SPIRV_StructuralOp<"module", SPIRV_Opcode_OpMemoryModel, [
    IsolatedFromAbove, NoRegionArguments, NoTerminator, SingleBlock,
    SymbolTable]> {
  let summary = "What becomes one binary";
  let arguments = (ins SPIRV_AddressingModelAttr:$addressing_model,
                       SPIRV_MemoryModelAttr:$memory_model);
  let regions = (region SizedRegion<1>:$contents);
  let assemblyFormat =
    "$addressing_model $memory_model attr-dict-with-keyword $contents";
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins "AddressingModel":$addressingModel,
                                 "MemoryModel":$memoryModel)>];
  let isEncodedInOrder = 1;
  let section = "MemoryModel";
}

def SPIRV_EntryPointOp : SPIRV_StructuralOp<"EntryPoint",
    SPIRV_Opcode_OpEntryPoint, [SPIRV_InModule, SPIRV_UsesSymbols]> {
  let summary = "Makes a function an entry point, under its own name";
  let arguments = (ins SPIRV_ExecutionModelAttr:$execution_model,
                       FlatSymbolRefAttr:$fn,
                       OptionalAttr<SPIRV_SymbolsAttr>:$interface);
  let assemblyFormat = "$execution_model $fn ($interface^)? attr-dict";
}

def SPIRV_ExecutionModeOp : SPIRV_StructuralOp<"ExecutionMode",
    SPIRV_Opcode_OpExecutionMode, [SPIRV_InModule, SPIRV_UsesSymbols]> {
  let summary = "Sets a mode of an entry point";
  let description = [{
    A parameter that is an id is the symbol of a specialization constant, or an
    `i32` that becomes a constant.
  }];
  let arguments = (ins FlatSymbolRefAttr:$fn,
                       SPIRV_ExecutionModeAttr:$execution_mode,
                       ArrayAttr:$values);
  let assemblyFormat =
    "$fn custom<ExecutionMode>($execution_mode, $values) attr-dict";
  let hasVerifier = 1;
}

def SPIRV_GlobalVariableOp : SPIRV_StructuralOp<"GlobalVariable",
    SPIRV_Opcode_OpVariable, [SPIRV_InModule, Symbol, SPIRV_UsesSymbols]> {
  let summary = "A variable outside of functions";
  let arguments = (ins SymbolNameAttr:$sym_name,
                       TypeAttrOf<SPIRV_PointerType>:$type,
                       OptionalAttr<SPIRV_DecorationsAttr>:$decorations,
                       OptionalAttr<FlatSymbolRefAttr>:$initializer);
  let assemblyFormat = [{
    $sym_name `` custom<Decorations>($decorations) (`=` $initializer^)?
    attr-dict `:` $type
  }];
}

def SPIRV_SpecConstantOp : SPIRV_StructuralOp<"SpecConstant",
    SPIRV_Opcode_OpSpecConstant, [SPIRV_InModule, Symbol]> {
  let summary = "A scalar that the client can set, given a `SpecId`";
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$type,
                       TypedAttrInterface:$default_value,
                       OptionalAttr<SPIRV_DecorationsAttr>:$decorations);
  let assemblyFormat = [{
    $sym_name `` custom<Decorations>($decorations) `=`
    custom<TypedValue>($default_value, $type) attr-dict
  }];
  let hasVerifier = 1;
}

def SPIRV_SpecConstantCompositeOp : SPIRV_StructuralOp<"SpecConstantComposite",
    SPIRV_Opcode_OpSpecConstantComposite,
    [SPIRV_InModule, Symbol, SPIRV_UsesSymbols]> {
  let summary = "A composite of specialization constants and fixed scalars";
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$type,
                       ArrayAttr:$constituents,
                       OptionalAttr<SPIRV_DecorationsAttr>:$decorations);
  let assemblyFormat = [{
    $sym_name `` custom<Decorations>($decorations) `=` $constituents attr-dict
    `:` $type
  }];
}

//===----------------------------------------------------------------------===//
// Values that are no instruction where they stand
//===----------------------------------------------------------------------===//

def SPIRV_ConstantOp : SPIRV_StructuralOp<"Constant", SPIRV_Opcode_OpConstant,
    [Pure, AllTypesMatch<["value", "result"]>]> {
  let summary = "An integer, float or boolean";
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
  let hasVerifier = 1;
}

def SPIRV_AddressOfOp : SPIRV_Op<"mlir.addressof", [Pure, SPIRV_UsesSymbols]> {
  let summary = "The pointer to a global variable";
  let arguments = (ins FlatSymbolRefAttr:$variable);
  let results = (outs SPIRV_PointerType:$pointer);
  let assemblyFormat = "$variable attr-dict `:` qualified(type($pointer))";
}

def SPIRV_ReferenceOfOp
    : SPIRV_Op<"mlir.referenceof", [Pure, SPIRV_UsesSymbols]> {
  let summary = "A specialization constant, or a function as a `!spirv.id`";
  let arguments = (ins FlatSymbolRefAttr:$symbol);
  let results = (outs AnyType:$reference);
  let assemblyFormat = "$symbol attr-dict `:` type($reference)";
}

//===----------------------------------------------------------------------===//
// Functions and control flow
//===----------------------------------------------------------------------===//

def SPIRV_FuncOp : SPIRV_StructuralOp<"func", SPIRV_Opcode_OpFunction,
    [SPIRV_InModule, IsolatedFromAbove, Symbol]> {
  let summary = "A function, or without a body its declaration";
  let arguments = (ins
    SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
    OptionalAttr<SPIRV_FunctionControlAttr>:$function_control,
    OptionalAttr<SPIRV_DecorationsAttr>:$decorations,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let builders = [OpBuilder<(ins "::llvm::StringRef":$name,
                                 "::tenon::ir::FunctionType":$type), [{
    build($_builder, $_state, name, type, /*function_control=*/nullptr,
          /*decorations=*/nullptr, /*arg_attrs=*/nullptr,
          /*res_attrs=*/nullptr);
  }]>];
  let extraClassDeclaration = [{
    /// Gives a function without a body one block, with its parameters.
    ::tenon::ir::Block *addEntryBlock();
  }];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def SPIRV_FunctionCallOp : SPIRV_StructuralOp<"FunctionCall",
    SPIRV_Opcode_OpFunctionCall, [SPIRV_InFunction, SPIRV_UsesSymbols]> {
  let summary = "Calls a function";
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$arguments);
  let results = (outs Optional<AnyType>:$return_value);
  let assemblyFormat = [{
    $callee `(` $arguments `)` attr-dict `:`
    functional-type($arguments, results)
  }];
}

def SPIRV_ReturnOp : SPIRV_InstructionOp<"Return", SPIRV_Opcode_OpReturn,
    [SPIRV_InFunction, Terminator]> {
  let summary = "Returns from a function without a result";
  let assemblyFormat = "attr-dict";
  let hasVerifier = 1;
}

def SPIRV_ReturnValueOp : SPIRV_InstructionOp<"ReturnValue",
    SPIRV_Opcode_OpReturnValue, [SPIRV_InFunction, Terminator]> {
  let summary = "Returns a value from a function";
  let arguments = (ins AnyType:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
  let hasVerifier = 1;
}

def SPIRV_LabelOp
    : SPIRV_StructuralOp<"Label", SPIRV_Opcode_OpLabel, [SPIRV_InFunction]> {
  let summary = "Makes its block the one that a merge instruction names";
  let arguments = (ins SPIRV_IdType:$label);
  let assemblyFormat = "$label attr-dict";
}

def SPIRV_BranchOp : SPIRV_StructuralOp<"Branch", SPIRV_Opcode_OpBranch,
    [SPIRV_InFunction, Terminator]> {
  let summary = "Jumps to a block, whose arguments become `OpPhi`";
  let arguments = (ins Variadic<AnyType>:$target_operands);
  let successors = (successor AnySuccessor:$target);
  let assemblyFormat = [{
    $target (`(` $target_operands^ `:` type($target_operands) `)`)? attr-dict
  }];
  let hasVerifier = 1;
}

def SPIRV_BranchConditionalOp : SPIRV_StructuralOp<"BranchConditional",
    SPIRV_Opcode_OpBranchConditional,
    [SPIRV_InFunction, AttrSizedOperandSegments, Terminator]> {
  let summary = "Jumps to one of two blocks";
  let arguments = (ins I1:$condition, Variadic<AnyType>:$true_operands,
                       Variadic<AnyType>:$false_operands);
  let successors = (successor AnySuccessor:$true_target,
                              AnySuccessor:$false_target);
  let assemblyFormat = [{
    $condition `,`
    $true_target (`(` $true_operands^ `:` type($true_operands) `)`)? `,`
    $false_target (`(` $false_operands^ `:` type($false_operands) `)`)?
    attr-dict
  }];
  let hasVerifier = 1;
}

def SPIRV_SwitchOp : SPIRV_StructuralOp<"Switch", SPIRV_Opcode_OpSwitch,
    [SPIRV_InFunction, Terminator]> {
  let summary = "Jumps to the block of a number; no block has arguments";
  let arguments = (ins AnyInteger:$selector, DenseI64ArrayAttr:$literals);
  let successors = (successor AnySuccessor:$default_target,
                              VariadicSuccessor<AnySuccessor>:$targets);
  let assemblyFormat = [{
    $selector `:` type($selector) `,` $default_target `,` $literals ` `
    `[` $targets `]` attr-dict
  }];
  let hasVerifier = 1;
}

#endif // TENON_SPIRV_OPS_TD
