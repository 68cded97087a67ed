#include "tenon/IR/BuiltinTypes.h"

#include "ContextImpl.h"

#include "llvm/Support/CheckedArithmetic.h"

namespace tenon::thin {

using detail::Fields;

using IntegerData = Fields<unsigned, IntegerType::SignednessSemantics>;
/// The number of inputs, then the inputs and results.
using FunctionData = Fields<unsigned, ArrayRef<Type>>;
/// The shape, the element type, the encoding or layout, the memory space, and
/// which dimensions are scalable.
using ShapedData =
    Fields<ArrayRef<int64_t>, Type, Attribute, Attribute, ArrayRef<bool>>;
using OpaqueData = Fields<StringRef, StringRef>;

bool Type::isIndex() const { return isa<IndexType>(*this); }
bool Type::isInteger() const { return isa<IntegerType>(*this); }
bool Type::isInteger(unsigned width) const {
  return isInteger() && IntegerType(impl).getWidth() == width;
}
bool Type::isSignlessInteger() const {
  return isInteger() && IntegerType(impl).isSignless();
}
bool Type::isSignlessInteger(unsigned width) const {
  return isInteger(width) && IntegerType(impl).isSignless();
}
bool Type::isSignedInteger() const {
  return isInteger() && IntegerType(impl).isSigned();
}
bool Type::isUnsignedInteger() const {
  return isInteger() && IntegerType(impl).isUnsigned();
}
bool Type::isFloat() const { return isF32() || isF64() || isF16() || isBF16(); }
bool Type::isBF16() const { return isa<BFloat16Type>(*this); }
bool Type::isF16() const { return isa<Float16Type>(*this); }
bool Type::isF32() const { return isa<Float32Type>(*this); }
bool Type::isF64() const { return isa<Float64Type>(*this); }

unsigned Type::getIntOrFloatBitWidth() const {
  return isInteger() ? IntegerType(impl).getWidth()
                     : cast<FloatType>(*this).getWidth();
}

IntegerType IntegerType::get(Context *context, unsigned width,
                             SignednessSemantics signedness) {
  auto &cache = context->getImpl().signlessIntegers;
  if (signedness != Signless || width >= std::size(cache))
    return IntegerData::get<IntegerType>(context, width, signedness);
  if (!cache[width])
    cache[width] = IntegerData::get<IntegerType>(context, width, signedness);
  return cache[width];
}

unsigned IntegerType::getWidth() const { return IntegerData::read<0>(impl); }
IntegerType::SignednessSemantics IntegerType::getSignedness() const {
  return IntegerData::read<1>(impl);
}

unsigned FloatType::getWidth() const {
  return isF64() ? 64 : isF32() ? 32 : 16;
}

const llvm::fltSemantics &FloatType::getFloatSemantics() const {
  if (getWidth() == 16)
    return isF16() ? APFloat::IEEEhalf() : APFloat::BFloat();
  return isF32() ? APFloat::IEEEsingle() : APFloat::IEEEdouble();
}

FunctionType FunctionType::get(Context *context, TypeRange inputs,
                               TypeRange results) {
  SmallVector<Type, 8> types(inputs.begin(), inputs.end());
  llvm::append_range(types, results);
  return FunctionData::get<FunctionType>(context, inputs.size(), types);
}

ArrayRef<Type> FunctionType::getInputs() const {
  return FunctionData::read<1>(impl).take_front(FunctionData::read<0>(impl));
}

ArrayRef<Type> FunctionType::getResults() const {
  return FunctionData::read<1>(impl).drop_front(FunctionData::read<0>(impl));
}

bool ShapedType::classof(Type type) {
  return isa<TensorType, BaseMemRefType, VectorType>(type);
}
bool TensorType::classof(Type type) {
  return isa<RankedTensorType, UnrankedTensorType>(type);
}
bool BaseMemRefType::classof(Type type) {
  return isa<MemRefType, UnrankedMemRefType>(type);
}

ArrayRef<int64_t> ShapedType::getShape() const {
  return ShapedData::read<0>(impl);
}
Type ShapedType::getElementType() const { return ShapedData::read<1>(impl); }
bool ShapedType::hasRank() const {
  return !isa<UnrankedTensorType, UnrankedMemRefType>(*this);
}

int64_t ShapedType::getNumElements() const {
  int64_t count = 1;
  for (int64_t size : getShape())
    count = llvm::checkedMul(count, size).value_or(INT64_MAX);
  return count;
}

ShapedType ShapedType::clone(Type elementType) const {
  ShapedData::KeyTy key = static_cast<ShapedData *>(impl)->key;
  std::get<1>(key) = elementType;
  return detail::getUniqued<ShapedData>(getContext(), getTypeID(), key);
}

template <typename T>
static T getShaped(ArrayRef<int64_t> shape, Type element, Attribute layout = {},
                   Attribute space = {}, ArrayRef<bool> scalable = {}) {
  // Zero is the default memory space.
  if (auto number = dyn_cast_if_present<IntegerAttr>(space);
      number && number.getValue().isZero())
    space = {};
  return ShapedData::get<T>(element.getContext(), shape, element, layout, space,
                            scalable);
}

RankedTensorType RankedTensorType::get(ArrayRef<int64_t> shape,
                                       Type elementType, Attribute encoding) {
  return getShaped<RankedTensorType>(shape, elementType, encoding);
}

UnrankedTensorType UnrankedTensorType::get(Type elementType) {
  return getShaped<UnrankedTensorType>({}, elementType);
}

MemRefType MemRefType::get(ArrayRef<int64_t> shape, Type elementType,
                           Attribute layout, Attribute memorySpace) {
  return getShaped<MemRefType>(shape, elementType, layout, memorySpace);
}

UnrankedMemRefType UnrankedMemRefType::get(Type elementType,
                                           Attribute memorySpace) {
  return getShaped<UnrankedMemRefType>({}, elementType, {}, memorySpace);
}

VectorType VectorType::get(ArrayRef<int64_t> shape, Type elementType,
                           ArrayRef<bool> scalableDims) {
  SmallVector<bool> scalable(scalableDims);
  scalable.resize(shape.size());
  return getShaped<VectorType>(shape, elementType, {}, {}, scalable);
}

Attribute RankedTensorType::getEncoding() const {
  return ShapedData::read<2>(impl);
}
Attribute MemRefType::getLayout() const { return ShapedData::read<2>(impl); }
Attribute BaseMemRefType::getMemorySpace() const {
  return ShapedData::read<3>(impl);
}
ArrayRef<bool> VectorType::getScalableDims() const {
  return ShapedData::read<4>(impl);
}

OpaqueType OpaqueType::get(Context *context, StringRef dialect,
                           StringRef data) {
  return OpaqueData::get<OpaqueType>(context, dialect, data);
}

StringRef OpaqueType::getDialectNamespace() const {
  return OpaqueData::read<0>(impl);
}
StringRef OpaqueType::getTypeData() const { return OpaqueData::read<1>(impl); }

Type getElementTypeOrSelf(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.getElementType() : type;
}

LogicalResult verifyCompatibleShape(Type lhs, Type rhs) {
  auto left = dyn_cast<ShapedType>(lhs), right = dyn_cast<ShapedType>(rhs);
  if (!left || !right)
    return success(!left && !right);
  return success(
      !left.hasRank() || !right.hasRank() ||
      llvm::equal(left.getShape(), right.getShape(), [](int64_t a, int64_t b) {
        return a == b || ShapedType::isDynamic(a) || ShapedType::isDynamic(b);
      }));
}

} // namespace tenon::thin
