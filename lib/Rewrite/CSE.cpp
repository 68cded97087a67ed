// Replaces each op that computes what an earlier one has.

#include "Regions.h"
#include "tenon/Hashing.h"
#include "tenon/IR/Dominance.h"
#include "tenon/Rewrite/Pass.h"

namespace tenon::thin {

static bool commutes(Operation *op) {
  return op->getNumOperands() == 2 && op->hasTrait<OpTrait::IsCommutative>();
}

static bool haveSameOperands(Operation *a, Operation *b) {
  return llvm::equal(a->getOpOperands(), b->getOpOperands(),
                     [](OpOperand &lhs, OpOperand &rhs) {
                       return lhs.get() == rhs.get();
                     }) ||
         (commutes(a) && commutes(b) && a->getOperand(0) == b->getOperand(1) &&
          a->getOperand(1) == b->getOperand(0));
}

/// Out of line, which keeps the probing of the table tight.
[[gnu::noinline]] static bool computeTheSame(Operation *a, Operation *b) {
  return a->getName() == b->getName() &&
         a->getResultTypes() == b->getResultTypes() &&
         a->getDiscardableAttrDictionary() ==
             b->getDiscardableAttrDictionary() &&
         haveSameOperands(a, b) && a->hasSameProperties(b);
}

namespace {
/// An op that others may be replaced by.
struct Candidate {
  Operation *op;
  /// Equal only for ops with no write, or no divergence, between them.
  unsigned epoch;
  /// Taken once, since in a graph the op's operands may change later.
  unsigned hash;

  static Candidate of(Operation *op, unsigned epoch) {
    WordHash hash;
    if (commutes(op)) {
      auto [low, high] = std::minmax(
          {op->getOperand(0).getImpl(), op->getOperand(1).getImpl()},
          std::less<>());
      hash.add(low).add(high);
    } else {
      for (OpOperand &use : op->getOpOperands())
        hash.add(use.get().getImpl());
    }
    hash.add(op->getName().getImpl()).add(op->getResult(0).getType().getImpl());
    hash.add(epoch).add(op->hashProperties());
    return {op, epoch, static_cast<unsigned>(hash.get())};
  }
};

struct CandidateInfo {
  using Info = llvm::DenseMapInfo<Operation *>;

  static Candidate getEmptyKey() { return {Info::getEmptyKey(), 0, 0}; }
  static Candidate getTombstoneKey() { return {Info::getTombstoneKey(), 0, 0}; }
  static unsigned getHashValue(const Candidate &candidate) {
    return candidate.hash;
  }

  static bool isEqual(const Candidate &lhs, const Candidate &rhs) {
    Operation *a = lhs.op, *b = rhs.op;
    if (a == b || lhs.hash != rhs.hash || lhs.epoch != rhs.epoch ||
        b == Info::getEmptyKey() || b == Info::getTombstoneKey())
      return a == b;
    return computeTheSame(a, b);
  }
};

/// Simplifies what no value comes into from outside.
class Eliminator {
public:
  /// `mayDiverge` says whether threads may run the op's regions in step.
  void simplifyRegions(Operation *op, bool mayDiverge) {
    for (Region &region : op->getRegions()) {
      bool diverges = mayDiverge || region.has(RegionProperties::Convergent) ||
                      !region.has(RegionProperties::CFG);
      if (!region.has(RegionProperties::SSADominance |
                      RegionProperties::SingleEntry) ||
          region.hasOneBlock()) {
        for (Block &block : region) {
          size_t mark = added.size();
          simplifyBlock(block, diverges);
          forgetSince(mark);
        }
      } else if (!region.empty()) {
        simplifyAlongDominance(region, diverges);
      }
    }
  }

  bool hasChanged() const {
    return hasErased || (nested && nested->hasChanged());
  }

private:
  void simplifyAlongDominance(Region &region, bool diverges) {
    DominanceInfo dominance;
    // Each block, with the number of candidates that dominate it.
    SmallVector<std::pair<Block *, size_t>> pending = {
        {&region.front(), added.size()}};
    size_t outerMark = added.size();
    while (!pending.empty()) {
      auto [block, mark] = pending.pop_back_val();
      forgetSince(mark);
      simplifyBlock(*block, diverges);
      for (Block *child : dominance.getDominatedBlocks(block))
        pending.emplace_back(child, added.size());
    }
    forgetSince(outerMark);
  }

  void forgetSince(size_t mark) {
    if (mark == 0) {
      known.clear();
      added.clear();
    }
    for (; added.size() != mark; added.pop_back())
      known.erase(added.back());
  }

  void simplifyBlock(Block &block, bool diverges) {
    bool isOrdered = block.getParent()->has(RegionProperties::OrderedExecution);
    unsigned blockEpoch = ++lastEpoch, readEpoch = blockEpoch;
    for (Operation &op : llvm::make_early_inc_range(block)) {
      if (op.getNumRegions() &&
          (op.hasTrait<OpTrait::IsIsolatedFromAbove>() || !op.isRegistered()))
        inner().simplifyRegions(&op, /*mayDiverge=*/false);
      else if (op.getNumRegions())
        simplifyRegions(&op, diverges);
      if (isMemoryEffectFree(&op))
        simplifyOp(op, diverges && op.hasTrait<OpTrait::Convergent>()
                           ? blockEpoch
                           : 0);
      else if (isOrdered && onlyReads(&op))
        simplifyOp(op, readEpoch);
      else
        readEpoch = ++lastEpoch;
    }
  }

  /// Isolated ops take turns with one table, so that it need not grow each
  /// time.
  Eliminator &inner() {
    if (!nested)
      nested = std::make_unique<Eliminator>();
    return *nested;
  }

  static bool onlyReads(Operation *op) {
    auto effects = getEffectsRecursively(op);
    return effects && llvm::all_of(*effects, [](auto &effect) {
             return isa<MemoryEffects::Read>(effect.getEffect());
           });
  }

  void simplifyOp(Operation &op, unsigned epoch) {
    if (op.getNumRegions() || op.getNumSuccessors() ||
        op.hasTrait<OpTrait::IsTerminator>())
      return;
    if (isOpTriviallyDead(&op))
      return erase(op);
    if (!op.getNumResults())
      return;
    auto [entry, isNew] = known.insert(Candidate::of(&op, epoch));
    if (isNew)
      return added.push_back(*entry);
    if (!llvm::equal(op.getResults(), entry->op->getResults(), mayReplace))
      return;
    op.replaceAllUsesWith(entry->op);
    erase(op);
  }

  void erase(Operation &op) {
    op.erase();
    hasErased = true;
  }

  llvm::DenseSet<Candidate, CandidateInfo> known;
  std::vector<Candidate> added;
  unsigned lastEpoch = 0;
  bool hasErased = false;
  std::unique_ptr<Eliminator> nested;
};
} // namespace

bool eliminateCommonSubexpressions(Operation *root) {
  Eliminator eliminator;
  // What lies around the root is unknown, unless it is isolated.
  eliminator.simplifyRegions(
      root, /*mayDiverge=*/!root->hasTrait<OpTrait::IsIsolatedFromAbove>());
  return eliminator.hasChanged();
}

} // namespace tenon::thin
