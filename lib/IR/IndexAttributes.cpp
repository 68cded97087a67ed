#include "tenon/IR/IndexAttributes.h"

#include "ContextImpl.h"
#include "tenon/IR/BuiltinOps.h"

namespace tenon::thin {

using UntypedData = detail::Fields<int64_t>;

UntypedIntAttr UntypedIntAttr::get(Context *context, int64_t value) {
  return UntypedData::get<UntypedIntAttr>(context, value);
}
int64_t UntypedIntAttr::getValue() const { return UntypedData::read<0>(impl); }

bool DenseIndexArrayAttr::classof(Attribute attr) {
  auto array = dyn_cast<DenseArrayAttr>(attr);
  return array && array.getElementType().isIndex();
}

DenseIndexArrayAttr DenseIndexArrayAttr::get(Context *context,
                                             ArrayRef<int64_t> elements) {
  ArrayRef bytes(reinterpret_cast<const char *>(elements.data()),
                 elements.size() * sizeof(int64_t));
  return cast<DenseIndexArrayAttr>(
      DenseArrayAttr::get(IndexType::get(context), bytes));
}

ArrayRef<int64_t> DenseIndexArrayAttr::asArrayRef() const {
  return {reinterpret_cast<const int64_t *>(getRawData().data()), size()};
}

Attribute DenseIndexArrayAttr::parse(AsmParser &parser, Type) {
  return parseShort(
      parser, [](Context *context) -> Type { return IndexType::get(context); });
}

SmallVector<Attribute> getArrayElements(Attribute array) {
  if (auto plain = dyn_cast<ArrayAttr>(array))
    return SmallVector<Attribute>(plain.getValue());
  SmallVector<Attribute> elements;
  if (auto dense = dyn_cast<DenseArrayAttr>(array))
    for (size_t index = 0, size = dense.size(); index != size; ++index)
      elements.push_back(dense.getElement(index));
  return elements;
}

Attribute getArrayLike(Attribute model, ArrayRef<Attribute> elements) {
  auto dense = dyn_cast<DenseArrayAttr>(model);
  if (!dense)
    return ArrayAttr::get(model.getContext(), elements);
  unsigned bytes = DenseArrayAttr::getElementBytes(dense.getElementType());
  SmallVector<char, 64> data(elements.size() * bytes);
  for (auto [index, element] : llvm::enumerate(elements)) {
    auto real = dyn_cast<FloatAttr>(element);
    llvm::StoreIntToMemory(real ? real.getValue().bitcastToAPInt()
                                : cast<IntegerAttr>(element).getValue(),
                           reinterpret_cast<uint8_t *>(&data[index * bytes]),
                           bytes);
  }
  return DenseArrayAttr::get(dense.getElementType(), data);
}

std::optional<int64_t> getIntValue(Attribute attr) {
  if (auto untyped = dyn_cast<UntypedIntAttr>(attr))
    return untyped.getValue();
  auto typed = dyn_cast<IntegerAttr>(attr);
  if (!typed)
    return std::nullopt;
  APInt value = typed.getValue();
  return (typed.getType().isUnsignedInteger()
              ? value.zext(value.getBitWidth() + 1)
              : value)
      .trySExtValue();
}

/// An `index` in `attr` that needs more than `width` bits.
static std::optional<int64_t> findWideIndex(Attribute attr, unsigned width) {
  if (auto number = dyn_cast<IntegerAttr>(attr);
      number && number.getType().isIndex() &&
      !number.getValue().isSignedIntN(width))
    return number.getInt();
  SmallVector<Attribute> nested;
  if (auto dict = dyn_cast<DictionaryAttr>(attr))
    for (const NamedAttribute &entry : dict)
      nested.push_back(entry.getValue());
  else if (isa<ArrayAttr, DenseIndexArrayAttr>(attr))
    nested = getArrayElements(attr);
  for (Attribute each : nested)
    if (std::optional<int64_t> found = findWideIndex(each, width))
      return found;
  return std::nullopt;
}

/// The dialect declares only `index_width`.
LogicalResult BuiltinDialect::verifyOperationAttribute(Operation *scope,
                                                       NamedAttribute attr) {
  unsigned width = cast<IntegerAttr>(attr.getValue()).getUInt();
  WalkResult result = scope->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op != scope && op->getDiscardableAttr(attr.getName()))
      return WalkResult::skip();
    std::optional<int64_t> wide = findWideIndex(op->getAttrDictionary(), width);
    if (!wide)
      return WalkResult::advance();
    InFlightDiagnostic diag = op->emitOpError("has the index ")
                              << *wide << ", which does not fit the target's "
                              << width << " bits";
    diag.attachNote(scope->getLoc()) << "the index width is set here";
    return WalkResult::interrupt();
  });
  return failure(result.wasInterrupted());
}

} // namespace tenon::thin
