#include "tenon/IR/BuiltinOps.h"

#include "ContextImpl.h"

#include "tenon/IR/BuiltinDialect.cpp.inc"
#define GET_OP_CLASSES
#include "tenon/IR/BuiltinOps.cpp.inc"

namespace tenon::thin {

void BuiltinDialect::initialize() {
  addKind(TypeID::get<detail::LocationKind>());
  addTypes<BFloat16Type, Float16Type, Float32Type, Float64Type, FunctionType,
           IndexType, IntegerType, MemRefType, NoneType, OpaqueType,
           RankedTensorType, UnrankedMemRefType, UnrankedTensorType,
           VectorType>();
  addAttributes<ArrayAttr, DenseArrayAttr, DictionaryAttr, FloatAttr,
                IntegerAttr, OpaqueAttr, StridedLayoutAttr, StringAttr,
                SymbolRefAttr, TypeAttr, UnitAttr>();
  addOperations<ModuleOp, UnrealizedConversionCastOp>();
}

void ModuleOp::build(OpBuilder &builder, OperationState &state,
                     std::optional<StringRef> name) {
  state.addRegion()->emplaceBlock();
  if (name)
    state.getOrAddProperties<Properties>().sym_name =
        builder.getStringAttr(*name);
}

ModuleOp ModuleOp::create(Location loc, std::optional<StringRef> name) {
  OpBuilder builder(loc.getContext());
  return create(builder, loc, name);
}

LogicalResult ModuleOp::verify() {
  for (const NamedAttribute &attr : (*this)->getDiscardableAttrs())
    if (!attr.getName().getValue().contains('.'))
      return emitOpError("can only contain attributes with dialect-prefixed "
                         "names, found: '")
             << attr.getName().getValue() << "'";
  return success();
}

} // namespace tenon::thin
