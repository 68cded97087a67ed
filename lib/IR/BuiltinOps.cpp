#include "tenon/IR/BuiltinOps.h"

#include "ContextImpl.h"
#include "tenon/IR/DeclaredAttrs.h"
#include "tenon/IR/IndexAttributes.h"

#include "tenon/IR/BuiltinDialect.cpp.inc"
#define GET_OP_CLASSES
#include "tenon/IR/BuiltinOps.cpp.inc"

namespace tenon::thin {

static bool isIndexWidth(Attribute attr) {
  int64_t width = getIntValue(attr).value_or(0);
  return isa<IntegerAttr>(attr) && width >= 8 && width <= 64;
}

void BuiltinDialect::initialize() {
  addKind(TypeID::get<detail::LocationKind>());
  addTypes<BFloat16Type, Float16Type, Float32Type, Float64Type, FunctionType,
           IndexType, IntegerType, MemRefType, NoneType, OpaqueType,
           RankedTensorType, UnrankedMemRefType, UnrankedTensorType,
           VectorType>();
  addAttributes<ArrayAttr, DenseArrayAttr, DictionaryAttr, FloatAttr,
                IntegerAttr, OpaqueAttr, StridedLayoutAttr, StringAttr,
                SymbolRefAttr, TypeAttr, UnitAttr, UntypedIntAttr>();
  addOperations<ModuleOp, UnrealizedConversionCastOp>();
  // A generated accessor would need `StringAttr` before it is registered.
  DeclaredAttrs::addTo(
      *this, {{"builtin.index_width", isIndexWidth, "integer from 8 to 64",
               /*owner=*/"", AttrPolicy::Keep}});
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
