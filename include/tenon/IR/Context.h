// Contexts, and the dialects that they load.

#ifndef TENON_IR_CONTEXT_H
#define TENON_IR_CONTEXT_H

#include "tenon/IR/Uniqued.h"

#include <map>

namespace tenon::thin {

class NamedAttribute;
class OperationName;

namespace detail {
struct ContextImpl;
} // namespace detail

template <typename OpT>
void registerOp(Dialect &dialect);

/// The dialects that a context loads when IR text names them.
class DialectRegistry {
public:
  template <typename... Dialects>
  void insert();

  std::vector<StringRef> getDialectNames() const;

private:
  std::map<StringRef, void (*)(Context &)> loaders;

  friend class Context;
};

/// Owns types, attributes and dialects. It is for one thread, and must outlive
/// its ops.
class Context {
public:
  explicit Context(const DialectRegistry &registry = {});
  Context(const Context &) = delete;
  Context &operator=(const Context &) = delete;
  ~Context();

  template <typename T>
  T *getOrLoadDialect() {
    return static_cast<T *>(
        load(T::getDialectNamespace(),
             [](Context *self) -> Dialect * { return new T(self); }));
  }
  template <typename... Dialects>
  void loadDialect() {
    (getOrLoadDialect<Dialects>(), ...);
  }
  template <typename T>
  T *getLoadedDialect() {
    return static_cast<T *>(getLoadedDialect(T::getDialectNamespace()));
  }

  // These give null for an unknown name.
  Dialect *getOrLoadDialect(StringRef name);
  Dialect *getLoadedDialect(StringRef name);

  void allowUnregisteredDialects(bool allow = true) {
    allowsUnregistered = allow;
  }
  bool allowsUnregisteredDialects() const { return allowsUnregistered; }

  detail::ContextImpl &getImpl() { return *impl; }

private:
  Dialect *load(StringRef name, Dialect *(*create)(Context *));

  std::unique_ptr<detail::ContextImpl> impl;
  DialectRegistry registry;
  bool allowsUnregistered = false;
};

template <typename... Dialects>
void DialectRegistry::insert() {
  (loaders.emplace(Dialects::getDialectNamespace(),
                   [](Context &context) { context.loadDialect<Dialects>(); }),
   ...);
}

/// Lets generic code ask a dialect something. An interface `T` derives from
/// `DialectInterface::Base<T>`, and a dialect's implementation from `T`.
class DialectInterface {
public:
  template <typename T>
  class Base;

  virtual ~DialectInterface() = default;

  Dialect *getDialect() const { return dialect; }
  Context *getContext() const;
  TypeID getID() const { return id; }

protected:
  DialectInterface(Dialect *dialect, TypeID id) : dialect(dialect), id(id) {}

private:
  Dialect *dialect;
  TypeID id;
};

template <typename T>
class DialectInterface::Base : public DialectInterface {
protected:
  Base(Dialect *dialect) : DialectInterface(dialect, TypeID::get<T>()) {}
};

/// A namespace of ops, types and attributes.
class Dialect {
public:
  virtual ~Dialect();

  StringRef getNamespace() const { return name; }
  Context *getContext() const { return context; }
  TypeID getTypeID() const { return id; }

  virtual Attribute parseAttribute(DialectAsmParser &parser, Type type) const;
  virtual void printAttribute(Attribute attr, DialectAsmPrinter &printer) const;
  virtual Type parseType(DialectAsmParser &parser) const;
  virtual void printType(Type type, DialectAsmPrinter &printer) const;

  virtual void getCanonicalizationPatterns(RewritePatternSet &) const {}
  /// Builds an op with the trait `ConstantLike`, or gives null.
  virtual Operation *materializeConstant(OpBuilder &builder, Attribute value,
                                         Type type, Location loc);

  // These check an attribute whose name starts with the dialect's.
  virtual LogicalResult verifyOperationAttribute(Operation *op,
                                                 NamedAttribute attr);
  virtual LogicalResult verifyRegionArgAttribute(Operation *op, unsigned region,
                                                 unsigned arg,
                                                 NamedAttribute attr);
  virtual LogicalResult verifyRegionResultAttribute(Operation *op,
                                                    unsigned region,
                                                    unsigned result,
                                                    NamedAttribute attr);

  /// Null unless the dialect has added it.
  template <typename T>
  T *getRegisteredInterface() const {
    for (const std::unique_ptr<DialectInterface> &each : interfaces)
      if (each->getID() == TypeID::get<T>())
        return static_cast<T *>(each.get());
    return nullptr;
  }
  template <typename... Interfaces>
  void addInterfaces() {
    (interfaces.push_back(std::make_unique<Interfaces>(this)), ...);
  }

  /// Registers a class of types or attributes.
  detail::UniquedKind &addKind(TypeID kindId);

protected:
  Dialect(StringRef name, Context *context, TypeID id)
      : name(name), context(context), id(id) {}

  template <typename... Ops>
  void addOperations() {
    (void)std::initializer_list<int>{(registerOp<Ops>(*this), 0)...};
  }
  template <typename... Types>
  void addTypes() {
    (Types::describe(addKind(TypeID::get<Types>())), ...);
  }
  template <typename... Attrs>
  void addAttributes() {
    addTypes<Attrs...>();
  }

private:
  StringRef name;
  Context *context;
  TypeID id;
  SmallVector<std::unique_ptr<DialectInterface>, 0> interfaces;
};

inline Context *DialectInterface::getContext() const {
  return dialect->getContext();
}

} // namespace tenon::thin

#endif // TENON_IR_CONTEXT_H
