// Erases what nothing with an effect depends on.

#include "Regions.h"
#include "tenon/IR/Dominance.h"
#include "tenon/Rewrite/Pass.h"
#include "tenon/Rewrite/PatternMatch.h"

#include "llvm/ADT/MapVector.h"

namespace tenon::thin {

static bool eraseUnreachableBlocks(Operation *root, PatternRewriter &rewriter) {
  bool changed = false;
  root->walk([&](Region *region) {
    if (region->empty() || region->hasOneBlock() ||
        !region->has(RegionProperties::UnreachableIsDead))
      return;
    DominanceInfo dominance;
    SmallVector<Block *> dead;
    for (Block &block : *region)
      if (!dominance.isReachableFromEntry(&block))
        dead.push_back(&block);
    // Without dominance, a block that runs may use a value of one that does
    // not.
    auto feedsLiveBlock = [&](Value value) {
      return llvm::any_of(value.getUsers(), [&](Operation *user) {
        return dominance.isReachableFromEntry(
            region->findAncestorOpInRegion(*user)->getBlock());
      });
    };
    auto isNeeded = [&](Block *block) {
      return llvm::any_of(block->getArguments(), feedsLiveBlock) ||
             llvm::any_of(*block, [&](Operation &op) {
               return llvm::any_of(op.getResults(), feedsLiveBlock);
             });
    };
    if (llvm::any_of(dead, isNeeded))
      return;
    for (Block *block : dead)
      rewriter.eraseBlock(block);
    changed |= !dead.empty();
  });
  return changed;
}

/// Whether an argument can go, along with what each branch passes to it.
static bool canLoseArguments(Block *block) {
  return block->getNumArguments() && !block->isEntryBlock() &&
         !block->hasNoPredecessors() &&
         block->getParent()->has(RegionProperties::CFG) &&
         llvm::all_of(block->getUses(), [](BlockOperand &use) {
           return isa<BranchOpInterface>(use.getOwner());
         });
}

static SuccessorOperands operandsFor(BlockOperand &use) {
  return cast<BranchOpInterface>(use.getOwner())
      .getSuccessorOperands(use.getOperandNumber());
}

namespace {
/// Erases some arguments of a block, and the operands that feed them.
struct ArgumentEraser {
  /// Fails if there are none, or the attributes of a branch forbid it.
  LogicalResult run(PatternRewriter &rewriter) {
    if (llvm::none_of(block->getArguments(), isDead))
      return failure();
    llvm::MapVector<Operation *, PositionMap> branches;
    for (BlockOperand &use : block->getUses()) {
      auto [entry, isNew] = branches.try_emplace(use.getOwner());
      if (isNew)
        entry->second = positionsOf(entry->first);
      if (failed(rewriter.attrsAfterRebuild(entry->first, entry->second)))
        return failure();
    }
    for (auto &entry : branches)
      (void)rewriter.rebuildOp(entry.first, entry.second,
                               [&] { return dropOperands(entry.first); });
    block->eraseArguments(isDead);
    return success();
  }

  PositionMap positionsOf(Operation *branch) const {
    llvm::BitVector kept(branch->getNumOperands(), true);
    for (BlockOperand &use : branch->getBlockOperands())
      if (use.get() == block)
        for (auto [arg, operand] :
             llvm::zip(block->getArguments(), operandsFor(use)))
          kept[operand.getOperandNumber()] = !isDead(arg);
    return PositionMap().set(PositionList::Operands,
                             llvm::to_vector(kept.set_bits()));
  }

  Operation *dropOperands(Operation *branch) const {
    for (BlockOperand &use : branch->getBlockOperands()) {
      if (use.get() != block)
        continue;
      SuccessorOperands operands = operandsFor(use);
      SmallVector<Value> kept;
      for (BlockArgument arg : block->getArguments())
        if (!isDead(arg))
          kept.push_back(operands[arg.getArgNumber()].get());
      operands.assign(kept);
    }
    return branch;
  }

  Block *block;
  function_ref<bool(BlockArgument)> isDead;
};

class Liveness {
public:
  explicit Liveness(Operation *root) : root(root) {
    root->walk([&](Block *block) {
      if (!canLoseArguments(block))
        return;
      bool mayRefuse = llvm::any_of(block->getUses(), [](BlockOperand &use) {
        return PatternRewriter::mayNamePositions(use.getOwner());
      });
      (mayRefuse ? guarded : removable).insert(block);
      shrinkable.push_back(block);
    });
    markOp(root);
    while (!pendingOps.empty() || !pendingArgs.empty())
      pendingOps.empty() ? visit(pendingArgs.pop_back_val())
                         : visit(pendingOps.pop_back_val());
  }

  bool sweep(PatternRewriter &rewriter) {
    bool changed = false;
    // Branches let go of dead values first, since those may be erased below.
    auto isDead = [&](BlockArgument arg) { return !liveArgs.contains(arg); };
    for (Block *block : shrinkable)
      changed |= succeeded(ArgumentEraser{block, isDead}.run(rewriter));
    root->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (liveOps.contains(op))
        return WalkResult::advance();
      rewriter.eraseOp(op);
      changed = true;
      return WalkResult::skip();
    });
    return changed;
  }

private:
  void markOp(Operation *op) {
    if (liveOps.insert(op).second)
      pendingOps.push_back(op);
  }

  void mark(Value value) {
    if (Operation *definition = value.getDefiningOp()) {
      if (root->isAncestor(definition))
        markOp(definition);
    } else if (guarded.contains(value.getParentBlock())) {
      liveArgs.insert(value);
    } else if (removable.contains(value.getParentBlock()) &&
               liveArgs.insert(value).second) {
      pendingArgs.push_back(cast<BlockArgument>(value));
    }
  }

  void visit(BlockArgument arg) {
    for (BlockOperand &use : arg.getOwner()->getUses())
      mark(operandsFor(use)[arg.getArgNumber()].get());
  }

  void visit(Operation *op) {
    // What a branch passes on is live only if the argument is.
    llvm::BitVector isPassedOn(op->getNumSuccessors() ? op->getNumOperands()
                                                      : 0);
    for (BlockOperand &use : op->getBlockOperands())
      if (removable.contains(use.get()))
        for (OpOperand &operand : operandsFor(use))
          isPassedOn.set(operand.getOperandNumber());
    for (auto [index, operand] : llvm::enumerate(op->getOperands()))
      if (isPassedOn.empty() || !isPassedOn[index])
        mark(operand);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (Operation &nested : block)
          if (!wouldOpBeTriviallyDead(&nested))
            markOp(&nested);
  }

  Operation *root;
  llvm::DenseSet<Block *> removable;
  /// A branch may refuse to drop an operand for these, so all it passes is
  /// live.
  llvm::DenseSet<Block *> guarded;
  /// Those of both sets.
  std::vector<Block *> shrinkable;
  llvm::DenseSet<Operation *> liveOps;
  llvm::DenseSet<Value> liveArgs;
  SmallVector<Operation *> pendingOps;
  SmallVector<BlockArgument> pendingArgs;
};
} // namespace

bool eliminateDeadCode(Operation *root, PatternRewriter &rewriter) {
  bool erasedBlocks = eraseUnreachableBlocks(root, rewriter);
  return Liveness(root).sweep(rewriter) || erasedBlocks;
}

} // namespace tenon::thin
