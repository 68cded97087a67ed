// What a context knows about one class of ops, types or attributes.

#ifndef TENON_IR_KIND_H
#define TENON_IR_KIND_H

#include "tenon/IR/Support.h"

#include "llvm/ADT/BitVector.h"

namespace tenon::thin {

/// Identifies a C++ class. Tables are indexed by the small number that a class
/// gets when it is first entered in one.
class TypeID {
public:
  TypeID() = default;

  template <typename T>
  static TypeID get() {
    return TypeID(&indexOf<T>);
  }
  template <template <typename> class Trait>
  static TypeID get() {
    return get<Template<Trait>>();
  }

  bool operator==(TypeID other) const { return index == other.index; }
  bool operator!=(TypeID other) const { return index != other.index; }

  /// Zero if no table holds the class.
  unsigned getIndex() const { return *index; }

  /// Op classes are many, so they are numbered apart from traits and
  /// interfaces.
  enum class Table : bool { Kinds, Features };
  unsigned assignIndex(Table table) const;

private:
  template <template <typename> class>
  struct Template {};
  template <typename>
  static inline unsigned indexOf = 0;

  explicit TypeID(unsigned *index) : index(index) {}

  unsigned *index = &indexOf<void>;
};

// An address is all the identity that a class needs.
#define TENON_DECLARE_TYPE_ID(CLASS)
#define TENON_DEFINE_TYPE_ID(CLASS)

namespace detail {

/// The model of each interface that a kind implements.
class InterfaceMap {
public:
  template <typename InterfaceT>
  typename InterfaceT::Concept *lookup() const {
    unsigned index = InterfaceT::getInterfaceID().getIndex();
    return reinterpret_cast<typename InterfaceT::Concept *>(
        index < models.size() ? models[index].get() : nullptr);
  }

  /// Keeps the model of an interface that has one already.
  template <typename... Models>
  void insertModels() {
    (insertModel<Models>(), ...);
  }

  /// Gives memory for the model of an interface, or null if it has one.
  void *allocate(TypeID interface, size_t size);

private:
  template <typename T>
  using BaseLinker = decltype(std::declval<T>().initializeInterfaceConcept(
      std::declval<InterfaceMap &>()));

  template <typename Model>
  void insertModel() {
    static_assert(std::is_trivially_destructible_v<Model>);
    void *memory = allocate(Model::Interface::getInterfaceID(), sizeof(Model));
    if (!memory)
      return;
    [[maybe_unused]] auto *model = new (memory) Model();
    if constexpr (llvm::is_detected<BaseLinker, Model>::value)
      model->initializeInterfaceConcept(*this);
  }

  SmallVector<std::unique_ptr<void *[]>, 0> models;
};

struct Kind {
  bool hasTrait(TypeID trait) const {
    return trait.getIndex() < traits.size() && traits[trait.getIndex()];
  }
  void addTrait(TypeID trait);

  TypeID id;
  Context *context = nullptr;
  Dialect *dialect = nullptr;
  llvm::BitVector traits;
  InterfaceMap interfaces;
};

/// The base of every interface. `ValueT` is what implements it, and `BaseT` the
/// handle that holds one.
template <typename InterfaceT, typename ValueT, typename Traits, typename BaseT,
          template <typename, template <typename> class> class TraitBaseT>
class Interface : public BaseT {
public:
  using Concept = typename Traits::Concept;
  template <typename T>
  using Model = typename Traits::template Model<T>;
  template <typename T>
  using FallbackModel = typename Traits::template FallbackModel<T>;
  template <typename ModelT, typename T>
  using ExternalModel = typename Traits::template ExternalModel<ModelT, T>;
  using InterfaceBase = Interface;

  template <typename T>
  struct Trait : TraitBaseT<T, Trait> {
    using ModelT = Model<T>;
    static TypeID getInterfaceID() { return TypeID::get<InterfaceT>(); }
  };

  Interface(std::nullptr_t = nullptr) {}
  explicit Interface(ValueT value)
      : BaseT(value),
        model(value ? InterfaceT::getInterfaceFor(value) : nullptr) {}
  template <typename T,
            typename = std::enable_if_t<std::is_base_of_v<Trait<T>, T>>>
  Interface(T implementer) : Interface(ValueT(implementer)) {}
  Interface(ValueT value, const Concept *model)
      : BaseT(value), model(const_cast<Concept *>(model)) {}

  static bool classof(ValueT value) {
    return InterfaceT::getInterfaceFor(value);
  }
  static TypeID getInterfaceID() { return TypeID::get<InterfaceT>(); }

protected:
  Concept *getImpl() const { return model; }

private:
  Concept *model = nullptr;
};

} // namespace detail

} // namespace tenon::thin

#endif // TENON_IR_KIND_H
