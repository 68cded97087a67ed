#include "tenon/IR/BuiltinAttributes.h"

#include "ContextImpl.h"

#include "llvm/ADT/SmallString.h"

namespace tenon::thin {

using detail::Fields;

/// The type, the bits and the width of an integer or float.
using NumberData = Fields<Type, ArrayRef<uint64_t>, unsigned>;
using TypeData = Fields<Type>;
using ArrayData = Fields<ArrayRef<Attribute>>;
using DenseData = Fields<Type, ArrayRef<char>>;
using DictionaryData = Fields<ArrayRef<NamedAttribute>>;
using StridedData = Fields<int64_t, ArrayRef<int64_t>>;
using OpaqueData = Fields<StringRef, StringRef, Type>;

namespace {
/// What every symbol reference starts with.
struct ReferenceData : detail::Storage {
  StringAttr root;
};

struct NestedReferenceData : ReferenceData {
  using KeyTy = std::pair<StringAttr, ArrayRef<FlatSymbolRefAttr>>;

  bool operator==(const KeyTy &key) const { return KeyTy(root, nested) == key; }
  static llvm::hash_code hashKey(const KeyTy &key) {
    return llvm::hash_value(key);
  }
  static NestedReferenceData *construct(detail::StorageAllocator &allocator,
                                        const KeyTy &key) {
    return new (allocator.allocate<NestedReferenceData>())
        NestedReferenceData{{{}, key.first}, allocator.copyInto(key.second)};
  }

  ArrayRef<FlatSymbolRefAttr> nested;
};

struct StringData : Fields<StringRef, Type> {
  static llvm::hash_code hashKey(const KeyTy &key) {
    return hashName(std::get<0>(key)) + hash_value(std::get<1>(key));
  }
  static StringData *construct(detail::StorageAllocator &allocator,
                               const KeyTy &key) {
    return new (allocator.allocate<StringData>())
        StringData{copyOf(allocator, key), {}};
  }
  static StringData &of(StringAttr attr) {
    return *static_cast<StringData *>(Attribute(attr).getImpl());
  }

  /// The flat reference to this name, which so needs no table and shares the
  /// name's place in the cache.
  ReferenceData reference;
};
} // namespace

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

static unsigned widthOf(Type type) {
  return type.isIndex() ? IndexType::kInternalStorageBitWidth
                        : type.getIntOrFloatBitWidth();
}

template <typename T>
static T getNumber(Type type, const APInt &bits) {
  assert(bits.getBitWidth() == widthOf(type) &&
         "the value has another width than its type");
  return NumberData::get<T>(
      type.getContext(), type,
      {bits.getRawData(), std::max(bits.getNumWords(), 1U)},
      bits.getBitWidth());
}

static APInt bitsOf(const detail::Storage *number) {
  unsigned width = NumberData::read<2>(number);
  ArrayRef<uint64_t> words = NumberData::read<1>(number);
  return width <= 64 ? APInt(width, words.front()) : APInt(width, words);
}

IntegerAttr IntegerAttr::get(Type type, const APInt &value) {
  return getNumber<IntegerAttr>(type, value);
}

IntegerAttr IntegerAttr::get(Type type, int64_t value) {
  return get(type,
             APInt(widthOf(type), value, /*isSigned=*/!type.isUnsignedInteger(),
                   /*implicitTrunc=*/true));
}

Type IntegerAttr::getType() const { return NumberData::read<0>(impl); }
APInt IntegerAttr::getValue() const { return bitsOf(impl); }

bool BoolAttr::classof(Attribute attr) {
  auto number = dyn_cast<IntegerAttr>(attr);
  return number && number.getType().isSignlessInteger(1);
}

BoolAttr BoolAttr::get(Context *context, bool value) {
  return cast<BoolAttr>(IntegerAttr::get(IntegerType::get(context, 1), value));
}

FloatAttr FloatAttr::get(Type type, const APFloat &value) {
  return getNumber<FloatAttr>(type, value.bitcastToAPInt());
}

FloatAttr FloatAttr::get(Type type, double value) {
  APFloat rounded(value);
  bool isInexact = false;
  rounded.convert(cast<FloatType>(type).getFloatSemantics(),
                  APFloat::rmNearestTiesToEven, &isInexact);
  return get(type, rounded);
}

Type FloatAttr::getType() const { return NumberData::read<0>(impl); }
APFloat FloatAttr::getValue() const {
  return {cast<FloatType>(getType()).getFloatSemantics(), bitsOf(impl)};
}

//===----------------------------------------------------------------------===//
// Strings, types and symbols
//===----------------------------------------------------------------------===//

StringAttr StringAttr::get(Context *context, const Twine &text) {
  return get(text, NoneType::get(context));
}

StringAttr StringAttr::get(const Twine &text, Type type) {
  llvm::SmallString<64> buffer;
  return detail::getUniqued<StringData>(type.getContext(), getTypeID(),
                                        text.toStringRef(buffer), type);
}

StringRef StringAttr::getValue() const { return StringData::read<0>(impl); }
Type StringAttr::getType() const { return StringData::read<1>(impl); }

TypeAttr TypeAttr::get(Type type) {
  return TypeData::get<TypeAttr>(type.getContext(), type);
}
Type TypeAttr::getValue() const { return TypeData::read<0>(impl); }

SymbolRefAttr SymbolRefAttr::get(StringAttr root,
                                 ArrayRef<FlatSymbolRefAttr> nested) {
  if (nested.empty())
    return get(root);
  return detail::getUniqued<NestedReferenceData>(root.getContext(), getTypeID(),
                                                 root, nested);
}

SymbolRefAttr SymbolRefAttr::get(Context *context, StringRef root,
                                 ArrayRef<FlatSymbolRefAttr> nested) {
  return get(StringAttr::get(context, root), nested);
}

FlatSymbolRefAttr SymbolRefAttr::get(StringAttr name) {
  ReferenceData &reference = StringData::of(name).reference;
  if (!reference.root)
    reference = {{&detail::getKind(*name.getContext(), getTypeID())}, name};
  return FlatSymbolRefAttr(&reference);
}
FlatSymbolRefAttr SymbolRefAttr::get(Context *context, StringRef name) {
  return get(StringAttr::get(context, name));
}

StringAttr SymbolRefAttr::getRootReference() const {
  return static_cast<const ReferenceData *>(impl)->root;
}
ArrayRef<FlatSymbolRefAttr> SymbolRefAttr::getNestedReferences() const {
  if (impl == &StringData::of(getRootReference()).reference)
    return {};
  return static_cast<const NestedReferenceData *>(impl)->nested;
}

StringAttr SymbolRefAttr::getLeafReference() const {
  return getNestedReferences().empty() ? getRootReference()
                                       : getNestedReferences().back().getAttr();
}

bool FlatSymbolRefAttr::classof(Attribute attr) {
  auto ref = dyn_cast<SymbolRefAttr>(attr);
  return ref && ref.getNestedReferences().empty();
}

StridedLayoutAttr StridedLayoutAttr::get(Context *context, int64_t offset,
                                         ArrayRef<int64_t> strides) {
  return StridedData::get<StridedLayoutAttr>(context, offset, strides);
}

int64_t StridedLayoutAttr::getOffset() const {
  return StridedData::read<0>(impl);
}
ArrayRef<int64_t> StridedLayoutAttr::getStrides() const {
  return StridedData::read<1>(impl);
}

OpaqueAttr OpaqueAttr::get(StringRef dialect, StringRef data, Type type) {
  return OpaqueData::get<OpaqueAttr>(type.getContext(), dialect, data, type);
}

StringRef OpaqueAttr::getDialectNamespace() const {
  return OpaqueData::read<0>(impl);
}
StringRef OpaqueAttr::getAttrData() const { return OpaqueData::read<1>(impl); }
Type OpaqueAttr::getType() const { return OpaqueData::read<2>(impl); }

//===----------------------------------------------------------------------===//
// Arrays and dictionaries
//===----------------------------------------------------------------------===//

ArrayAttr ArrayAttr::get(Context *context, ArrayRef<Attribute> elements) {
  return ArrayData::get<ArrayAttr>(context, elements);
}

ArrayRef<Attribute> ArrayAttr::getValue() const {
  return ArrayData::read<0>(impl);
}

DenseArrayAttr DenseArrayAttr::get(Type elementType, ArrayRef<char> rawData) {
  return DenseData::get<DenseArrayAttr>(elementType.getContext(), elementType,
                                        rawData);
}

unsigned DenseArrayAttr::getElementBytes(Type elementType) {
  if (!elementType.isIntOrFloat() && !elementType.isIndex())
    return 0;
  unsigned width = widthOf(elementType);
  return width == 1 ? 1 : width % 8 == 0 ? width / 8 : 0;
}

Type DenseArrayAttr::getElementType() const { return DenseData::read<0>(impl); }
ArrayRef<char> DenseArrayAttr::getRawData() const {
  return DenseData::read<1>(impl);
}

TypedAttr DenseArrayAttr::getElement(size_t index) const {
  Type type = getElementType();
  unsigned bytes = getElementBytes(type);
  APInt bits(widthOf(type), 0);
  llvm::LoadIntFromMemory(
      bits, reinterpret_cast<const uint8_t *>(&getRawData()[index * bytes]),
      bytes);
  if (type.isFloat())
    return getNumber<FloatAttr>(type, bits);
  return IntegerAttr::get(type, bits);
}

Dialect *NamedAttribute::getNameDialect() const {
  auto [prefix, rest] = name.getValue().split('.');
  return rest.empty() ? nullptr : name.getContext()->getLoadedDialect(prefix);
}

[[gnu::noinline]] static DictionaryAttr
getSorted(Context *context, ArrayRef<NamedAttribute> entries) {
  SmallVector<NamedAttribute, 8> sorted(entries);
  llvm::sort(sorted);
  return DictionaryData::get<DictionaryAttr>(context, sorted);
}

DictionaryAttr DictionaryAttr::get(Context *context,
                                   ArrayRef<NamedAttribute> entries) {
  if (!entries.empty())
    return getSorted(context, entries);
  DictionaryAttr &empty = context->getImpl().emptyDictionary;
  return empty ? empty : empty = getSorted(context, {});
}

ArrayRef<NamedAttribute> DictionaryAttr::getValue() const {
  return DictionaryData::read<0>(impl);
}

Attribute DictionaryAttr::get(StringRef name) const {
  const NamedAttribute *found =
      llvm::partition_point(getValue(), [&](const NamedAttribute &entry) {
        return entry.getName().getValue() < name;
      });
  return found != end() && found->getName().getValue() == name
             ? found->getValue()
             : Attribute();
}

template <typename Entries>
static auto findEntry(Entries &entries, StringRef name) {
  return llvm::find_if(entries, [&](const NamedAttribute &entry) {
    return entry.getName().getValue() == name;
  });
}

Attribute NamedAttrList::get(StringRef name) const {
  const auto *found = findEntry(entries, name);
  return found == entries.end() ? Attribute() : found->getValue();
}

Attribute NamedAttrList::set(StringRef name, Attribute value) {
  Attribute old = erase(name);
  append(name, value);
  return old;
}

Attribute NamedAttrList::erase(StringRef name) {
  Attribute old = get(name);
  if (old)
    entries.erase(findEntry(entries, name));
  return old;
}

std::optional<NamedAttribute> NamedAttrList::findDuplicate() const {
  llvm::SmallDenseSet<StringAttr, 8> names;
  for (const NamedAttribute &entry : entries)
    if (!names.insert(entry.getName()).second)
      return entry;
  return std::nullopt;
}

} // namespace tenon::thin
