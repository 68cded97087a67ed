// An op's memory, place, operands and results.

#include "ContextImpl.h"

namespace tenon::thin {

using detail::ValueImpl;

Operation::Operation(Location loc, OperationName name, DictionaryAttr attrs,
                     Sizes sizes)
    : numRegions(sizes.regions), name(name), loc(loc), attrs(attrs),
      numOperands(sizes.operands), numResults(sizes.results),
      numSuccessors(sizes.successors) {
  operands = inlineOperands();
}

Operation *Operation::allocate(Location loc, OperationName name,
                               DictionaryAttr attrs, TypeRange types,
                               ValueRange values, BlockRange successors,
                               unsigned regionCount, const void *properties) {
  const detail::OpKind &kind = *name.getImpl();
  Sizes sizes = {unsigned(types.size()), unsigned(values.size()), regionCount,
                 unsigned(successors.size())};
  size_t before = sizes.results * sizeof(ValueImpl);
  size_t after = kind.propertiesSize + sizes.regions * sizeof(Region) +
                 sizes.successors * sizeof(BlockOperand) +
                 sizes.operands * sizeof(OpOperand);
  auto *memory = static_cast<char *>(
      llvm::safe_malloc(before + sizeof(Operation) + after));
  auto *op = new (memory + before) Operation(loc, name, attrs, sizes);

  unsigned index = 0;
  for (Type type : types) {
    new (op->firstResult() - index)
        ValueImpl(type, index, /*isArgument=*/false);
    ++index;
  }
  OpOperand *operand = op->operands;
  for (Value value : values)
    new (operand++) OpOperand(op, value);
  for (Region &region : op->getRegions())
    new (&region) Region(op);
  BlockOperand *use = op->getBlockOperands().data();
  for (Block *successor : successors)
    new (use++) BlockOperand(op, successor);
  if (!kind.schema)
    new (op->afterOp()) Attribute(
        properties ? *static_cast<const Attribute *>(properties) : Attribute());
  else if (kind.propertiesSize)
    thinhost::initProperties(*kind.schema, name, op->afterOp(), properties);
  return op;
}

Operation *Operation::create(const OperationState &state) {
  Operation *op =
      allocate(state.location, state.name,
               state.attributes.getDictionary(state.getContext()), state.types,
               state.operands, state.successors, state.regions.size(),
               state.getRawProperties().as<void *>());
  if (!state.attributes.empty() && state.name.isRegistered())
    op->takeInherentAttrs();
  for (auto [region, source] : llvm::zip(op->getRegions(), state.regions))
    if (source)
      region.takeBody(*source);
  return op;
}

Operation::~Operation() {
  std::destroy_n(operands, numOperands);
  if (operands != inlineOperands())
    std::free(operands);
  std::destroy_n(getBlockOperands().data(), numSuccessors);
  std::destroy_n(getRegions().data(), numRegions);
  std::destroy_n(firstResult() + 1 - numResults, numResults);
  if (const thinhost::OpSchema *schema = name.getImpl()->schema)
    thinhost::destroyProperties(*schema, afterOp());
}

void Operation::remove() {
  if (block)
    std::exchange(block, nullptr)->ops.remove(*this);
}

void Operation::erase() {
  remove();
  void *memory = firstResult() + 1 - numResults;
  this->~Operation();
  std::free(memory);
}

//===----------------------------------------------------------------------===//
// Place
//===----------------------------------------------------------------------===//

bool Operation::isAncestor(const Operation *other) const {
  while (other && other != this)
    other = other->getParentOp();
  return other;
}

void Operation::moveBefore(Block *dest, Block::iterator before) {
  if (before == getIterator())
    return;
  remove();
  dest->insert(before, this);
}

//===----------------------------------------------------------------------===//
// Operands and results
//===----------------------------------------------------------------------===//

void Operation::setOperands(unsigned start, unsigned length,
                            ValueRange values) {
  // `values` may be among the operands that are about to move.
  SmallVector<Value, 8> rest(values.begin(), values.end());
  if (rest.size() != length)
    llvm::append_range(rest, getOperands().drop_front(start + length));
  unsigned count = numOperands - length + values.size();
  bool isInline = operands == inlineOperands();
  if (count > (isInline ? numOperands : llvm::bit_ceil(numOperands))) {
    auto *grown = static_cast<OpOperand *>(
        llvm::safe_malloc(llvm::bit_ceil(count) * sizeof(OpOperand)));
    for (unsigned i = 0; i != start; ++i)
      new (grown + i) OpOperand(this, getOperand(i));
    std::destroy_n(operands, std::exchange(numOperands, start));
    if (!isInline)
      std::free(operands);
    operands = grown;
  }
  while (numOperands < count)
    new (operands + numOperands++) OpOperand(this, Value());
  while (numOperands > count)
    operands[--numOperands].~OpOperand();
  for (auto [index, value] : llvm::enumerate(rest))
    setOperand(start + index, value);
}

bool Operation::hasOneUse() const {
  auto used = llvm::make_filter_range(
      getResults(), [](Value result) { return !result.use_empty(); });
  return llvm::hasSingleElement(used) && (*used.begin()).hasOneUse();
}

SmallVector<Operation *> Operation::getUsers() const {
  SmallVector<Operation *> users;
  for (Value result : getResults())
    llvm::append_range(users, result.getUsers());
  return users;
}

void Operation::replaceAllUsesWith(ValueRange values) {
  for (auto [result, value] : llvm::zip_equal(getResults(), values))
    result.replaceAllUsesWith(value);
}

LogicalResult Operation::fold(ArrayRef<Attribute> constants,
                              SmallVectorImpl<OpFoldResult> &results) {
  const detail::OpTable &table = detail::tableOf(name);
  return table.schema
             ? table.checks.fold(*table.schema, this, constants, results)
             : failure();
}

InFlightDiagnostic Operation::emitError(const Twine &message) const {
  return thin::emitError(loc, message);
}
InFlightDiagnostic Operation::emitWarning(const Twine &message) const {
  return thin::emitWarning(loc, message);
}
InFlightDiagnostic Operation::emitRemark(const Twine &message) const {
  return thin::emitRemark(loc, message);
}

InFlightDiagnostic Operation::emitOpError(const Twine &message) const {
  return emitError("'" + name.getStringRef() + "' op " + message);
}

} // namespace tenon::thin
