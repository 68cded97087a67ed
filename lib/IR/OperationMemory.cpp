// Lays out, grows and frees an op's memory.

#include "ContextImpl.h"

namespace tenon::thin {

using detail::Anchor;
using detail::OpExtras;
using detail::OpPool;
using detail::ValueImpl;

static OpPool &poolOf(OperationName name) {
  return name.getContext()->getImpl().opPool;
}

static size_t opBytes(OperationName name, size_t numRegions,
                      size_t numSuccessors) {
  return sizeof(Operation) + name.getImpl()->propertiesSize +
         numRegions * sizeof(Region) + numSuccessors * sizeof(BlockOperand);
}

OpExtras &Operation::addExtras() {
  if (!hasExtras()) {
    auto *added = new (poolOf(name).allocateExtras()) OpExtras{
        getLoc(), name.getImpl()->noAttrs, inlineOperands(), numOperands};
    locOrExtras = reinterpret_cast<uintptr_t>(added) + 1;
  }
  return extras();
}

Location Operation::getLoc() const {
  return hasExtras() ? extras().loc
                     : getContext()->getImpl().locations.unpack(locOrExtras);
}

void Operation::setLoc(Location loc) {
  if (uintptr_t packed =
          hasExtras() ? 0 : getContext()->getImpl().locations.pack(loc))
    locOrExtras = packed;
  else
    addExtras().loc = loc;
}

/// Leaves the location and the discardable attributes to the caller.
template <typename Types, typename Values, typename Blocks>
Operation *Operation::allocate(OperationName name, const Types &types,
                               const Values &values, const Blocks &successors,
                               unsigned numRegions, const void *properties) {
  auto [first, second] =
      poolOf(name).allocate({opBytes(name, numRegions, successors.size()),
                             types.size() + values.size()});
  auto *op = new (first) Operation(name);
  op->numResults = types.size();
  op->numOperands = values.size();
  auto *anchor = new (second + types.size() * sizeof(ValueImpl)) Anchor;
  anchor->distance = op->anchorDistance =
      anchor - reinterpret_cast<Anchor *>(op);

  ValueImpl *results = op->firstResult();
  OpOperand *operands = op->inlineOperands();
  for (auto [index, type] : llvm::enumerate(types))
    new (results - index) ValueImpl(type, index, /*isArgument=*/false);
  for (auto [index, value] : llvm::enumerate(values))
    new (operands + index) OpOperand(index, value);
  if (numRegions || !successors.empty()) {
    op->addExtras().numRegions = numRegions;
    op->extras().numSuccessors = successors.size();
    for (Region &region : op->getRegions())
      new (&region) Region(op);
    for (auto [use, block] : llvm::zip(op->getBlockOperands(), successors))
      new (&use) BlockOperand(op, block);
  }

  const detail::OpTable &kind = detail::tableOf(name);
  if (!kind.schema)
    new (op->afterOp()) Attribute(
        properties ? *static_cast<const Attribute *>(properties) : Attribute());
  else
    kind.properties.init(name, op->afterOp(), properties);
  return op;
}

Operation *Operation::create(const OperationState &state) {
  Operation *op =
      allocate(state.name, ArrayRef(state.types), ArrayRef(state.operands),
               ArrayRef(state.successors), state.regions.size(),
               state.getRawProperties().as<void *>());
  op->setLoc(state.location);
  if (!state.attributes.empty())
    op->takeAttrs(state.attributes.getAttrs());
  for (auto [index, source] : llvm::enumerate(state.regions))
    if (source)
      op->getRegion(index).takeBody(*source);
  return op;
}

Operation *Operation::cloneWith(ValueRange values) {
  Operation *copy = allocate(name, getResultTypes(), values, getSuccessors(),
                             getNumRegions(), afterOp());
  if (hasExtras()) {
    copy->setLoc(extras().loc);
    copy->setDiscardableAttrs(extras().attrs);
  } else {
    copy->locOrExtras = locOrExtras;
  }
  return copy;
}

namespace {
/// What comes before operands that have outgrown their op.
struct GrownOperands {
  Operation *owner;
  Anchor anchor;
};
} // namespace

void Operation::destroyOperands() {
  OpOperand *operands = getFirstOperand();
  std::destroy_n(operands, numOperands);
  if (operands != inlineOperands())
    std::free(reinterpret_cast<GrownOperands *>(operands) - 1);
}

/// New operands are null.
void Operation::resizeOperands(unsigned count) {
  OpOperand *&operands = addExtras().operands;
  if (count > (operands == inlineOperands() ? extras().numInlineOperands
                                            : llvm::bit_ceil(numOperands))) {
    void *memory = llvm::safe_malloc(sizeof(GrownOperands) +
                                     llvm::bit_ceil(count) * sizeof(OpOperand));
    auto *grown =
        reinterpret_cast<OpOperand *>(new (memory) GrownOperands{this, {}} + 1);
    for (unsigned i = 0; i != numOperands; ++i)
      new (grown + i) OpOperand(i, operands[i].get());
    destroyOperands();
    operands = grown;
  }
  for (; numOperands < count; ++numOperands)
    new (operands + numOperands) OpOperand(numOperands, Value());
  while (numOperands > count)
    operands[--numOperands].~OpOperand();
}

void Operation::erase() {
  remove();
  destroyOperands();
  OpPool &pool = poolOf(name);
  OpPool::Size size = {opBytes(name, getNumRegions(), getNumSuccessors()),
                       size_t(numResults) + (hasExtras()
                                                 ? extras().numInlineOperands
                                                 : numOperands)};
  if (hasExtras()) {
    std::destroy_n(getBlockOperands().data(), getNumSuccessors());
    std::destroy_n(getRegions().data(), getNumRegions());
    pool.deallocate(&extras());
  }
  ValueImpl *lastResult = firstResult() + 1 - numResults;
  std::destroy_n(lastResult, numResults);
  detail::tableOf(name).properties.destroy(afterOp());
  this->~Operation();
  pool.deallocate(
      {reinterpret_cast<char *>(this), reinterpret_cast<char *>(lastResult)},
      size);
}

} // namespace tenon::thin
