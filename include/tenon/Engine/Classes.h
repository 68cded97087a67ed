// Table entries that depend on a C++ class. Each is instantiated once per
// class, however many ops use it.

#ifndef TENON_ENGINE_CLASSES_H
#define TENON_ENGINE_CLASSES_H

#include "tenon/Engine/Format.h"

namespace tenon::TENON_HOST {
namespace detail {

template <typename T>
bool assignAttr(void *field, Attribute attr) {
  // Unlike `dyn_cast`, these two are mostly instantiated already.
  if (!llvm::isa<T>(attr))
    return false;
  *static_cast<T *>(field) = llvm::cast<T>(attr);
  return true;
}

/// What an `OperationState` needs of the stand-ins below.
struct PlainBytes {
  static TypeID resolveTypeID() { return plainPropertiesId(); }
  static void *operator new(size_t size);
  static void operator delete(void *block, size_t size);
};

/// Storage for any `Properties` of this size that is plain bytes.
template <size_t Size>
struct PlainProperties : PlainBytes {
  alignas(void *) unsigned char bytes[Size];
};

/// The same without alignment, for a struct of segment sizes alone.
template <size_t Size>
struct PlainSizes : PlainBytes {
  alignas(int32_t) unsigned char bytes[Size];
};

template <typename T>
struct PropertiesFunctions {
  static void *addTo(OperationState &state) {
    return &state.getOrAddProperties<T>();
  }
  static void lendTo(OperationState &state, const void *properties) {
    state.useProperties(*static_cast<T *>(const_cast<void *>(properties)));
  }
  static void construct(void *self, const void *source) {
    if (source)
      ::new (self) T(*static_cast<const T *>(source));
    else
      ::new (self) T();
  }
  static void destroy(void *self) { static_cast<T *>(self)->~T(); }
  static void assign(void *self, const void *source) {
    *static_cast<T *>(self) = *static_cast<const T *>(source);
  }
  static bool equal(const void *lhs, const void *rhs) {
    return *static_cast<const T *>(lhs) == *static_cast<const T *>(rhs);
  }
};

template <size_t Size>
using PlainFunctions = PropertiesFunctions<std::conditional_t<
    Size % alignof(void *) == 0, PlainProperties<Size>, PlainSizes<Size>>>;

template <typename T>
using ShortAttrParser =
    decltype(T::parse(std::declval<OpAsmParser &>(), Type()));
template <typename T>
using ShortTypeParser = decltype(T::parse(std::declval<OpAsmParser &>()));
template <typename T>
using ShortPrinter =
    decltype(std::declval<T>().print(std::declval<OpAsmPrinter &>()));
template <typename T>
using StaticName = decltype(StringRef(T::name));

template <typename T>
constexpr ShortAttrSyntax makeShortAttrSyntax() {
  ShortAttrSyntax syntax{};
  if constexpr (llvm::is_detected<ShortAttrParser, T>::value)
    syntax.parse = [](OpAsmParser &parser, Type type) -> Attribute {
      return T::parse(parser, type);
    };
  if constexpr (llvm::is_detected<ShortPrinter, T>::value)
    syntax.print = [](OpAsmPrinter &printer, const void *field) {
      printer.printStrippedAttrOrType(*static_cast<const T *>(field));
    };
  return syntax;
}

template <typename T>
constexpr TypeSyntax makeTypeSyntax() {
  TypeSyntax syntax{};
  syntax.isInstance = [](Type type) { return llvm::isa<T>(type); };
  if constexpr (llvm::is_detected<ShortTypeParser, T>::value)
    syntax.parse = [](OpAsmParser &parser) -> Type { return T::parse(parser); };
  if constexpr (llvm::is_detected<ShortPrinter, T>::value)
    syntax.print = [](OpAsmPrinter &printer, Type type) {
      printer.printStrippedAttrOrType(llvm::cast<T>(type));
    };
  if constexpr (llvm::is_detected<StaticName, T>::value)
    syntax.name = T::name;
  return syntax;
}

} // namespace detail

template <typename T>
inline constexpr AttrStorage attrStorage = {detail::assignAttr<T>, sizeof(T)};

template <typename T>
inline constexpr ShortAttrSyntax shortAttrSyntax =
    detail::makeShortAttrSyntax<T>();

template <typename T>
inline constexpr TypeSyntax typeSyntax = detail::makeTypeSyntax<T>();

/// A `Properties` of attributes and segment sizes.
template <size_t Size>
extern const PropertiesClass plainProperties = {
    Size,
    detail::PlainFunctions<Size>::addTo,
    detail::PlainFunctions<Size>::lendTo,
    detail::PlainFunctions<Size>::construct,
    nullptr,
    nullptr,
    nullptr};

/// A `Properties` that holds native properties.
template <typename T, typename Functions = detail::PropertiesFunctions<T>>
inline constexpr PropertiesClass typedProperties = {
    sizeof(T),          Functions::addTo,
    Functions::lendTo,  Functions::construct,
    Functions::destroy, Functions::assign,
    Functions::equal};

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_CLASSES_H
