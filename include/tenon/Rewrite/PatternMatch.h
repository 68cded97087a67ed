// Patterns, and the rewriter that they change the IR through.

#ifndef TENON_REWRITE_PATTERNMATCH_H
#define TENON_REWRITE_PATTERNMATCH_H

#include "tenon/IR/Builders.h"
#include "tenon/IR/DeclaredAttrs.h"

#include "llvm/ADT/DenseSet.h"

namespace tenon::thin {

/// Where the operands, results, iter_args and regions of a rebuilt op come
/// from. A list that it does not mention stays as it is.
class PositionMap {
public:
  /// `origins` has the old position of each new one. The others are removed.
  PositionMap &set(PositionList list, ArrayRef<unsigned> origins) {
    lists[llvm::to_underlying(list)].emplace(origins);
    return *this;
  }
  /// Null if nothing in that list of `op` moves or is removed.
  const SmallVector<unsigned> *getOrigins(Operation *op,
                                          PositionList list) const;

private:
  std::optional<SmallVector<unsigned>> lists[4];
};

/// A builder that also changes and erases ops, and tells its listener.
class PatternRewriter : public OpBuilder {
public:
  using OpBuilder::OpBuilder;

  /// Replaces the uses of the op's results, and erases it.
  void replaceOp(Operation *op, ValueRange values);
  void replaceOp(Operation *op, Operation *newOp) {
    replaceOp(op, newOp->getResults());
  }
  /// The new op inherits the discardable attributes. Use `rebuildOp` around
  /// this if positions change.
  template <typename OpT, typename... Args>
  OpT replaceOpWithNewOp(Operation *op, Args &&...args) {
    OpT newOp = OpT::create(*this, op->getLoc(), std::forward<Args>(args)...);
    inheritAttrs(op, newOp);
    replaceOp(op, newOp.getOperation());
    return newOp;
  }
  void replaceAllUsesWith(Value from, Value to);

  /// Calls `rewrite`, which changes or replaces `op` and returns the op that
  /// stands for it. That op gets the discardable attributes, each by its
  /// policy. If one could become wrong, this instead fails with a remark.
  /// It also fails if `rewrite` changes nothing and returns null.
  LogicalResult rebuildOp(Operation *op, const PositionMap &positions,
                          function_ref<Operation *()> rewrite);
  /// The attributes that `rebuildOp` would give, or its failure and remark. A
  /// rewrite of several ops asks this of each before it changes any.
  FailureOr<NamedAttrList> attrsAfterRebuild(Operation *op,
                                             const PositionMap &positions);
  /// Whether an attribute of `op` depends on positions, or could.
  static bool mayNamePositions(Operation *op);

  void eraseOp(Operation *op);
  void eraseBlock(Block *block);

  template <typename Fn>
  void modifyOpInPlace(Operation *op, Fn &&modify) {
    modify();
    notifyModified(op);
  }

  /// Moves the ops of `source`, with `args` for its arguments, and erases it.
  void inlineBlockBefore(Block *source, Block *dest, Block::iterator before,
                         ValueRange args = {});
  void inlineBlockBefore(Block *source, Operation *op, ValueRange args = {}) {
    inlineBlockBefore(source, op->getBlock(), op->getIterator(), args);
  }
  void mergeBlocks(Block *source, Block *dest, ValueRange args = {}) {
    inlineBlockBefore(source, dest, dest->end(), args);
  }
  void inlineRegionBefore(Region &source, Region &dest,
                          Region::iterator before) {
    dest.splice(before, source);
  }

  /// The reason is for readers of the pattern.
  LogicalResult notifyMatchFailure(Operation *, const Twine &) {
    return failure();
  }

private:
  void notifyModified(Operation *op);
  void inheritAttrs(Operation *op, Operation *newOp);

  /// The location and the attribute name of each remark so far.
  llvm::DenseSet<std::pair<llvm::hash_code, StringAttr>> remarked;
};

using RewriterBase = PatternRewriter;
using PatternBenefit = unsigned;

/// Rewrites ops of one name. If it fails, it must have changed nothing.
class RewritePattern {
public:
  RewritePattern(StringRef opName, PatternBenefit benefit, Context *context)
      : opName(opName), benefit(benefit), context(context) {}
  virtual ~RewritePattern() = default;

  virtual LogicalResult matchAndRewrite(Operation *op,
                                        PatternRewriter &rewriter) const = 0;

  StringRef getRootName() const { return opName; }
  /// Patterns with more are tried first.
  PatternBenefit getBenefit() const { return benefit; }
  Context *getContext() const { return context; }

private:
  StringRef opName;
  PatternBenefit benefit;
  Context *context;
};

template <typename OpT>
struct OpRewritePattern : RewritePattern {
  using Base = OpRewritePattern;

  OpRewritePattern(Context *context, PatternBenefit benefit = 1)
      : RewritePattern(OpT::getOperationName(), benefit, context) {}

  virtual LogicalResult matchAndRewrite(OpT op,
                                        PatternRewriter &rewriter) const = 0;
  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const final {
    return matchAndRewrite(OpT(op), rewriter);
  }
};

class RewritePatternSet {
public:
  explicit RewritePatternSet(Context *context) : context(context) {}

  Context *getContext() const { return context; }

  /// Adds a pattern of each class, made from the same arguments.
  template <typename First, typename... Rest, typename... Args>
  RewritePatternSet &add(const Args &...args) {
    add(std::make_unique<First>(args...));
    (add(std::make_unique<Rest>(args...)), ...);
    return *this;
  }
  RewritePatternSet &add(std::unique_ptr<RewritePattern> pattern);
  template <typename OpT>
  RewritePatternSet &add(LogicalResult (*rewrite)(OpT, PatternRewriter &)) {
    struct Pattern : OpRewritePattern<OpT> {
      Pattern(Context *context,
              LogicalResult (*rewrite)(OpT, PatternRewriter &))
          : OpRewritePattern<OpT>(context), rewrite(rewrite) {}
      using OpRewritePattern<OpT>::matchAndRewrite;
      LogicalResult matchAndRewrite(OpT op,
                                    PatternRewriter &rewriter) const final {
        return rewrite(op, rewriter);
      }
      LogicalResult (*rewrite)(OpT, PatternRewriter &);
    };
    return add<Pattern>(context, rewrite);
  }

  ArrayRef<std::unique_ptr<RewritePattern>> getPatterns() const {
    return patterns;
  }

private:
  Context *context;
  std::vector<std::unique_ptr<RewritePattern>> patterns;
};

/// Folds, erases and rewrites the ops inside `root` until nothing changes.
/// Fails if patterns go on rewriting past a bound; the IR is valid all the
/// same.
LogicalResult applyPatternsGreedily(Operation *root,
                                    const RewritePatternSet &patterns);

} // namespace tenon::thin

#endif // TENON_REWRITE_PATTERNMATCH_H
