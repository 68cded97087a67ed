// Applies folders and patterns until nothing changes.

#include "Regions.h"
#include "tenon/Rewrite/Matchers.h"
#include "tenon/Rewrite/Pass.h"
#include "tenon/Rewrite/PatternMatch.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace tenon::thin {

static constexpr unsigned maxRounds = 10;
/// How often patterns may apply in one round, for each op that it starts with.
static constexpr size_t maxRewritesPerOp = 100;

/// How long a line of ops, each made by rewriting the one before, may get in
/// one round. Code that has just become unreachable can hold a cycle, and this
/// keeps that from using up all rewrites.
static constexpr unsigned maxGeneration = 32;

/// The block where a constant that is used in `block` may be kept.
static Block *homeOfConstants(Block *block, Operation *root) {
  constexpr RegionProperties dominatedByEntry =
      RegionProperties::SSADominance | RegionProperties::SingleEntry;
  while (block->getParent()->has(dominatedByEntry)) {
    Operation *owner = block->getParentOp();
    if (owner == root || owner->hasTrait<OpTrait::IsIsolatedFromAbove>() ||
        !owner->getParentRegion()->has(dominatedByEntry))
      return &block->getParent()->front();
    block = owner->getBlock();
  }
  return block;
}

static llvm::hash_code fingerprint(Operation *op) {
  return llvm::hash_combine(llvm::hash_combine_range(op->getOperands()),
                            op->hashProperties(),
                            llvm::hash_combine_range(op->getResultTypes()),
                            op->getDiscardableAttrDictionary());
}

namespace {
class GreedyDriver : OpBuilder::Listener {
public:
  GreedyDriver(Operation *root, const RewritePatternSet &set)
      : root(root), rewriter(root->getContext(), this) {
    for (const auto &pattern : set.getPatterns())
      if (auto name =
              OperationName::lookup(pattern->getRootName(), root->getContext()))
        patterns[*name].push_back(pattern.get());
  }

  LogicalResult run() {
    for (unsigned round = 0; round != maxRounds; ++round) {
      changed = false;
      bool mayHideDeadCode = seed();
      rewritesLeft = maxRewritesPerOp * worklist.size();
      drain();
      if (mayHideDeadCode)
        changed |= eliminateDeadCode(root, rewriter);
      if (!changed)
        return success();
    }
    return failure();
  }

private:
  /// Queues all ops, so that they come out in the order of the text. Gives
  /// whether there are blocks or cycles that erasing unused ops cannot remove.
  bool seed() {
    worklist.clear();
    afterCycles.clear();
    constants.clear();
    keptConstants.clear();
    bool mayHideDeadCode = false;
    root->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (op != root)
        worklist.push_back(op);
      for (Region &region : op->getRegions()) {
        // Dominance rules out cycles, except in blocks that never run.
        if (region.empty() || (region.hasOneBlock() &&
                               region.has(RegionProperties::SSADominance)))
          continue;
        collectOpsAfterCycles(region, afterCycles);
        mayHideDeadCode |= !region.hasOneBlock() || !afterCycles.empty();
      }
    });
    generations.clear();
    std::ranges::reverse(worklist);
    for (auto [index, op] : llvm::enumerate(worklist))
      op->worklistIndex = index;
    return mayHideDeadCode;
  }

  bool isQueued(Operation *op) const {
    return op->worklistIndex < worklist.size() &&
           worklist[op->worklistIndex] == op;
  }

  void queue(Operation *op) {
    if (isQueued(op) || !root->isProperAncestor(op))
      return;
    op->worklistIndex = worklist.size();
    worklist.push_back(op);
  }

  void notifyOperationInserted(Operation *op) override {
    queue(op);
    generations[op] = generation + 1;
  }
  void notifyOperationModified(Operation *op) override {
    // A constant that was moved no longer serves its old block.
    forgetConstant(op);
    queue(op);
  }

  void forgetConstant(Operation *op) {
    if (!op->hasTrait<OpTrait::ConstantLike>())
      return;
    if (auto kept = keptConstants.find(op); kept != keptConstants.end()) {
      constants.erase(kept->second);
      keptConstants.erase(kept);
    }
  }

  void notifyOperationErased(Operation *erased) override {
    // What it used may now be dead.
    erased->walk([&](Operation *op) {
      for (Value operand : op->getOperands())
        if (Operation *definition = operand ? operand.getDefiningOp() : nullptr)
          queue(definition);
    });
    erased->walk([&](Operation *op) {
      if (isQueued(op))
        worklist[op->worklistIndex] = nullptr;
      forgetConstant(op);
      generations.erase(op);
    });
  }

  void drain() {
    while (!worklist.empty()) {
      Operation *op = worklist.back();
      worklist.pop_back();
      if (op)
        changed |= simplify(op);
    }
  }

  bool simplify(Operation *op) {
    rewriter.setInsertionPoint(op);
    if (isOpTriviallyDead(op)) {
      rewriter.eraseOp(op);
      return true;
    }
    if (op->hasTrait<OpTrait::ConstantLike>())
      return keepConstant(op);
    return fold(op) || rewrite(op);
  }

  using ConstantKey =
      std::tuple<Block *, OperationName, Attribute, Type, DictionaryAttr>;

  /// Moves a constant up to where all its equals can share it.
  bool keepConstant(Operation *op) {
    Value value = op->getResult(0);
    Block *home = homeOfConstants(op->getBlock(), root);
    ConstantKey key = {home, op->getName(), getConstantValue(value),
                       value.getType(), op->getDiscardableAttrDictionary()};
    auto [entry, isNew] = constants.try_emplace(key, op);
    if (isNew) {
      keptConstants[op] = key;
      Operation *previous = op->getPrevNode();
      if (op->getBlock() != home ||
          (previous && !keptConstants.contains(previous)))
        op->moveBefore(home, home->begin());
    }
    if (entry->second == op || !std::get<Attribute>(key) ||
        !mayReplace(value, entry->second->getResult(0)))
      return false;
    rewriter.replaceOp(op, entry->second);
    return true;
  }

  bool fold(Operation *op) {
    SmallVector<Attribute, 4> operands;
    for (Value operand : op->getOperands())
      operands.push_back(getConstantValue(operand));
    if (op->hasTrait<OpTrait::IsCommutative>() &&
        !op->getDiscardableAttrs().empty() &&
        !std::is_partitioned(operands.begin(), operands.end(),
                             std::logical_not<>()))
      return commute(op, operands);
    // On a cycle, folding to an operand can look like a change in place.
    bool mayBeOwnOperand = llvm::is_contained(
        op->getOperands(), op->getNumResults() ? op->getResult(0) : Value());
    llvm::hash_code before =
        mayBeOwnOperand ? fingerprint(op) : llvm::hash_code(0);
    SmallVector<OpFoldResult, 2> results;
    if (failed(op->fold(operands, results)))
      return false;
    if (!results.empty())
      return replaceByFolded(op, results);
    if ((mayBeOwnOperand && before == fingerprint(op)) || !spend())
      return false;
    queue(op);
    return true;
  }

  /// Moves constants to the end, as the trait's folder would without regard to
  /// the op's attributes.
  bool commute(Operation *op, ArrayRef<Attribute> constants) {
    SmallVector<unsigned> origins;
    for (bool isConstant : {false, true})
      for (auto [index, constant] : llvm::enumerate(constants))
        if (static_cast<bool>(constant) == isConstant)
          origins.push_back(index);
    return succeeded(rewriter.rebuildOp(
        op, PositionMap().set(PositionList::Operands, origins), [&] {
          op->setOperands(llvm::map_to_vector(
              origins, [&](unsigned index) { return op->getOperand(index); }));
          return op;
        }));
  }

  bool replaceByFolded(Operation *op, ArrayRef<OpFoldResult> results) {
    SmallVector<Value, 2> values;
    for (auto [folded, result] : llvm::zip_equal(results, op->getResults())) {
      Value value = dyn_cast<Value>(folded);
      if (auto attr = dyn_cast<Attribute>(folded))
        if (Operation *constant = op->getDialect()->materializeConstant(
                rewriter, attr, result.getType(), op->getLoc()))
          value = constant->getResult(0);
      // A constant that was made in vain is queued, and so gets erased.
      if (!value || value.getDefiningOp() == op || !mayReplace(result, value))
        return false;
      values.push_back(value);
    }
    rewriter.replaceOp(op, values);
    return true;
  }

  bool rewrite(Operation *op) {
    auto found = patterns.find(op->getName());
    // A pattern that looks through operands could go round a cycle for ever.
    if (found == patterns.end() || afterCycles.contains(op) || !rewritesLeft)
      return false;
    generation = generations.lookup(op);
    if (generation >= maxGeneration)
      return false;
    return llvm::any_of(found->second, [&](const RewritePattern *pattern) {
      return succeeded(pattern->matchAndRewrite(op, rewriter)) && spend();
    });
  }

  bool spend() {
    if (!rewritesLeft)
      return false;
    --rewritesLeft;
    return true;
  }

  Operation *root;
  PatternRewriter rewriter;
  llvm::DenseMap<OperationName, SmallVector<const RewritePattern *, 2>>
      patterns;
  /// Null where an op was erased.
  SmallVector<Operation *, 0> worklist;
  /// That of each op made in this round, and that of the one being rewritten.
  llvm::DenseMap<Operation *, unsigned> generations;
  unsigned generation = 0;
  llvm::DenseSet<Operation *> afterCycles;
  llvm::DenseMap<ConstantKey, Operation *> constants;
  llvm::DenseMap<Operation *, ConstantKey> keptConstants;
  size_t rewritesLeft = 0;
  bool changed = false;
};
} // namespace

LogicalResult applyPatternsGreedily(Operation *root,
                                    const RewritePatternSet &patterns) {
  return GreedyDriver(root, patterns).run();
}

} // namespace tenon::thin
