// Dominance, in the regions that define it.

#ifndef TENON_IR_DOMINANCE_H
#define TENON_IR_DOMINANCE_H

#include "tenon/IR/Operation.h"

#include "llvm/ADT/DenseMap.h"

namespace tenon::thin {

/// It does not convert to `bool`, so that no caller can overlook the third
/// case.
enum class Dominance : uint8_t {
  No,
  Yes,
  /// The closest region that holds both lacks `SSADominance`, or there is none.
  NotDefined
};

/// Builds the dominator tree of a region when a query first needs it. A change
/// to the region's blocks or successors outdates that.
class DominanceInfo {
public:
  DominanceInfo();
  ~DominanceInfo();

  /// An op dominates what it holds.
  Dominance dominates(Operation *a, Operation *b) {
    return a == b ? Dominance::Yes : properlyDominates(a, b);
  }
  Dominance properlyDominates(Operation *a, Operation *b);
  /// A result does not dominate what its op holds.
  Dominance properlyDominates(Value a, Operation *b);
  Dominance dominates(Block *a, Block *b);

  /// Whether a path from an entry of its region leads to the block.
  bool isReachableFromEntry(Block *block);
  /// The blocks that `block` is the closest dominator of.
  SmallVector<Block *, 4> getDominatedBlocks(Block *block);

private:
  class Tree;
  Tree &getTree(Region *region);
  /// Both blocks are in one region, which defines dominance.
  bool dominatesInRegion(Block *a, Block *b);

  llvm::DenseMap<Region *, std::unique_ptr<Tree>> trees;
};

} // namespace tenon::thin

#endif // TENON_IR_DOMINANCE_H
