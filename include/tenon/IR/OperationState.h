// The name of an op, and all that it takes to create one.

#ifndef TENON_IR_OPERATIONSTATE_H
#define TENON_IR_OPERATIONSTATE_H

#include "tenon/IR/Block.h"
#include "tenon/IR/BuiltinAttributes.h"
#include "tenon/IR/Diagnostics.h"

namespace tenon::thinhost {
struct OpSchema;
struct TraitInfo;
} // namespace tenon::thinhost

namespace tenon::thin {

namespace detail {
struct OpKind : Kind {
  StringAttr name;
  /// The empty dictionary.
  DictionaryAttr noAttrs;
  /// Null for an unregistered op.
  const thinhost::OpSchema *schema = nullptr;
  SmallVector<StringAttr, 0> attrNames;
  /// The last entry stands for all later regions too.
  SmallVector<RegionProperties, 8> regions = {RegionProperties::None};
  /// Padded for the regions that follow. An unregistered op keeps its
  /// properties as one attribute.
  unsigned propertiesSize = sizeof(Attribute);
};
} // namespace detail

class OperationName : public detail::Handle<OperationName, detail::OpKind> {
public:
  using Handle::Handle;
  OperationName(StringRef name, Context *context);

  // These give nothing unless the op is registered.
  static std::optional<OperationName> lookup(StringRef name, Context *context);
  static std::optional<OperationName> lookup(TypeID id, Context *context);

  StringAttr getIdentifier() const { return impl->name; }
  StringRef getStringRef() const { return impl->name.getValue(); }
  StringRef getDialectNamespace() const {
    return getStringRef().split('.').first;
  }
  Context *getContext() const { return impl->context; }
  /// Null if it is not loaded.
  Dialect *getDialect() const { return impl->dialect; }

  bool isRegistered() const { return impl->schema; }
  TypeID getTypeID() const { return impl->id; }
  ArrayRef<StringAttr> getAttributeNames() const { return impl->attrNames; }

  template <typename Trait>
  bool hasTrait() const {
    return impl->hasTrait(TypeID::get<Trait>());
  }
  template <template <typename> class Trait>
  bool hasTrait() const {
    return impl->hasTrait(TypeID::get<Trait>());
  }
  /// An unregistered op might have any trait.
  template <typename Trait>
  bool mightHaveTrait() const {
    return !isRegistered() || hasTrait<Trait>();
  }
  template <typename InterfaceT>
  typename InterfaceT::Concept *getInterface() const {
    return impl->interfaces.lookup<InterfaceT>();
  }

  void getCanonicalizationPatterns(RewritePatternSet &patterns,
                                   Context *context) const;
};

inline raw_ostream &operator<<(raw_ostream &os, OperationName name) {
  return os << name.getStringRef();
}

/// The registered ops of a context, in the order of their registration.
std::vector<OperationName> getRegisteredOperations(Context *context);

/// A pointer to the `Properties` of some op class.
class OpaqueProperties {
public:
  OpaqueProperties(void *properties) : properties(properties) {}

  operator bool() const { return properties; }
  template <typename Pointer>
  Pointer as() const {
    return static_cast<Pointer>(properties);
  }

private:
  void *properties;
};

struct EmptyProperties {
  bool operator==(const EmptyProperties &) const { return true; }
  bool operator!=(const EmptyProperties &) const { return false; }
};

struct OperationState {
  OperationState(Location location, OperationName name)
      : location(location), name(name) {}
  OperationState(Location location, StringRef name)
      : OperationState(location, OperationName(name, location.getContext())) {}
  OperationState(const OperationState &) = delete;
  OperationState &operator=(const OperationState &) = delete;
  ~OperationState() {
    if (destroyProperties)
      destroyProperties(properties);
  }

  Context *getContext() const { return name.getContext(); }

  void addOperands(ValueRange values) { llvm::append_range(operands, values); }
  void addTypes(TypeRange more) { llvm::append_range(types, more); }
  /// Those that the op declares become inherent.
  void addAttribute(StringRef attrName, Attribute value) {
    attributes.append(attrName, value);
  }
  void addAttribute(StringAttr attrName, Attribute value) {
    attributes.append(attrName, value);
  }
  void addAttributes(ArrayRef<NamedAttribute> more) { attributes.append(more); }
  void addSuccessors(Block *block) { successors.push_back(block); }
  void addSuccessors(BlockRange blocks) {
    llvm::append_range(successors, blocks);
  }
  Region *addRegion() {
    return regions.emplace_back(std::make_unique<Region>()).get();
  }
  void addRegion(std::unique_ptr<Region> &&region) {
    regions.push_back(std::move(region));
  }
  void addRegions(MutableArrayRef<std::unique_ptr<Region>> more) {
    regions.append(std::make_move_iterator(more.begin()),
                   std::make_move_iterator(more.end()));
  }

  template <typename T>
  T &getOrAddProperties() {
    if (properties)
      return *static_cast<T *>(properties);
    if constexpr (sizeof(T) <= sizeof(smallProperties) &&
                  std::is_trivially_destructible_v<T>) {
      properties = ::new (smallProperties) T{};
    } else {
      properties = new T{};
      destroyProperties = [](void *self) { delete static_cast<T *>(self); };
    }
    return *static_cast<T *>(properties);
  }
  /// Borrows `source` until the op is created.
  template <typename T>
  void useProperties(T &source) {
    assert(!properties && "the state has properties already");
    properties = &source;
  }
  OpaqueProperties getRawProperties() const { return properties; }

  Location location;
  OperationName name;
  SmallVector<Value, 4> operands;
  SmallVector<Type, 4> types;
  NamedAttrList attributes;
  SmallVector<Block *, 2> successors;
  SmallVector<std::unique_ptr<Region>, 1> regions;

private:
  void *properties = nullptr;
  void (*destroyProperties)(void *) = nullptr;
  alignas(std::max_align_t) char smallProperties[64];
};

} // namespace tenon::thin

#endif // TENON_IR_OPERATIONSTATE_H
