// Blocks and regions.

#ifndef TENON_IR_BLOCK_H
#define TENON_IR_BLOCK_H

#include "tenon/IR/Ranges.h"

#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/ADT/ilist_node.h"
#include "llvm/ADT/simple_ilist.h"

namespace tenon::thin {

class BlockOperand;
class IRMapping;

enum class WalkOrder : bool { PreOrder, PostOrder };

/// What generic code may assume about a region. See docs/regions.md.
enum class RegionProperties : uint8_t {
  None = 0,
  SSADominance = 1,
  OrderedExecution = 2,
  TerminatorsRequired = 4,
  UnreachableIsDead = 8,
  SingleEntry = 16,
  Convergent = 32,

  Graph = None,
  CFG = SSADominance | OrderedExecution | TerminatorsRequired |
        UnreachableIsDead | SingleEntry,
  SIMT = CFG | Convergent,
  LLVM_MARK_AS_BITMASK_ENUM(Convergent)
};
LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

/// A list of ops, which it owns.
class Block : public llvm::ilist_node<Block> {
public:
  using OpListType = llvm::simple_ilist<Operation>;
  using iterator = OpListType::iterator;

  Block() = default;
  Block(const Block &) = delete;
  Block &operator=(const Block &) = delete;
  ~Block();

  Region *getParent() const { return parent; }
  Operation *getParentOp() const;
  bool isEntryBlock() const;
  /// Takes it out of its region, and destroys it.
  void erase();
  void moveBefore(Block *other);

  ArrayRef<BlockArgument> getArguments() const { return arguments; }
  TypeRange getArgumentTypes() const { return ValueRange(getArguments()); }
  unsigned getNumArguments() const { return arguments.size(); }
  BlockArgument getArgument(unsigned index) const { return arguments[index]; }
  BlockArgument addArgument(Type type, Location loc);
  void addArguments(TypeRange types, ArrayRef<Location> locs);
  void eraseArgument(unsigned index);
  void eraseArguments(function_ref<bool(BlockArgument)> shouldErase);

  iterator begin();
  iterator end();
  bool empty() const { return ops.empty(); }
  Operation &front();
  Operation &back();
  const OpListType &getOperations() const { return ops; }
  template <typename OpT>
  auto getOps();
  /// All ops but the last.
  // NOLINTNEXTLINE(readability-identifier-naming)
  llvm::iterator_range<iterator> without_terminator();
  Operation *getTerminator();
  bool mightHaveTerminator();

  void insert(iterator before, Operation *op);
  // NOLINTNEXTLINE(readability-identifier-naming)
  void push_back(Operation *op);
  /// Moves ops of any block here.
  void splice(iterator before, iterator first, iterator last);
  /// Moves the ops from `first` on to a new block after this one.
  Block *splitBlock(iterator first);
  /// The op of this block that is or holds `op`; null if there is none.
  Operation *findAncestorOpInBlock(Operation &op);

  /// The block operands of its last op.
  BlockRange getSuccessors();
  detail::UseRange<BlockOperand> getUses() const {
    return {detail::UseIterator(firstUse), detail::UseIterator<BlockOperand>()};
  }
  /// The block of each use, so one can appear twice.
  auto getPredecessors() const;
  bool hasNoPredecessors() const { return !firstUse; }
  /// Null unless it has exactly one use.
  Block *getSinglePredecessor() const;
  void replaceAllUsesWith(Block *other);

  template <WalkOrder Order = WalkOrder::PostOrder, typename Fn>
  auto walk(Fn &&callback, RegionProperties required = RegionProperties::None);

  /// Where the printer keeps the block's number, in place of a hash table.
  unsigned printedId = 0;

private:
  BlockOperand *firstUse = nullptr;
  Region *parent = nullptr;
  OpListType ops;
  SmallVector<BlockArgument, 2> arguments;
  bool isOrderValid = true;

  friend class detail::Use<BlockOperand, Block>;
  friend class Operation;
  friend class Region;
};

class BlockOperand : public detail::Use<BlockOperand, Block> {
public:
  BlockOperand(Operation *owner, Block *block) : Use(block), owner(owner) {}

  Operation *getOwner() const { return owner; }
  Block *get() const { return target; }
  void set(Block *block) { retarget(block); }
  unsigned getOperandNumber() const;

private:
  Operation *owner;
};

/// A list of blocks, which it owns.
class Region {
public:
  using iterator = llvm::simple_ilist<Block>::iterator;

  explicit Region(Operation *owner = nullptr) : owner(owner) {}
  Region(const Region &) = delete;
  Region &operator=(const Region &) = delete;
  ~Region() { clear(); }

  Operation *getParentOp() const { return owner; }
  Region *getParentRegion() const;
  unsigned getRegionNumber() const;
  Context *getContext() const;
  Location getLoc() const;
  /// Whether `other` is this region or lies inside it.
  bool isAncestor(const Region *other) const;
  /// The op directly in this region that is or holds `op`; null if none.
  Operation *findAncestorOpInRegion(Operation &op) const;

  /// None for a region of an unregistered op.
  RegionProperties getProperties() const;
  bool has(RegionProperties wanted) const {
    return (getProperties() & wanted) == wanted;
  }

  iterator begin() { return blocks.begin(); }
  iterator end() { return blocks.end(); }
  bool empty() const { return blocks.empty(); }
  bool hasOneBlock() const {
    return !empty() && &blocks.front() == &blocks.back();
  }
  Block &front() { return blocks.front(); }
  Block &back() { return blocks.back(); }
  const llvm::simple_ilist<Block> &getBlocks() const { return blocks; }

  /// Those of the entry block.
  ArrayRef<BlockArgument> getArguments() const {
    return empty() ? ArrayRef<BlockArgument>() : blocks.front().getArguments();
  }
  TypeRange getArgumentTypes() const { return ValueRange(getArguments()); }
  unsigned getNumArguments() const { return getArguments().size(); }
  BlockArgument getArgument(unsigned index) const {
    return getArguments()[index];
  }

  /// Takes `block` from its region, if it has one.
  void insert(iterator before, Block *block);
  // NOLINTNEXTLINE(readability-identifier-naming)
  void push_back(Block *block) { insert(end(), block); }
  Block &emplaceBlock();
  /// Moves all blocks of `other` here.
  void splice(iterator before, Region &other);
  /// Replaces its blocks by those of `other`.
  void takeBody(Region &other);
  void clear();

  /// Appends copies of its blocks to `dest`.
  void cloneInto(Region *dest, IRMapping &mapping);

  template <WalkOrder Order = WalkOrder::PostOrder, typename Fn>
  auto walk(Fn &&callback, RegionProperties required = RegionProperties::None);

private:
  llvm::simple_ilist<Block> blocks;
  Operation *owner;

  friend class Block;
};

inline Operation *Block::getParentOp() const {
  return parent ? parent->getParentOp() : nullptr;
}
inline bool Block::isEntryBlock() const { return this == &parent->front(); }

inline RegionRange::RegionRange(MutableArrayRef<Region> regions)
    : Range(detail::Cursor::at(regions.data(), 0), regions.size()) {}

} // namespace tenon::thin

#endif // TENON_IR_BLOCK_H
