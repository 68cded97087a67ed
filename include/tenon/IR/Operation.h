// Operations.

#ifndef TENON_IR_OPERATION_H
#define TENON_IR_OPERATION_H

#include "tenon/IR/OperationState.h"

namespace tenon::thin {

namespace detail {
class Cloner;

/// What most ops do without.
struct OpExtras {
  Location loc;
  DictionaryAttr attrs;
  /// Once they have outgrown the op, they have room up to a power of two.
  OpOperand *operands;
  unsigned numInlineOperands;
  unsigned numRegions = 0, numSuccessors = 0;
};
} // namespace detail

struct OpPrintingFlags {
  OpPrintingFlags &printGenericOpForm(bool enable = true) {
    isGeneric = enable;
    return *this;
  }
  OpPrintingFlags &enableDebugInfo(bool enable = true) {
    hasLocations = enable;
    return *this;
  }
  /// Custom syntax relies on a valid op, so by default the printer verifies
  /// first, and prints what fails in generic form.
  OpPrintingFlags &assumeVerified(bool enable = true) {
    isVerified = enable;
    return *this;
  }

  bool isGeneric = false;
  bool hasLocations = false;
  bool isVerified = false;
};

/// An op lies in memory in two parts, so that a walk reads only the first:
/// - this object, its properties, its regions and its block operands;
/// - its results, an `Anchor` and, until they outgrow it, its operands.
class Operation final : public llvm::ilist_node<Operation> {
public:
  /// Takes the blocks of the state's regions.
  static Operation *create(const OperationState &state);
  Operation *clone(IRMapping &mapping);
  Operation *clone();
  Operation *cloneWithoutRegions() { return cloneWith(getOperands()); }
  /// Takes it out of its block, if any, and destroys it.
  void erase();
  void remove();

  OperationName getName() const { return name; }
  bool isRegistered() const { return name.isRegistered(); }
  Context *getContext() const { return name.getContext(); }
  Dialect *getDialect() const { return name.getDialect(); }
  Location getLoc() const;
  void setLoc(Location loc);

  template <typename Trait>
  bool hasTrait() const {
    return name.hasTrait<Trait>();
  }
  template <template <typename> class Trait>
  bool hasTrait() const {
    return name.hasTrait<Trait>();
  }
  template <typename Trait>
  bool mightHaveTrait() const {
    return name.mightHaveTrait<Trait>();
  }

  // Its place.

  Block *getBlock() const { return block; }
  Region *getParentRegion() const {
    return block ? block->getParent() : nullptr;
  }
  Operation *getParentOp() const {
    return block ? block->getParentOp() : nullptr;
  }
  template <typename OpT>
  OpT getParentOfType() const {
    Operation *op = getParentOp();
    while (op && !isa<OpT>(op))
      op = op->getParentOp();
    return op ? cast<OpT>(op) : OpT();
  }
  /// Whether `other` is this op or lies inside it.
  bool isAncestor(const Operation *other) const;
  bool isProperAncestor(const Operation *other) const {
    return other != this && isAncestor(other);
  }
  Operation *getNextNode() {
    return this == &block->back() ? nullptr : &*std::next(getIterator());
  }
  Operation *getPrevNode() {
    return this == &block->front() ? nullptr : &*std::prev(getIterator());
  }
  /// Both must be in one block.
  bool isBeforeInBlock(const Operation *other) const;
  void moveBefore(Operation *other) {
    moveBefore(other->block, other->getIterator());
  }
  void moveBefore(Block *dest, Block::iterator before);
  void moveAfter(Operation *other) {
    moveBefore(other->block, std::next(other->getIterator()));
  }

  // Operands.

  unsigned getNumOperands() const { return numOperands; }
  Value getOperand(unsigned index) const { return getOpOperand(index).get(); }
  OpOperand &getOpOperand(unsigned index) const {
    return getOpOperands()[index];
  }
  MutableArrayRef<OpOperand> getOpOperands() const {
    return {getFirstOperand(), numOperands};
  }
  OperandRange getOperands() const {
    return {detail::Cursor::at(getFirstOperand(), 1), numOperands};
  }
  TypeRange getOperandTypes() const { return getOperands(); }
  void setOperand(unsigned index, Value value) {
    getOpOperand(index).set(value);
  }
  void setOperands(ValueRange values) { setOperands(0, numOperands, values); }
  /// Replaces `length` operands by any number of others.
  void setOperands(unsigned start, unsigned length, ValueRange values);
  void insertOperands(unsigned index, ValueRange values) {
    setOperands(index, 0, values);
  }
  void eraseOperands(unsigned index, unsigned length = 1) {
    setOperands(index, length, {});
  }

  // Results.

  unsigned getNumResults() const { return numResults; }
  OpResult getResult(unsigned index) const {
    assert(index < numResults && "no such result");
    return firstResult() - index;
  }
  OpResult getOpResult(unsigned index) const { return getResult(index); }
  ResultRange getResults() const {
    return {{reinterpret_cast<char *>(firstResult()),
             -int32_t(sizeof(detail::ValueImpl)), 0},
            numResults};
  }
  TypeRange getResultTypes() const { return getResults(); }
  // NOLINTNEXTLINE(readability-identifier-naming)
  bool use_empty() const {
    return llvm::all_of(getResults(),
                        [](Value result) { return result.use_empty(); });
  }
  bool hasOneUse() const;
  /// The owner of each use of each result.
  SmallVector<Operation *> getUsers() const;
  void replaceAllUsesWith(ValueRange values);
  void replaceAllUsesWith(Operation *other) {
    replaceAllUsesWith(other->getResults());
  }

  // Regions and successors.

  unsigned getNumRegions() const {
    return hasExtras() ? extras().numRegions : 0;
  }
  MutableArrayRef<Region> getRegions() const {
    char *first = afterOp() + name.getImpl()->propertiesSize;
    return {reinterpret_cast<Region *>(first), getNumRegions()};
  }
  Region &getRegion(unsigned index) const { return getRegions()[index]; }

  unsigned getNumSuccessors() const {
    return hasExtras() ? extras().numSuccessors : 0;
  }
  MutableArrayRef<BlockOperand> getBlockOperands() const {
    return {reinterpret_cast<BlockOperand *>(getRegions().end()),
            getNumSuccessors()};
  }
  BlockRange getSuccessors() const {
    return {detail::Cursor::at(getBlockOperands().data(), 1),
            getNumSuccessors()};
  }
  Block *getSuccessor(unsigned index) const {
    return getBlockOperands()[index].get();
  }
  void setSuccessor(Block *successor, unsigned index) {
    getBlockOperands()[index].set(successor);
  }

  // Inherent attributes are those that the op declares. They live in its
  // properties.

  OpaqueProperties getPropertiesStorage() const { return afterOp(); }
  /// Gives nothing if the op declares no such attribute, and null if it is
  /// unset.
  std::optional<Attribute> getInherentAttr(StringRef attrName) const;
  void setInherentAttr(StringAttr attrName, Attribute value);
  /// Visits those that are set, without looking any up by name.
  void
  forEachInherentAttr(function_ref<void(StringRef, Attribute)> visit) const;
  /// Null if none is set.
  Attribute getPropertiesAsAttribute() const;
  LogicalResult
  setPropertiesFromAttribute(Attribute attr,
                             function_ref<InFlightDiagnostic()> emitError);
  llvm::hash_code hashProperties() const;
  /// `other` must have the same name.
  bool hasSameProperties(const Operation *other) const;

  // Discardable attributes are those that anyone else attaches.

  DictionaryAttr getDiscardableAttrDictionary() const {
    return hasExtras() ? extras().attrs : name.getImpl()->noAttrs;
  }
  DictionaryAttr getRawDictionaryAttrs() const {
    return getDiscardableAttrDictionary();
  }
  ArrayRef<NamedAttribute> getDiscardableAttrs() const {
    return hasExtras() ? extras().attrs.getValue() : ArrayRef<NamedAttribute>();
  }
  Attribute getDiscardableAttr(StringRef attrName) const {
    return hasExtras() ? extras().attrs.get(attrName) : Attribute();
  }
  void setDiscardableAttr(StringRef attrName, Attribute value);
  void setDiscardableAttrs(DictionaryAttr attrs) {
    if (attrs != getDiscardableAttrDictionary())
      addExtras().attrs = attrs;
  }
  /// Gives the attribute that had the name, or null.
  Attribute removeDiscardableAttr(StringRef attrName);

  /// A copy of both kinds, as `attr-dict` shows them.
  DictionaryAttr getAttrDictionary() const;

  /// `constants` has the value of each operand, or null. Success without
  /// results means that the op changed in place.
  LogicalResult fold(ArrayRef<Attribute> constants,
                     SmallVectorImpl<OpFoldResult> &results);

  /// See Walk.h.
  template <WalkOrder Order = WalkOrder::PostOrder, typename Fn>
  auto walk(Fn &&callback, RegionProperties required = RegionProperties::None);

  InFlightDiagnostic emitError(const Twine &message = {}) const;
  /// Starts the message with the op's name.
  InFlightDiagnostic emitOpError(const Twine &message = {}) const;
  InFlightDiagnostic emitWarning(const Twine &message = {}) const;
  InFlightDiagnostic emitRemark(const Twine &message = {}) const;

  void print(raw_ostream &os, OpPrintingFlags flags = {});
  void dump();

  /// Where a worklist keeps the op's position, in place of a hash table.
  unsigned worklistIndex = 0;

private:
  explicit Operation(OperationName name) : name(name) {}
  ~Operation() = default;
  template <typename Types, typename Values, typename Blocks>
  static Operation *allocate(OperationName name, const Types &types,
                             const Values &values, const Blocks &successors,
                             unsigned numRegions, const void *properties);
  Operation *cloneWith(ValueRange values);
  void takeAttrs(ArrayRef<NamedAttribute> attrs);
  void resizeOperands(unsigned count);
  void destroyOperands();

  char *afterOp() const {
    return reinterpret_cast<char *>(const_cast<Operation *>(this) + 1);
  }
  detail::Anchor *anchor() const {
    return reinterpret_cast<detail::Anchor *>(const_cast<Operation *>(this)) +
           anchorDistance;
  }
  detail::ValueImpl *firstResult() const {
    return reinterpret_cast<detail::ValueImpl *>(anchor()) - 1;
  }
  OpOperand *inlineOperands() const {
    return reinterpret_cast<OpOperand *>(anchor() + 1);
  }
  OpOperand *getFirstOperand() const {
    return hasExtras() ? extras().operands : inlineOperands();
  }

  bool hasExtras() const { return locOrExtras & 1; }
  detail::OpExtras &extras() const {
    return *reinterpret_cast<detail::OpExtras *>(locOrExtras - 1);
  }
  /// Gives those that it has already, if any.
  detail::OpExtras &addExtras();

  unsigned anchorDistance = 0;
  OperationName name;
  /// What `LocationPacker` gave, or the address of the extras plus one.
  uintptr_t locOrExtras = 0;
  Block *block = nullptr;
  unsigned numOperands = 0, numResults = 0;

  friend class detail::Cloner;
  friend class Block;
};

raw_ostream &operator<<(raw_ostream &os, const Operation &op);

inline Block::iterator Block::begin() { return ops.begin(); }
inline Block::iterator Block::end() { return ops.end(); }
inline Operation &Block::front() { return ops.front(); }
inline Operation &Block::back() { return ops.back(); }
inline void Block::push_back(Operation *op) { insert(end(), op); }
inline BlockRange Block::getSuccessors() {
  return empty() ? BlockRange() : back().getSuccessors();
}

inline auto Block::getPredecessors() const {
  return llvm::map_range(
      getUses(), [](BlockOperand &use) { return use.getOwner()->getBlock(); });
}

template <typename OpT>
auto Block::getOps() {
  return llvm::map_range(
      llvm::make_filter_range(ops, [](Operation &op) { return isa<OpT>(&op); }),
      [](Operation &op) { return cast<OpT>(&op); });
}

inline Block *Value::getParentBlock() const {
  return impl->isArgument ? BlockArgument(impl).getOwner()
                          : detail::ownerOfResult(impl)->getBlock();
}

inline RegionProperties Region::getProperties() const {
  if (!owner)
    return RegionProperties::None;
  ArrayRef<RegionProperties> all = owner->getName().getImpl()->regions;
  return all[std::min<size_t>(this - owner->getRegions().data(),
                              all.size() - 1)];
}

} // namespace tenon::thin

namespace llvm {

/// Op classes and op interfaces are cast from `Operation *` or `Operation &`.
template <typename OpT>
struct CastInfo<OpT, tenon::thin::Operation *>
    : ValueFromPointerCast<OpT, tenon::thin::Operation,
                           CastInfo<OpT, tenon::thin::Operation *>> {
  static bool isPossible(tenon::thin::Operation *op) {
    return OpT::classof(op);
  }
};

template <typename OpT>
struct CastInfo<OpT, tenon::thin::Operation *const>
    : CastInfo<OpT, tenon::thin::Operation *> {};

template <typename OpT>
struct CastInfo<OpT, tenon::thin::Operation>
    : NullableValueCastFailed<OpT>,
      DefaultDoCastIfPossible<OpT, tenon::thin::Operation &,
                              CastInfo<OpT, tenon::thin::Operation>> {
  static bool isPossible(const tenon::thin::Operation &op) {
    return OpT::classof(const_cast<tenon::thin::Operation *>(&op));
  }
  static OpT doCast(tenon::thin::Operation &op) { return OpT(&op); }
};

template <typename OpT>
struct CastInfo<OpT, const tenon::thin::Operation>
    : CastInfo<OpT, tenon::thin::Operation> {};

} // namespace llvm

#endif // TENON_IR_OPERATION_H
