// The attributes that every context has.

#ifndef TENON_IR_BUILTINATTRIBUTES_H
#define TENON_IR_BUILTINATTRIBUTES_H

#include "tenon/IR/BuiltinTypes.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"

namespace tenon::thin {

using llvm::APFloat; // NOLINT(misc-unused-using-decls)
using llvm::APInt;

class UnitAttr
    : public Attribute::AttrBase<UnitAttr, Attribute, AttributeStorage> {
public:
  using Base::Base;
};

class IntegerAttr
    : public Attribute::AttrBase<IntegerAttr, Attribute, AttributeStorage,
                                 TypedAttr::Trait> {
public:
  using Base::Base;
  using ValueType = APInt;

  /// `type` is an integer or index type.
  static IntegerAttr get(Type type, int64_t value);
  static IntegerAttr get(Type type, const APInt &value);

  Type getType() const;
  APInt getValue() const;
  int64_t getInt() const { return getValue().getSExtValue(); }
  int64_t getSInt() const { return getInt(); }
  uint64_t getUInt() const { return getValue().getZExtValue(); }
};

class BoolAttr : public IntegerAttr {
public:
  using IntegerAttr::IntegerAttr;
  using ValueType = bool;
  static bool classof(Attribute attr);

  static BoolAttr get(Context *context, bool value);
  bool getValue() const { return getUInt(); }
};

class FloatAttr
    : public Attribute::AttrBase<FloatAttr, Attribute, AttributeStorage,
                                 TypedAttr::Trait> {
public:
  using Base::Base;
  using ValueType = APFloat;

  /// Rounds `value` to the type.
  static FloatAttr get(Type type, double value);
  static FloatAttr get(Type type, const APFloat &value);

  Type getType() const;
  APFloat getValue() const;
  double getValueAsDouble() const { return getValue().convertToDouble(); }
};

class StringAttr
    : public Attribute::AttrBase<StringAttr, Attribute, AttributeStorage,
                                 TypedAttr::Trait> {
public:
  using Base::Base;
  using ValueType = StringRef;

  static StringAttr get(Context *context, const Twine &text);
  static StringAttr get(const Twine &text, Type type);

  /// `none`, unless it was given one.
  Type getType() const;
  StringRef getValue() const;
  operator StringRef() const { return getValue(); }
  std::string str() const { return getValue().str(); }
  bool empty() const { return getValue().empty(); }
};

class TypeAttr
    : public Attribute::AttrBase<TypeAttr, Attribute, AttributeStorage> {
public:
  using Base::Base;
  using ValueType = Type;

  static TypeAttr get(Type type);
  Type getValue() const;
};

class ArrayAttr
    : public Attribute::AttrBase<ArrayAttr, Attribute, AttributeStorage> {
public:
  using Base::Base;
  using ValueType = ArrayRef<Attribute>;

  static ArrayAttr get(Context *context, ArrayRef<Attribute> elements);

  ArrayRef<Attribute> getValue() const;
  Attribute operator[](unsigned index) const { return getValue()[index]; }
  const Attribute *begin() const { return getValue().begin(); }
  const Attribute *end() const { return getValue().end(); }
  size_t size() const { return getValue().size(); }
  bool empty() const { return size() == 0; }

  template <typename AttrT>
  auto getAsRange() const {
    return llvm::map_range(getValue(),
                           [](Attribute attr) { return cast<AttrT>(attr); });
  }
};

/// Integers or floats of one type, packed as C++ would.
class DenseArrayAttr
    : public Attribute::AttrBase<DenseArrayAttr, Attribute, AttributeStorage> {
public:
  using Base::Base;

  static DenseArrayAttr get(Type elementType, ArrayRef<char> rawData);
  /// The size of an element, or zero if an array cannot hold the type.
  static unsigned getElementBytes(Type elementType);

  Type getElementType() const;
  ArrayRef<char> getRawData() const;
  size_t size() const {
    return getRawData().size() / getElementBytes(getElementType());
  }
  bool empty() const { return getRawData().empty(); }
  /// An `IntegerAttr` or a `FloatAttr`.
  TypedAttr getElement(size_t index) const;

protected:
  static Attribute parseShort(AsmParser &parser,
                              Type (*getElementType)(Context *));
  void printShort(AsmPrinter &printer) const;
};

namespace detail {
template <typename T>
class DenseArrayOf : public DenseArrayAttr {
public:
  using DenseArrayAttr::DenseArrayAttr;

  static bool classof(Attribute attr) {
    auto array = dyn_cast<DenseArrayAttr>(attr);
    return array && array.getElementType() == elementType(attr.getContext());
  }
  static DenseArrayOf get(Context *context, ArrayRef<T> elements) {
    ArrayRef bytes(reinterpret_cast<const char *>(elements.data()),
                   elements.size() * sizeof(T));
    return DenseArrayOf(
        Attribute(DenseArrayAttr::get(elementType(context), bytes)).getImpl());
  }

  ArrayRef<T> asArrayRef() const {
    ArrayRef<char> bytes = getRawData();
    return {reinterpret_cast<const T *>(bytes.data()),
            bytes.size() / sizeof(T)};
  }
  operator ArrayRef<T>() const { return asArrayRef(); }
  T operator[](size_t index) const { return asArrayRef()[index]; }

  /// The short form, `[1, 2]`.
  static Attribute parse(AsmParser &parser, Type) {
    return parseShort(parser, elementType);
  }
  void print(AsmPrinter &printer) const { printShort(printer); }

private:
  static Type elementType(Context *context) {
    if constexpr (std::is_same_v<T, float>)
      return Float32Type::get(context);
    else if constexpr (std::is_same_v<T, double>)
      return Float64Type::get(context);
    else
      return IntegerType::get(context,
                              std::is_same_v<T, bool> ? 1 : sizeof(T) * 8);
  }
};
} // namespace detail

using DenseBoolArrayAttr = detail::DenseArrayOf<bool>;
using DenseI8ArrayAttr = detail::DenseArrayOf<int8_t>;
using DenseI16ArrayAttr = detail::DenseArrayOf<int16_t>;
using DenseI32ArrayAttr = detail::DenseArrayOf<int32_t>;
using DenseI64ArrayAttr = detail::DenseArrayOf<int64_t>;
using DenseF32ArrayAttr = detail::DenseArrayOf<float>;
using DenseF64ArrayAttr = detail::DenseArrayOf<double>;

class NamedAttribute {
public:
  NamedAttribute(StringAttr name, Attribute value) : name(name), value(value) {}
  NamedAttribute(StringRef name, Attribute value)
      : name(StringAttr::get(value.getContext(), name)), value(value) {}

  StringAttr getName() const { return name; }
  Attribute getValue() const { return value; }
  void setValue(Attribute newValue) { value = newValue; }
  /// The loaded dialect whose name, and a dot, start the name.
  Dialect *getNameDialect() const;

  bool operator<(const NamedAttribute &other) const {
    return name.getValue() < other.name.getValue();
  }
  bool operator==(const NamedAttribute &other) const {
    return name == other.name && value == other.value;
  }
  // NOLINTNEXTLINE(readability-identifier-naming)
  friend llvm::hash_code hash_value(const NamedAttribute &attr) {
    return llvm::hash_combine(attr.name.getAsOpaquePointer(),
                              attr.value.getAsOpaquePointer());
  }

private:
  StringAttr name;
  Attribute value;
};

/// Attributes with different names, sorted by name.
class DictionaryAttr
    : public Attribute::AttrBase<DictionaryAttr, Attribute, AttributeStorage> {
public:
  using Base::Base;
  using ValueType = ArrayRef<NamedAttribute>;

  static DictionaryAttr get(Context *context,
                            ArrayRef<NamedAttribute> entries = {});

  ArrayRef<NamedAttribute> getValue() const;
  /// Null if there is none.
  Attribute get(StringRef name) const;
  template <typename AttrT>
  AttrT getAs(StringRef name) const {
    return dyn_cast_if_present<AttrT>(get(name));
  }
  bool contains(StringRef name) const { return static_cast<bool>(get(name)); }

  const NamedAttribute *begin() const { return getValue().begin(); }
  const NamedAttribute *end() const { return getValue().end(); }
  size_t size() const { return getValue().size(); }
  bool empty() const { return size() == 0; }
};

/// A dictionary that is being put together.
class NamedAttrList {
public:
  NamedAttrList() = default;
  NamedAttrList(ArrayRef<NamedAttribute> entries) : entries(entries) {}
  NamedAttrList(DictionaryAttr dict)
      : entries(dict ? dict.getValue() : ArrayRef<NamedAttribute>()) {}

  void append(NamedAttribute entry) { entries.push_back(entry); }
  void append(StringAttr name, Attribute value) {
    entries.emplace_back(name, value);
  }
  void append(StringRef name, Attribute value) {
    entries.emplace_back(name, value);
  }
  void append(ArrayRef<NamedAttribute> more) {
    llvm::append_range(entries, more);
  }

  // These give the attribute that had the name, or null.
  Attribute get(StringRef name) const;
  Attribute set(StringRef name, Attribute value);
  Attribute erase(StringRef name);

  std::optional<NamedAttribute> findDuplicate() const;
  DictionaryAttr getDictionary(Context *context) const {
    return DictionaryAttr::get(context, entries);
  }

  ArrayRef<NamedAttribute> getAttrs() const { return entries; }
  operator ArrayRef<NamedAttribute>() const { return entries; }
  const NamedAttribute *begin() const { return entries.begin(); }
  const NamedAttribute *end() const { return entries.end(); }
  bool empty() const { return entries.empty(); }

private:
  SmallVector<NamedAttribute, 4> entries;
};

class FlatSymbolRefAttr;

/// A path of symbol names, such as `@module::@function`.
class SymbolRefAttr
    : public Attribute::AttrBase<SymbolRefAttr, Attribute, AttributeStorage> {
public:
  using Base::Base;

  static SymbolRefAttr get(StringAttr root, ArrayRef<FlatSymbolRefAttr> nested);
  static SymbolRefAttr get(Context *context, StringRef root,
                           ArrayRef<FlatSymbolRefAttr> nested);
  static FlatSymbolRefAttr get(StringAttr name);
  static FlatSymbolRefAttr get(Context *context, StringRef name);

  StringAttr getRootReference() const;
  ArrayRef<FlatSymbolRefAttr> getNestedReferences() const;
  StringAttr getLeafReference() const;
};

class FlatSymbolRefAttr : public SymbolRefAttr {
public:
  using SymbolRefAttr::SymbolRefAttr;
  using ValueType = StringRef;
  static bool classof(Attribute attr);

  StringAttr getAttr() const { return getRootReference(); }
  StringRef getValue() const { return getAttr().getValue(); }
};

/// The layout of a memref. `ShapedType::kDynamic` stands for `?`.
class StridedLayoutAttr
    : public Attribute::AttrBase<StridedLayoutAttr, Attribute,
                                 AttributeStorage> {
public:
  using Base::Base;
  static StridedLayoutAttr get(Context *context, int64_t offset,
                               ArrayRef<int64_t> strides);

  int64_t getOffset() const;
  ArrayRef<int64_t> getStrides() const;
};

/// An attribute of a dialect that is not loaded, kept as text.
class OpaqueAttr
    : public Attribute::AttrBase<OpaqueAttr, Attribute, AttributeStorage,
                                 TypedAttr::Trait> {
public:
  using Base::Base;
  static OpaqueAttr get(StringRef dialect, StringRef data, Type type);

  StringRef getDialectNamespace() const;
  StringRef getAttrData() const;
  Type getType() const;
};

} // namespace tenon::thin

#endif // TENON_IR_BUILTINATTRIBUTES_H
