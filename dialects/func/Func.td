// A subset of MLIR's func dialect.

include "tenon/OpBase.td"

def Func_Dialect : Dialect {
  let name = "func";
  let cppNamespace = "::tenon::func";
}

def Func_FuncOp : Op<Func_Dialect, "func", [IsolatedFromAbove, OpAsmOpInterface, Symbol]> {
  let summary = "A function, or without a body, the declaration of one";
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<StrAttr>:$sym_visibility,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs, UnitAttr:$no_inline);
  let regions = (region AnyRegion:$body);
  let builders = [OpBuilder<(ins "::llvm::StringRef":$name, "::tenon::ir::FunctionType":$type), [{
    build($_builder, $_state, name, type, nullptr, nullptr, nullptr);
  }]>];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    /// Gives it a body whose arguments are those of its type.
    ::tenon::ir::Block *addEntryBlock();
    static ::llvm::StringRef getDefaultDialect() { return "func"; }
  }];
}

def Func_CallOp : Op<Func_Dialect, "call", [DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Calls a function of the closest symbol table";
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$operands);
  let results = (outs Variadic<AnyType>);
  let assemblyFormat = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)";
}

def Func_ReturnOp : Op<Func_Dialect, "return", [HasParent<"FuncOp">, Pure, ReturnLike, Terminator]> {
  let summary = "Ends a function with its results";
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}
