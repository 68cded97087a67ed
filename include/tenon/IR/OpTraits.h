// The traits that the thin IR knows.

#ifndef TENON_IR_OPTRAITS_H
#define TENON_IR_OPTRAITS_H

#include "tenon/IR/OpDefinition.h"

namespace tenon::thin {

namespace OpTrait {

// These are bits. Test one with `op->hasTrait<OpTrait::IsTerminator>()`.

struct AlwaysSpeculatableImplTrait {};
struct ConstantLike {};
/// Its result depends on which threads of a convergent region run it together.
struct Convergent {};
struct HasRecursiveMemoryEffects {};
/// No value from outside may be used in its regions.
struct IsIsolatedFromAbove {};
/// Lifts the need for terminators from the op's regions.
struct NoTerminator {};
struct RecursivelySpeculatableImplTrait {};
struct ReturnLike {};

struct IsCommutative {
  /// Moves constants to the end.
  static LogicalResult foldTrait(Operation *op, ArrayRef<Attribute> constants,
                                 SmallVectorImpl<OpFoldResult> &);
};
struct IsIdempotent {
  static OpFoldResult foldTrait(Operation *op, ArrayRef<Attribute>);
};
struct IsInvolution {
  static OpFoldResult foldTrait(Operation *op, ArrayRef<Attribute>);
};
struct SymbolTable {
  static LogicalResult verifyRegionTrait(Operation *op);
};

#define TENON_CHECKED_TRAIT(NAME)                                              \
  struct NAME {                                                                \
    static LogicalResult verifyTrait(Operation *op);                           \
  }
TENON_CHECKED_TRAIT(AttrSizedOperandSegments);
TENON_CHECKED_TRAIT(AttrSizedResultSegments);
TENON_CHECKED_TRAIT(IsTerminator);
TENON_CHECKED_TRAIT(NoRegionArguments);
TENON_CHECKED_TRAIT(SameOperandsAndResultElementType);
TENON_CHECKED_TRAIT(SameOperandsAndResultShape);
TENON_CHECKED_TRAIT(SameOperandsAndResultType);
TENON_CHECKED_TRAIT(SameOperandsElementType);
TENON_CHECKED_TRAIT(SameOperandsShape);
TENON_CHECKED_TRAIT(SameTypeOperands);
TENON_CHECKED_TRAIT(Symbol);
#undef TENON_CHECKED_TRAIT

namespace impl {
LogicalResult verifySingleBlock(Operation *op);
LogicalResult verifyTerminators(Operation *op, StringRef terminator);
LogicalResult reportWrongParent(Operation *op, ArrayRef<StringRef> parents);
void ensureTerminator(Region &region, Location loc,
                      function_ref<void(OpBuilder &)> build);
} // namespace impl

/// Marks where an op's declared constraints are verified.
template <typename>
struct OpInvariants;

// These add members, or take op classes as arguments.

template <typename TypeT>
struct OneTypedResult {
  template <typename OpT>
  struct Impl : TraitBase<OpT, Impl> {
    TypedValue<TypeT> getResult() {
      return this->getOperation()->getResult(0).getImpl();
    }
    TypeT getType() { return getResult().getType(); }
    operator TypedValue<TypeT>() { return getResult(); }
  };
};

template <typename OpT>
struct SingleBlock : TraitBase<OpT, SingleBlock> {
  static LogicalResult verifyTrait(Operation *op) {
    return impl::verifySingleBlock(op);
  }

  Region &getBodyRegion(unsigned index = 0) {
    return this->getOperation()->getRegion(index);
  }
  Block *getBody(unsigned index = 0) { return &getBodyRegion(index).front(); }
};

template <typename TerminatorT>
struct SingleBlockImplicitTerminator {
  template <typename OpT>
  struct Impl {
    static LogicalResult verifyRegionTrait(Operation *op) {
      return impl::verifyTerminators(op, TerminatorT::getOperationName());
    }
    /// Adds a block and a terminator, where the region lacks them.
    static void ensureTerminator(Region &region, Builder &, Location loc) {
      impl::ensureTerminator(region, loc, [&](OpBuilder &builder) {
        TerminatorT::create(builder, loc);
      });
    }
  };
};

template <typename... Parents>
struct HasParent {
  template <typename OpT>
  struct Impl : TraitBase<OpT, Impl> {
    static LogicalResult verifyTrait(Operation *op) {
      if (isa_and_nonnull<Parents...>(op->getParentOp()))
        return success();
      return impl::reportWrongParent(op, {Parents::getOperationName()...});
    }

    template <typename Parent = std::tuple_element_t<0, std::tuple<Parents...>>>
    Parent getParentOp() {
      return cast<Parent>(this->getOperation()->getParentOp());
    }
  };
};

} // namespace OpTrait

} // namespace tenon::thin

#endif // TENON_IR_OPTRAITS_H
