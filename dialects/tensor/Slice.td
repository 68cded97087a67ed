// What slices of tensors and of memrefs share.

#ifndef TENON_DIALECTS_SLICE_TD
#define TENON_DIALECTS_SLICE_TD

include "tenon/OpBase.td"

defvar SliceLists = (ins IndexList<>:$offsets, IndexList<>:$sizes, IndexList<>:$strides);

// Its one result is printed as `%resultName`.
class ViewOp<Dialect dialect, string mnemonic, string resultName = mnemonic, list<Trait> traits = []>
    : Op<dialect, mnemonic,
         traits # [DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>, Pure]> {
  let hasVerifier = 1;
  let extraClassDefinition = [{
    void $cppClass::getAsmResultNames(::tenon::ir::OpAsmSetValueNameFn setNameFn) {
      setNameFn(getResult(), "}] # resultName # [{");
    }
  }];
}

// `whole` gets the operand that the slice is a part of.
class SliceOp<Dialect dialect, string mnemonic, string resultName, string whole,
              list<Trait> traits = []>
    : ViewOp<dialect, mnemonic, resultName, traits> {
  let extraClassDeclaration = [{
    using Statics = ::tenon::tensor::Statics;

    /// A slice that is wrong only at run time must stay valid IR.
    bool acceptsFoldedLists(Statics offsets, Statics sizes, Statics strides) {
      ::tenon::tensor::Slice slice = {offsets, sizes, strides};
      return slice.findProblem(}] # whole # [{().getType().getShape()).empty();
    }
    void refineTypes(::tenon::ir::PatternRewriter &rewriter, Statics offsets, Statics sizes,
                     Statics strides);
  }];
}

#endif // TENON_DIALECTS_SLICE_TD
