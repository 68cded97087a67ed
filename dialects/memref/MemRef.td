// A subset of MLIR's memref dialect.

include "Slice.td"

def MemRef_Dialect : Dialect {
  let name = "memref";
  let cppNamespace = "::tenon::memref";
}

def MemRef_CastOp : ViewOp<MemRef_Dialect, "cast"> {
  let summary = "The same memref, with more or less of its shape and layout known";
  let arguments = (ins AnyMemRef:$source);
  let results = (outs AnyMemRef:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
}

def MemRef_ReinterpretCastOp : ViewOp<MemRef_Dialect, "reinterpret_cast"> {
  let summary = "The same memory, with another offset, shape and strides";
  let arguments = !con((ins AnyRankedOrUnrankedMemRef:$source), SliceLists);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = [{
    $source `to` `offset` `` `:` $offsets `` `,` `sizes` `` `:` $sizes `` `,`
    `strides` `` `:` $strides attr-dict `:` type($source) `to` type($result)
  }];
  let extraClassDeclaration = [{
    using Statics = ::tenon::tensor::Statics;
    bool acceptsFoldedLists(Statics offsets, Statics sizes, Statics strides);
  }];
}

def MemRef_SubViewOp : SliceOp<MemRef_Dialect, "subview", "subview", "getSource"> {
  let summary = "A strided part of a memref";
  let arguments = !con((ins AnyMemRef:$source), SliceLists);
  let results = (outs AnyMemRef:$result);
  let assemblyFormat =
    "$source `` $offsets $sizes $strides attr-dict `:` type($source) `to` type($result)";
}
