include "tenon/OpBase.td"

def Crop_Dialect : Dialect {
  let name = "crop";
  let cppNamespace = "::crop";
}

def Crop_ConstantOp : Op<Crop_Dialect, "constant", [AllTypesMatch<["value", "result"]>, ConstantLike, Pure]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
  let hasFolder = 1;
}

def Crop_WindowOp : Op<Crop_Dialect, "window"> {
  let arguments = (ins IndexList<>:$sizes, IndexList<I8>:$shifts);
  let results = (outs Index:$area);
  let assemblyFormat = "$sizes `by` $shifts attr-dict";
}
