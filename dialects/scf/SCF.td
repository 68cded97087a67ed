// A subset of MLIR's scf dialect.

include "tenon/OpBase.td"

def SCF_Dialect : Dialect {
  let name = "scf";
  let cppNamespace = "::tenon::scf";
}

def SCF_YieldOp : Op<SCF_Dialect, "yield", [ParentOneOf<["ForOp", "IfOp"]>, Pure, ReturnLike, Terminator]> {
  let summary = "Ends a region with its values";
  let arguments = (ins Variadic<AnyType>:$values);
  let builders = [OpBuilder<(ins), [{ build($_builder, $_state, ::tenon::ir::ValueRange()); }]>];
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
  let hasVerifier = 1;
}

class SCF_RegionOp<string mnemonic, list<Trait> traits>
    : Op<SCF_Dialect, mnemonic,
         traits # [RecursiveMemoryEffects, SingleBlockImplicitTerminator<"YieldOp">]> {
  let results = (outs Variadic<AnyType>:$outputs);
  let hasCanonicalizer = 1;
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def SCF_ForOp : SCF_RegionOp<"for", [AllTypesMatch<["lowerBound", "upperBound", "step"]>, HasIterArgs]> {
  let summary = "A counted loop that carries values from one round to the next";
  let arguments = (ins AnySignlessIntegerOrIndex:$lowerBound, AnySignlessIntegerOrIndex:$upperBound,
                       AnySignlessIntegerOrIndex:$step, Variadic<AnyType>:$initArgs);
  let regions = (region SizedRegion<1>:$region);
  let extraClassDeclaration = [{
    static constexpr unsigned kNumControlOperands = 3;

    ::tenon::ir::BlockArgument getInductionVar() { return getBody()->getArgument(0); }
    ::llvm::ArrayRef<::tenon::ir::BlockArgument> getRegionIterArgs() {
      return getBody()->getArguments().drop_front();
    }
  }];
}

def SCF_IfOp : SCF_RegionOp<"if", [NoRegionArguments]> {
  let summary = "Runs one of two regions";
  let arguments = (ins I1:$condition);
  let regions = (region SizedRegion<1>:$thenRegion, MaxSizedRegion<1>:$elseRegion);
}
