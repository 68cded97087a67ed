// An op's place, operands and results.

#include "ContextImpl.h"

namespace tenon::thin {

//===----------------------------------------------------------------------===//
// Place
//===----------------------------------------------------------------------===//

void Operation::remove() {
  if (block)
    std::exchange(block, nullptr)->ops.remove(*this);
}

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
  if (rest.size() != length) {
    llvm::append_range(rest, getOperands().drop_front(start + length));
    resizeOperands(start + rest.size());
  }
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
  return thin::emitError(getLoc(), message);
}
InFlightDiagnostic Operation::emitWarning(const Twine &message) const {
  return thin::emitWarning(getLoc(), message);
}
InFlightDiagnostic Operation::emitRemark(const Twine &message) const {
  return thin::emitRemark(getLoc(), message);
}

InFlightDiagnostic Operation::emitOpError(const Twine &message) const {
  return emitError("'" + name.getStringRef() + "' op " + message);
}

} // namespace tenon::thin
