// The interfaces that the generator adds to what has a requirement. They are
// written out, so that the library needs no generated header.

#ifndef TENON_AVAILABILITY_QUERIES_H
#define TENON_AVAILABILITY_QUERIES_H

#include "tenon/Availability/Requirement.h"
#include "tenon/Host.h"

namespace tenon::TENON_HOST {

/// Hears of the types and attributes that are parameters of another.
struct NestedVisitor {
  /// Ignores a parameter that holds neither.
  template <typename T>
  void visit([[maybe_unused]] const T &parameter) const {
    if constexpr (std::is_base_of_v<Type, T>) {
      if (parameter)
        onType(parameter);
    } else if constexpr (std::is_base_of_v<Attribute, T>) {
      if (parameter)
        onAttr(parameter);
    }
  }
  template <typename T>
  void visit(ArrayRef<T> parameters) const {
    for (const T &each : parameters)
      visit(each);
  }
  template <typename T>
  void visit(const std::optional<T> &parameter) const {
    if (parameter)
      visit(*parameter);
  }

  llvm::function_ref<void(Type)> onType;
  llvm::function_ref<void(Attribute)> onAttr;
};

namespace detail {

template <typename InterfaceT>
struct OpQueryTraits {
  struct Concept {
    availability::Requirement (*query)(Operation *);
  };
  template <typename OpT>
  struct Model : Concept {
    using Interface = InterfaceT;
    Model() : Concept{[](Operation *op) { return InterfaceT::ask(OpT(op)); }} {}
  };
  template <typename>
  struct FallbackModel;
  template <typename, typename>
  struct ExternalModel;
};

template <typename InterfaceT, typename Family>
struct UniquedQueryTraits {
  struct Concept {
    availability::Requirement (*query)(Family);
    void (*visitNested)(Family, const NestedVisitor &);
  };
  template <typename T>
  struct Model : Concept {
    using Interface = InterfaceT;
    Model()
        : Concept{
              [](Family self) { return llvm::cast<T>(self).getRequirement(); },
              [](Family self, const NestedVisitor &visitor) {
                llvm::cast<T>(self).visitNested(visitor);
              }} {}
  };
  template <typename>
  struct FallbackModel;
  template <typename, typename>
  struct ExternalModel;
};

} // namespace detail

/// Each query gives the clauses that mention its kind. A clause that mixes
/// kinds comes whole from each of their queries.
#define TENON_OP_QUERY(NAME, METHOD)                                           \
  class NAME : public ir::OpInterface<NAME, detail::OpQueryTraits<NAME>> {     \
  public:                                                                      \
    using OpInterface::OpInterface;                                            \
    availability::Requirement METHOD() {                                       \
      return getImpl()->query(getOperation());                                 \
    }                                                                          \
    template <typename OpT>                                                    \
    static availability::Requirement ask(OpT op) {                             \
      return op.METHOD();                                                      \
    }                                                                          \
  }
// NOLINTBEGIN(bugprone-macro-parentheses)
TENON_OP_QUERY(QueryMinVersionInterface, getMinVersion);
TENON_OP_QUERY(QueryMaxVersionInterface, getMaxVersion);
TENON_OP_QUERY(QueryCapabilityInterface, getCapabilities);
TENON_OP_QUERY(QueryExtensionInterface, getExtensions);
// NOLINTEND(bugprone-macro-parentheses)
#undef TENON_OP_QUERY

class QueryTypeInterface
    : public ir::TypeInterface<
          QueryTypeInterface,
          detail::UniquedQueryTraits<QueryTypeInterface, Type>> {
public:
  using TypeInterface::TypeInterface;

  /// Without what nested types and attributes need.
  availability::Requirement getRequirement() const {
    return getImpl()->query(*this);
  }
  void visitNested(const NestedVisitor &visitor) const {
    getImpl()->visitNested(*this, visitor);
  }
};

class QueryAttrInterface
    : public ir::AttributeInterface<
          QueryAttrInterface,
          detail::UniquedQueryTraits<QueryAttrInterface, Attribute>> {
public:
  using AttributeInterface::AttributeInterface;

  /// Without what nested types and attributes need.
  availability::Requirement getRequirement() const {
    return getImpl()->query(*this);
  }
  void visitNested(const NestedVisitor &visitor) const {
    getImpl()->visitNested(*this, visitor);
  }
};

} // namespace tenon::TENON_HOST

#endif // TENON_AVAILABILITY_QUERIES_H
