// Turns traits and fold methods into table entries.

#ifndef TENON_ENGINE_TRAITS_H
#define TENON_ENGINE_TRAITS_H

#include "tenon/Engine/Schema.h"

namespace tenon::TENON_HOST {

/// Stands in for the op class in traits that never look at it, so that all ops
/// share one instantiation.
struct AnyOp;

/// Appends what an op with one result folded to, unless it folded in place.
LogicalResult takeFoldResult(Operation *op, OpFoldResult result,
                             SmallVectorImpl<OpFoldResult> &results);

namespace detail {

// Each variable below is null unless the class has the member that it names.

template <typename T>
LogicalResult verifyTrait(Operation *op) {
  return T::verifyTrait(op);
}
template <typename T, typename = void>
inline constexpr VerifyFn traitVerifier = nullptr;
template <typename T>
inline constexpr VerifyFn traitVerifier<T, decltype(void(T::verifyTrait(
                                               std::declval<Operation *>())))> =
    verifyTrait<T>;

template <typename T>
LogicalResult verifyRegionTrait(Operation *op) {
  return T::verifyRegionTrait(op);
}
template <typename T, typename = void>
inline constexpr VerifyFn traitRegionVerifier = nullptr;
template <typename T>
inline constexpr VerifyFn traitRegionVerifier<
    T, decltype(void(T::verifyRegionTrait(std::declval<Operation *>())))> =
    verifyRegionTrait<T>;

template <typename T>
LogicalResult foldTrait(Operation *op, ArrayRef<Attribute> operands,
                        SmallVectorImpl<OpFoldResult> &results) {
  return T::foldTrait(op, operands, results);
}
template <typename T>
LogicalResult foldTraitToOne(Operation *op, ArrayRef<Attribute> operands,
                             SmallVectorImpl<OpFoldResult> &results) {
  return takeFoldResult(op, T::foldTrait(op, operands), results);
}
template <typename T, typename = void>
inline constexpr FoldFn traitFolderOfMany = nullptr;
template <typename T>
inline constexpr FoldFn traitFolderOfMany<
    T, decltype(void(T::foldTrait(
           std::declval<Operation *>(), ArrayRef<Attribute>(),
           std::declval<SmallVectorImpl<OpFoldResult> &>())))> = foldTrait<T>;
template <typename T, typename = void>
inline constexpr FoldFn traitFolder = traitFolderOfMany<T>;
template <typename T>
inline constexpr FoldFn
    traitFolder<T, decltype(void(T::foldTrait(std::declval<Operation *>(),
                                              ArrayRef<Attribute>())))> =
        foldTraitToOne<T>;

template <typename Concept>
void linkBases(void *model, InterfaceMap &map) {
  static_cast<Concept *>(model)->initializeInterfaceConcept(map);
}
template <typename Concept, typename = void>
inline constexpr decltype(ModelInfo::linkBases) baseLinker = nullptr;
template <typename Concept>
inline constexpr decltype(ModelInfo::linkBases)
    baseLinker<Concept, decltype(void(&Concept::initializeInterfaceConcept))> =
        linkBases<Concept>;

template <typename Model>
void makeModel(void *memory, const OpSchema &) {
  ::new (memory) Model();
}
template <typename T>
using ModelClass = typename T::ModelT;
template <typename T>
using ConceptClass = typename T::ModelT::Interface::Concept;
template <typename T, typename = void>
inline constexpr ModelInfo modelOf = {};
template <typename T>
inline constexpr ModelInfo modelOf<T, decltype(void(T::getInterfaceID()))> = {
    T::ModelT::Interface::getInterfaceID, sizeof(ModelClass<T>),
    makeModel<ModelClass<T>>, nullptr, baseLinker<ConceptClass<T>>};

template <template <typename> class Trait>
TypeID traitId() {
  return TypeID::get<Trait>();
}

/// Calls `fold` with an adaptor, or else with the bare constant operands.
template <typename OpT, typename... Results>
auto callFold(int, OpT op, ArrayRef<Attribute> operands, Results &...results)
    -> decltype(op.fold(std::declval<typename OpT::FoldAdaptor>(),
                        results...)) {
  return op.fold(typename OpT::FoldAdaptor(operands, op), results...);
}
template <typename OpT, typename... Results>
auto callFold(long, OpT op, ArrayRef<Attribute> operands, Results &...results)
    -> decltype(op.fold(operands, results...)) {
  return op.fold(operands, results...);
}

template <typename OpT>
OpFoldResult foldOne(Operation *op, ArrayRef<Attribute> operands) {
  return callFold(0, wrap<OpT>(op), operands);
}
template <typename OpT>
LogicalResult foldMany(Operation *op, ArrayRef<Attribute> operands,
                       SmallVectorImpl<OpFoldResult> &results) {
  return callFold(0, wrap<OpT>(op), operands, results);
}

} // namespace detail

template <template <typename> class Trait, typename OpT,
          const ModelInfo &Model = detail::modelOf<Trait<OpT>>>
inline constexpr TraitInfo traitOf = {detail::traitId<Trait>,
                                      detail::traitVerifier<Trait<OpT>>,
                                      detail::traitRegionVerifier<Trait<OpT>>,
                                      detail::traitFolder<Trait<OpT>>, Model};

/// A trait that never looks at the op's class.
template <template <typename> class Trait>
extern const TraitInfo trait = traitOf<Trait, AnyOp>;

/// A trait that is no template.
template <typename Trait>
inline constexpr TraitInfo plainTrait = {
    TypeID::get<Trait>, detail::traitVerifier<Trait>,
    detail::traitRegionVerifier<Trait>, detail::traitFolder<Trait>};

/// These fill the null entries of a schema's traits.
using OwnTraitList = std::initializer_list<const TraitInfo *>;

/// The traits of an op whose entries depend on its class.
template <template <typename> class... Traits>
struct OwnTraits {
  template <typename OpT>
  static constexpr OwnTraitList of = {&traitOf<Traits, OpT>...};
};

/// A trait whose verifier only asserts what the generator has checked.
template <template <typename> class Trait>
inline constexpr TraitInfo markerTrait = {detail::traitId<Trait>};

/// `OpInvariants`, which marks where declared constraints are verified.
extern const TraitInfo invariantsTrait;

// Interfaces whose models read the schema, and so serve any op.
extern const TraitInfo noEffectsTrait, typeInferenceTrait, resultNamesTrait;

// A `fold` may also come from a trait or from extra declarations,
// so the compiler has to find it. These are null if there is none.

template <typename OpT, typename = void>
inline constexpr FoldOneFn folderOfOne = nullptr;
template <typename OpT>
inline constexpr FoldOneFn folderOfOne<OpT, decltype(void(detail::callFold(
                                                0, std::declval<OpT>(), {})))> =
    detail::foldOne<OpT>;

template <typename OpT, typename = void>
inline constexpr FoldFn folderOfMany = nullptr;
template <typename OpT>
inline constexpr FoldFn
    folderOfMany<OpT, decltype(void(detail::callFold(
                          0, std::declval<OpT>(), {},
                          std::declval<SmallVectorImpl<OpFoldResult> &>())))> =
        detail::foldMany<OpT>;

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_TRAITS_H
