// The dialect that every context has. Its types and attributes are in C++.

include "tenon/OpBase.td"

def Builtin_Dialect : Dialect {
  let name = "builtin";
  let cppNamespace = "::tenon::thin";
  let hasOperationAttrVerify = 1;
}

def ModuleOp : Op<Builtin_Dialect, "module", [
    IsolatedFromAbove, NoRegionArguments, SingleBlock, SymbolTable, OpAsmOpInterface]> {
  let summary = "Holds symbols, and other ops in no order";
  let arguments = (ins OptionalAttr<SymbolNameAttr>:$sym_name,
                       OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region RegionWith<[SingleEntry], SizedRegion<1>>:$bodyRegion);
  let assemblyFormat = "($sym_name^)? attr-dict-with-keyword $bodyRegion";
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins CArg<"::std::optional<StringRef>", "{}">:$name)>];
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    /// Makes one that no block holds.
    static ModuleOp create(Location loc, std::optional<StringRef> name = {});
    static StringRef getDefaultDialect() { return "builtin"; }
  }];
}

def UnrealizedConversionCastOp : Op<Builtin_Dialect, "unrealized_conversion_cast", [Pure]> {
  let summary = "Stands for a conversion that has not been chosen yet";
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict";
}
