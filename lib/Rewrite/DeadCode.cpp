// Erases what nothing with an effect depends on.

#include "Regions.h"
#include "tenon/IR/Dominance.h"
#include "tenon/Rewrite/Pass.h"
#include "tenon/Rewrite/PatternMatch.h"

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

/// Whether the argument can go, along with what each branch passes to it.
static bool isRemovable(Block *block) {
  return !block->isEntryBlock() && !block->hasNoPredecessors() &&
         block->getParent()->has(RegionProperties::CFG) &&
         llvm::all_of(block->getUses(), [](BlockOperand &use) {
           return isa<BranchOpInterface>(use.getOwner()) &&
                  !PatternRewriter::mayNamePositions(use.getOwner());
         });
}

static SuccessorOperands operandsFor(BlockOperand &use) {
  return cast<BranchOpInterface>(use.getOwner())
      .getSuccessorOperands(use.getOperandNumber());
}

namespace {
class Liveness {
public:
  explicit Liveness(Operation *root) : root(root) {
    root->walk([&](Block *block) {
      if (block->getNumArguments() && isRemovable(block))
        removable.insert(block);
    });
    markOp(root);
    while (!pendingOps.empty() || !pendingArgs.empty())
      pendingOps.empty() ? visit(pendingArgs.pop_back_val())
                         : visit(pendingOps.pop_back_val());
  }

  bool sweep(PatternRewriter &rewriter) {
    bool changed = false;
    // Branches let go of dead values first, since those may be erased below.
    root->walk([&](Block *block) {
      if (removable.contains(block) &&
          !llvm::all_of(block->getArguments(),
                        [&](Value arg) { return liveArgs.contains(arg); })) {
        eraseDeadArguments(block, rewriter);
        changed = true;
      }
    });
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
  void eraseDeadArguments(Block *block, PatternRewriter &rewriter) {
    for (BlockOperand &use : block->getUses()) {
      SuccessorOperands operands = operandsFor(use);
      SmallVector<Value> kept;
      for (BlockArgument arg : block->getArguments())
        if (liveArgs.contains(arg))
          kept.push_back(operands[arg.getArgNumber()].get());
      // No attribute of the branch names a position, so this cannot fail.
      (void)rewriter.rebuildOp(use.getOwner(), {}, [&] {
        operands.assign(kept);
        return use.getOwner();
      });
    }
    block->eraseArguments(
        [&](BlockArgument arg) { return !liveArgs.contains(arg); });
  }

  void markOp(Operation *op) {
    if (liveOps.insert(op).second)
      pendingOps.push_back(op);
  }

  void mark(Value value) {
    if (Operation *definition = value.getDefiningOp()) {
      if (root->isAncestor(definition))
        markOp(definition);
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
