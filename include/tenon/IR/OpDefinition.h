// The base classes of op classes and op interfaces.

#ifndef TENON_IR_OPDEFINITION_H
#define TENON_IR_OPDEFINITION_H

#include "tenon/IR/Context.h"
#include "tenon/IR/MutableOperands.h"
#include "tenon/IR/Walk.h"

namespace tenon::thin {

/// A pointer to an op, with the members that every op class has.
class OpState {
public:
  explicit operator bool() const { return op; }
  operator Operation *() const { return op; }
  Operation *operator->() const { return op; }
  Operation *getOperation() const { return op; }

  Context *getContext() const { return op->getContext(); }
  Location getLoc() const { return op->getLoc(); }
  OperandRange getOperands() const { return op->getOperands(); }
  unsigned getNumOperands() const { return op->getNumOperands(); }
  Value getOperand(unsigned index = 0) const { return op->getOperand(index); }
  TypeRange getOperandTypes() const { return op->getOperandTypes(); }
  ResultRange getResults() const { return op->getResults(); }
  unsigned getNumResults() const { return op->getNumResults(); }
  TypeRange getResultTypes() const { return op->getResultTypes(); }

  void erase() { op->erase(); }
  template <WalkOrder Order = WalkOrder::PostOrder, typename Fn>
  auto walk(Fn &&callback, RegionProperties required = RegionProperties::None) {
    return op->walk<Order>(callback, required);
  }

  InFlightDiagnostic emitError(const Twine &message = {}) const {
    return op->emitError(message);
  }
  InFlightDiagnostic emitOpError(const Twine &message = {}) const {
    return op->emitOpError(message);
  }
  InFlightDiagnostic emitWarning(const Twine &message = {}) const {
    return op->emitWarning(message);
  }
  InFlightDiagnostic emitRemark(const Twine &message = {}) const {
    return op->emitRemark(message);
  }
  void print(raw_ostream &os, OpPrintingFlags flags = {}) const {
    op->print(os, flags);
  }
  void dump() const { op->dump(); }

  // An op class hides the ones that it has its own of.
  LogicalResult verify() { return success(); }
  LogicalResult verifyRegions() { return success(); }
  static void getCanonicalizationPatterns(RewritePatternSet &, Context *) {}

protected:
  explicit OpState(Operation *op) : op(op) {}

  // The two halves of `prop-dict`.
  static ParseResult parseProperties(OpAsmParser &parser,
                                     OperationState &state);
  template <typename Properties>
  void printProperties(Context *, OpAsmPrinter &printer, const Properties &,
                       ArrayRef<StringRef> elided) const {
    printPropertiesExcept(printer, elided);
  }

private:
  void printPropertiesExcept(OpAsmPrinter &printer,
                             ArrayRef<StringRef> elided) const;

  Operation *op;
};

/// Only traits that add members are base classes; the others are just bits.
template <typename OpT, template <typename> class... Traits>
class Op : public OpState, public Traits<OpT>... {
public:
  Op(std::nullptr_t = nullptr) : OpState(nullptr) {}
  explicit Op(Operation *op) : OpState(op) {}

  static bool classof(Operation *op) {
    return op->getName().getTypeID() == TypeID::get<OpT>();
  }

  using OpState::getOperation;
  EmptyProperties getProperties() const { return {}; }
  OpT clone() { return OpT(getOperation()->clone()); }

  template <typename... Models>
  static void attachInterface(Context &context) {
    OperationName(OpT::getOperationName(), &context)
        .getImpl()
        ->interfaces.template insertModels<Models...>();
  }
};

namespace OpTrait {
/// The base of a trait that adds members to the op class.
template <typename OpT, template <typename> class Trait>
class TraitBase {
protected:
  Operation *getOperation() {
    return static_cast<OpT *>(this)->OpState::getOperation();
  }
};
} // namespace OpTrait

template <typename InterfaceT, typename Traits>
class OpInterface
    : public detail::Interface<InterfaceT, Operation *, Traits, Op<InterfaceT>,
                               OpTrait::TraitBase> {
public:
  using Base = OpInterface;
  using detail::Interface<InterfaceT, Operation *, Traits, Op<InterfaceT>,
                          OpTrait::TraitBase>::Interface;

  static typename Traits::Concept *getInterfaceFor(Operation *op) {
    return op->getName().getInterface<InterfaceT>();
  }
};

/// Erases an op that no block owns when it goes out of scope.
template <typename OpT>
class OwningOpRef {
public:
  OwningOpRef(OpT op = nullptr) : op(op) {}
  OwningOpRef(OwningOpRef &&other) noexcept : op(other.release()) {}
  OwningOpRef &operator=(OwningOpRef &&other) noexcept {
    std::swap(op, other.op);
    return *this;
  }
  ~OwningOpRef() {
    if (op)
      op->erase();
  }

  explicit operator bool() const { return static_cast<bool>(op); }
  OpT get() const { return op; }
  OpT operator*() const { return op; }
  auto operator->() {
    if constexpr (std::is_pointer_v<OpT>)
      return op;
    else
      return &op;
  }
  OpT release() { return std::exchange(op, nullptr); }

private:
  OpT op;
};

/// What `addOperations` calls. `ownTraits` fill the null entries of the
/// schema's traits.
void registerOp(Dialect &dialect, const thinhost::OpSchema &schema,
                std::initializer_list<const thinhost::TraitInfo *> ownTraits);

template <typename OpT>
void registerOp(Dialect &dialect) {
  registerOp(dialect, OpT::odsSchema, OpT::OdsOwnTraits::template of<OpT>);
}

} // namespace tenon::thin

#endif // TENON_IR_OPDEFINITION_H
