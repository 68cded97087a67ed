// Types and attributes. A context holds one copy of each, so they compare as
// pointers.

#ifndef TENON_IR_UNIQUED_H
#define TENON_IR_UNIQUED_H

#include "tenon/IR/Kind.h"

#include "llvm/Support/Allocator.h"

namespace tenon::thin {

class Location;
class Type;

namespace detail {

struct UniquedKind;

/// The base of the data of every type and attribute.
struct Storage {
  UniquedKind *kind = nullptr;
};

struct UniquedKind : Kind {
  /// Null unless the class has the trait `TypedAttr`.
  Type (*getType)(const Storage *) = nullptr;
};

/// Memory that lives as long as the context.
class StorageAllocator {
public:
  template <typename T>
  T *allocate() {
    return memory.Allocate<T>();
  }
  void *allocate(size_t size, size_t alignment) {
    return memory.Allocate(size, alignment);
  }

  template <typename T>
  ArrayRef<T> copyInto(ArrayRef<T> elements) {
    return elements.empty() ? ArrayRef<T>()
                            : ArrayRef<T>(elements.copy(memory));
  }
  StringRef copyInto(StringRef text) { return text.copy(memory); }

  /// Whether reading a random type or attribute is likely to miss the cache.
  bool outgrowsCache() const { return memory.getBytesAllocated() > 2 << 20; }

private:
  llvm::BumpPtrAllocator memory;
};

/// How to find or make one type or attribute.
struct StorageRequest {
  TypeID id;
  unsigned hash;
  function_ref<bool(const Storage *)> matches;
  function_ref<Storage *(StorageAllocator &)> construct;
  /// Null if nothing needs destroying.
  void (*destroy)(Storage *);
};

Storage *getOrCreate(Context *context, const StorageRequest &request);
/// The one instance of a class without parameters.
Storage *getSingleton(Context *context, TypeID id);
/// Ends the program if the class is not registered.
UniquedKind &getKind(Context &context, TypeID id);

template <typename StorageT, typename... Args>
StorageT *getUniqued(Context *context, TypeID id, Args &&...args) {
  typename StorageT::KeyTy key(std::forward<Args>(args)...);
  auto matches = [&](const Storage *storage) {
    return *static_cast<const StorageT *>(storage) == key;
  };
  auto construct = [&](StorageAllocator &allocator) -> Storage * {
    return StorageT::construct(allocator, std::move(key));
  };
  void (*destroy)(Storage *) = nullptr;
  if constexpr (!std::is_trivially_destructible_v<StorageT>)
    destroy = [](Storage *storage) {
      static_cast<StorageT *>(storage)->~StorageT();
    };
  auto hash = static_cast<unsigned>(StorageT::hashKey(key));
  return static_cast<StorageT *>(
      getOrCreate(context, {id, hash, matches, construct, destroy}));
}

/// Gives a function that starts an error at `loc`.
std::function<InFlightDiagnostic()>
getDefaultDiagnosticEmitFn(const Location &loc);

template <typename T, template <typename> class Trait>
class UniquedTraitBase {
protected:
  T getInstance() const { return *static_cast<const T *>(this); }
};

/// The base of a concrete type or attribute class.
template <typename T, typename BaseT, typename StorageT,
          template <typename> class... Traits>
class UniquedBase : public BaseT, public Traits<T>... {
public:
  using BaseT::BaseT;
  using Base = UniquedBase;
  using ImplType = StorageT;

  static TypeID getTypeID() { return TypeID::get<T>(); }
  static bool classof(typename BaseT::HandleFamily value) {
    return value.getTypeID() == getTypeID();
  }

  template <typename... Args>
  static T get(Context *context, Args &&...args) {
    if constexpr (std::is_same_v<StorageT, Storage>)
      return T(getSingleton(context, getTypeID()));
    else
      return T(getUniqued<StorageT>(context, getTypeID(),
                                    std::forward<Args>(args)...));
  }

  /// Gives null, after an error, for parameters that do not verify.
  template <typename... Args>
  static T getChecked(function_ref<InFlightDiagnostic()> emitError,
                      Context *context, Args... args) {
    return failed(T::verifyInvariants(emitError, args...))
               ? T()
               : get(context, args...);
  }
  template <typename... Args>
  static T getChecked(const Location &loc, Args &&...args) {
    return T::getChecked(getDefaultDiagnosticEmitFn(loc),
                         std::forward<Args>(args)...);
  }

  template <typename... Models>
  static void attachInterface(Context &context) {
    getKind(context, getTypeID()).interfaces.template insertModels<Models...>();
  }

  /// Fills in the kind when the class is registered.
  static void describe(UniquedKind &kind) {
    (describeTrait<Traits>(kind, 0), ...);
    (void)kind;
  }

protected:
  template <typename... Args>
  static LogicalResult verifyInvariants(Args...) {
    return success();
  }

  StorageT *getImpl() const { return static_cast<StorageT *>(this->impl); }

private:
  template <template <typename> class Trait,
            typename Model = typename Trait<T>::ModelT>
  static void describeTrait(UniquedKind &kind, int) {
    kind.addTrait(TypeID::get<Trait>());
    kind.interfaces.insertModels<Model>();
  }
  template <template <typename> class Trait,
            auto GetType = &Trait<T>::getTypeOf>
  static void describeTrait(UniquedKind &kind, int) {
    kind.getType = GetType;
  }
  template <template <typename> class Trait>
  static void describeTrait(UniquedKind &kind, long) {
    kind.addTrait(TypeID::get<Trait>());
  }
};

/// What `Type` and `Attribute` share.
template <typename Family>
class Uniqued : public Handle<Family, Storage> {
public:
  using Handle<Family, Storage>::Handle;
  using ImplType = Storage;

  TypeID getTypeID() const { return getKind().id; }
  Context *getContext() const { return getKind().context; }
  Dialect &getDialect() const { return *getKind().dialect; }
  template <template <typename> class Trait>
  bool hasTrait() const {
    return getKind().hasTrait(TypeID::get<Trait>());
  }

  const UniquedKind &getKind() const { return *this->impl->kind; }
};

template <typename InterfaceT, typename Family, typename Traits>
class UniquedInterface
    : public Interface<InterfaceT, Family, Traits, Family, UniquedTraitBase> {
public:
  using Interface<InterfaceT, Family, Traits, Family,
                  UniquedTraitBase>::Interface;

  static typename Traits::Concept *getInterfaceFor(Family value) {
    return value.getKind().interfaces.template lookup<InterfaceT>();
  }
};

} // namespace detail

class Type : public detail::Uniqued<Type> {
public:
  using Uniqued::Uniqued;
  template <typename T, typename BaseT, typename StorageT,
            template <typename> class... Traits>
  using TypeBase = detail::UniquedBase<T, BaseT, StorageT, Traits...>;

  bool isIndex() const;
  bool isInteger() const;
  bool isInteger(unsigned width) const;
  bool isSignlessInteger() const;
  bool isSignlessInteger(unsigned width) const;
  bool isSignedInteger() const;
  bool isUnsignedInteger() const;
  bool isIntOrIndex() const { return isInteger() || isIndex(); }
  bool isSignlessIntOrIndex() const { return isSignlessInteger() || isIndex(); }
  bool isFloat() const;
  bool isIntOrFloat() const { return isInteger() || isFloat(); }
  bool isBF16() const;
  bool isF16() const;
  bool isF32() const;
  bool isF64() const;
  unsigned getIntOrFloatBitWidth() const;

  void print(raw_ostream &os) const;
  void dump() const;
};

class Attribute : public detail::Uniqued<Attribute> {
public:
  using Uniqued::Uniqued;
  template <typename T, typename BaseT, typename StorageT,
            template <typename> class... Traits>
  using AttrBase = detail::UniquedBase<T, BaseT, StorageT, Traits...>;

  void print(raw_ostream &os, bool elideType = false) const;
  void dump() const;
};

inline raw_ostream &operator<<(raw_ostream &os, Type type) {
  type.print(os);
  return os;
}
inline raw_ostream &operator<<(raw_ostream &os, Attribute attr) {
  attr.print(os);
  return os;
}

/// An attribute that has a type.
class TypedAttr : public Attribute {
public:
  using Attribute::Attribute;

  template <typename T>
  struct Trait {
    operator TypedAttr() const {
      return TypedAttr(Attribute(static_cast<const T &>(*this)).getImpl());
    }
    static Type getTypeOf(const detail::Storage *storage) {
      return T(storage).getType();
    }
  };

  static bool classof(Attribute attr) { return attr.getKind().getType; }
  Type getType() const { return getKind().getType(impl); }
};

using TypeStorage = detail::Storage;
using AttributeStorage = detail::Storage;
using TypeStorageAllocator = detail::StorageAllocator;
using AttributeStorageAllocator = detail::StorageAllocator;

template <typename InterfaceT, typename Traits>
class TypeInterface
    : public detail::UniquedInterface<InterfaceT, Type, Traits> {
public:
  using Base = TypeInterface;
  using detail::UniquedInterface<InterfaceT, Type, Traits>::UniquedInterface;
};

template <typename InterfaceT, typename Traits>
class AttributeInterface
    : public detail::UniquedInterface<InterfaceT, Attribute, Traits> {
public:
  using Base = AttributeInterface;
  using detail::UniquedInterface<InterfaceT, Attribute,
                                 Traits>::UniquedInterface;
};

namespace TypeTrait {
template <typename T, template <typename> class Trait>
using TraitBase = detail::UniquedTraitBase<T, Trait>;
} // namespace TypeTrait

namespace AttributeTrait {
using TypeTrait::TraitBase; // NOLINT(misc-unused-using-decls)
} // namespace AttributeTrait

} // namespace tenon::thin

#endif // TENON_IR_UNIQUED_H
