// A subset of MLIR's gpu dialect, with workgroup sizes. See docs/gpu.md.

include "tenon/OpBase.td"

defvar GPU_Ids = ["block_x", "block_y", "block_z", "thread_x", "thread_y", "thread_z"];
def GPU_MappingAttr : StringBasedAttr<
    Or<!foreach(id, GPU_Ids,
                CPred<"::llvm::cast<::tenon::ir::StringAttr>($_self).getValue() == \"" # id # "\"">)>,
    "one of " # !interleave(GPU_Ids, ", ")>;

def GPU_Dialect : Dialect {
  let name = "gpu";
  let cppNamespace = "::tenon::gpu";
  let dependentDialects = ["::tenon::arith::ArithDialect"];
  let useDefaultAttributePrinterParser = 1;
  let discardableAttrs = (ins
    Discardable<UnitAttr, KeepOnRewrite>:$container_module,
    Discardable<UnitAttr, KeepOnRewrite>:$kernel,
    Discardable<GPU_MappingAttr, KeepOnRewrite, "map-loops-to-gpu">:$mapping,
    Discardable<ConfinedAttr<I64Attr, [IntNonNegative, IntMaxValue<2147483647>]>, KeepOnRewrite,
                "lower-kernels">:$first_spec_id);
}

def GPU_Dimension : I32Enum<"Dimension", "a dimension, either 'x', 'y', or 'z'",
    [I32EnumCase<"x", 0>, I32EnumCase<"y", 1>, I32EnumCase<"z", 2>]> {
  let cppNamespace = GPU_Dialect.cppNamespace;
}
def GPU_DimensionAttr : EnumAttr<GPU_Dialect, GPU_Dimension, "dim">;

class GPU_Op<string mnemonic, list<Trait> traits = []> : Op<GPU_Dialect, mnemonic, traits>;

def GPU_GPUModuleOp : GPU_Op<"module", [
    IsolatedFromAbove, NoRegionArguments, NoTerminator, SingleBlock, Symbol, SymbolTable]> {
  let summary = "Holds the code that runs on a device";
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = "$sym_name attr-dict-with-keyword $bodyRegion";
}

def GPU_GPUFuncOp : GPU_Op<"func", [HasParent<"GPUModuleOp">, IsolatedFromAbove, Symbol]> {
  let summary = "A function of the device; with `kernel`, one that the host can launch";
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs,
                       OptionalAttr<DictionaryAttr>:$workgroup_size);
  let regions = (region MinSizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    bool isKernel();
    /// Gives nothing if the launch chooses it.
    std::optional<int64_t> getFixedSize(Dimension dimension);
  }];
}

def GPU_ReturnOp : GPU_Op<"return", [HasParent<"GPUFuncOp">, Pure, ReturnLike, Terminator]> {
  let summary = "Ends a function with its results";
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}

def GPU_LaunchFuncOp : GPU_Op<"launch_func", [DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Runs a kernel on a grid of blocks of threads";
  let arguments = (ins SymbolRefAttr:$kernel, Index:$gridSizeX, Index:$gridSizeY, Index:$gridSizeZ,
                       Index:$blockSizeX, Index:$blockSizeY, Index:$blockSizeZ,
                       Variadic<AnyType>:$kernelOperands);
  let assemblyFormat = [{
    $kernel `blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)`
    `threads` `in` ` ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)`
    `` custom<KernelOperands>($kernelOperands, type($kernelOperands)) attr-dict
  }];
}

class GPU_IndexOp<string mnemonic, string text>
    : GPU_Op<mnemonic, [DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>, Pure]> {
  let summary = text;
  let arguments = (ins GPU_DimensionAttr:$dimension);
  let results = (outs Index:$result);
  let assemblyFormat = "$dimension attr-dict";
  let extraClassDefinition = [{
    void $cppClass::getAsmResultNames(::tenon::ir::OpAsmSetValueNameFn setNameFn) {
      setNameFn(getResult(), ("}] # mnemonic # [{_" + stringifyEnum(getDimension())).str());
    }
  }];
}

def GPU_ThreadIdOp : GPU_IndexOp<"thread_id", "The position of the thread in its block">;
def GPU_BlockIdOp : GPU_IndexOp<"block_id", "The position of the block in the grid">;
def GPU_BlockDimOp : GPU_IndexOp<"block_dim", "The number of threads in a block">;
def GPU_GridDimOp : GPU_IndexOp<"grid_dim", "The number of blocks in the grid">;
