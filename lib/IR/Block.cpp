#include "tenon/IR/Block.h"

#include "tenon/IR/OpTraits.h"

namespace tenon::thin {

/// The room between two ops, so that most insertions keep the order valid.
static constexpr unsigned orderStride = 16;

Block::~Block() {
  // Users come after definitions, so going backwards leaves few uses to drop.
  while (!empty())
    back().erase();
  while (firstUse)
    firstUse->drop();
  for (BlockArgument arg : arguments)
    delete arg.getImpl();
}

void Block::erase() {
  if (parent)
    parent->blocks.remove(*this);
  delete this;
}

void Block::moveBefore(Block *other) {
  if (other != this)
    other->parent->insert(other->getIterator(), this);
}

BlockArgument Block::addArgument(Type type, Location loc) {
  return arguments.emplace_back(
      new detail::ArgumentImpl(type, arguments.size(), this, loc));
}

void Block::addArguments(TypeRange types, ArrayRef<Location> locs) {
  for (auto [type, loc] : llvm::zip_equal(types, locs))
    addArgument(type, loc);
}

void Block::eraseArgument(unsigned index) {
  eraseArguments(
      [&](BlockArgument arg) { return arg.getArgNumber() == index; });
}

void Block::eraseArguments(function_ref<bool(BlockArgument)> shouldErase) {
  llvm::erase_if(arguments, [&](BlockArgument arg) {
    if (!shouldErase(arg))
      return false;
    delete arg.getImpl();
    return true;
  });
  for (auto [index, arg] : llvm::enumerate(arguments))
    arg.getImpl()->index = index;
}

llvm::iterator_range<Block::iterator> Block::without_terminator() {
  return {begin(), empty() ? end() : std::prev(end())};
}

bool Block::mightHaveTerminator() {
  return !empty() && back().mightHaveTrait<OpTrait::IsTerminator>();
}

Operation *Block::getTerminator() {
  assert(mightHaveTerminator() && "the block has no terminator");
  return &back();
}

void Block::insert(iterator before, Operation *op) {
  assert(!op->block && "the op is in a block already");
  uint64_t low = before == begin() ? 0 : std::prev(before)->anchor()->order;
  uint64_t high = before == end() ? low + uint64_t(2) * orderStride
                                  : before->anchor()->order;
  unsigned order = op->anchor()->order = (low + high) / 2;
  isOrderValid &= order > low;
  op->block = this;
  ops.insert(before, *op);
}

bool Operation::isBeforeInBlock(const Operation *other) const {
  assert(block && block == other->block && "the ops are in different blocks");
  if (!std::exchange(block->isOrderValid, true)) {
    unsigned next = 0;
    for (Operation &op : *block)
      op.anchor()->order = next += orderStride;
  }
  return anchor()->order < other->anchor()->order;
}

void Block::splice(iterator before, iterator first, iterator last) {
  while (first != last)
    (first++)->moveBefore(this, before);
}

Block *Block::splitBlock(iterator first) {
  auto *rest = new Block();
  parent->insert(std::next(getIterator()), rest);
  rest->splice(rest->end(), first, end());
  return rest;
}

Operation *Block::findAncestorOpInBlock(Operation &op) {
  Operation *ancestor = &op;
  while (ancestor && ancestor->getBlock() != this)
    ancestor = ancestor->getParentOp();
  return ancestor;
}

Block *Block::getSinglePredecessor() const {
  return firstUse && !firstUse->getNextUse() ? firstUse->getOwner()->getBlock()
                                             : nullptr;
}

void Block::replaceAllUsesWith(Block *other) {
  while (other != this && firstUse)
    firstUse->set(other);
}

Region *Region::getParentRegion() const {
  return owner ? owner->getParentRegion() : nullptr;
}
unsigned Region::getRegionNumber() const {
  return this - owner->getRegions().data();
}
Context *Region::getContext() const { return owner->getContext(); }
Location Region::getLoc() const { return owner->getLoc(); }

bool Region::isAncestor(const Region *other) const {
  while (other && other != this)
    other = other->getParentRegion();
  return other;
}

Operation *Region::findAncestorOpInRegion(Operation &op) const {
  Operation *ancestor = &op;
  while (ancestor && ancestor->getParentRegion() != this)
    ancestor = ancestor->getParentOp();
  return ancestor;
}

void Region::insert(iterator before, Block *block) {
  if (Region *previous = std::exchange(block->parent, this))
    previous->blocks.remove(*block);
  blocks.insert(before, *block);
}

Block &Region::emplaceBlock() {
  push_back(new Block());
  return back();
}

void Region::splice(iterator before, Region &other) {
  for (Block &block : other)
    block.parent = this;
  blocks.splice(before, other.blocks);
}

void Region::takeBody(Region &other) {
  clear();
  splice(end(), other);
}

void Region::clear() {
  while (!empty())
    back().erase();
}

} // namespace tenon::thin
