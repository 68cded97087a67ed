// A subset of MLIR's tensor dialect.

include "Slice.td"

def Tensor_Dialect : Dialect {
  let name = "tensor";
  let cppNamespace = "::tenon::tensor";
}

def Tensor_CastOp : ViewOp<Tensor_Dialect, "cast"> {
  let summary = "The same tensor, with more or less of its shape known";
  let arguments = (ins AnyTensor:$source);
  let results = (outs AnyTensor:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
  let hasFolder = 1;
  let extraClassDeclaration = [{
    /// Whether the source's type tells all that the result's does.
    bool losesInformation();
  }];
}

def Tensor_ExtractSliceOp : SliceOp<Tensor_Dialect, "extract_slice", "extracted_slice", "getSource"> {
  let summary = "A strided part of a tensor";
  let arguments = !con((ins AnyRankedTensor:$source), SliceLists);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat =
    "$source `` $offsets $sizes $strides attr-dict `:` type($source) `to` type($result)";
}

def Tensor_InsertSliceOp
    : SliceOp<Tensor_Dialect, "insert_slice", "inserted_slice", "getDest",
              [AllTypesMatch<["dest", "result"]>]> {
  let summary = "A copy of a tensor, with a strided part replaced";
  let arguments = !con((ins AnyRankedTensor:$source, AnyRankedTensor:$dest), SliceLists);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $source `into` $dest `` $offsets $sizes $strides attr-dict `:` type($source) `into` type($dest)
  }];
}
