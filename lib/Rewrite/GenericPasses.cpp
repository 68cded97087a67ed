// The passes that work on any dialect.

#include "tenon/Rewrite/Pass.h"
#include "tenon/Rewrite/PatternMatch.h"

#include "llvm/ADT/SetVector.h"

namespace tenon::thin {

namespace {

struct Canonicalizer : Pass {
  StringRef getArgument() const override { return "canonicalize"; }
  StringRef getDescription() const override {
    return "Fold ops and apply canonicalization patterns";
  }

  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    llvm::SmallSetVector<Dialect *, 8> dialects;
    for (OperationName name : getRegisteredOperations(&getContext())) {
      if (dialects.insert(name.getDialect()))
        name.getDialect()->getCanonicalizationPatterns(patterns);
      name.getCanonicalizationPatterns(patterns, &getContext());
    }
    // IR that is not quite canonical is still right.
    (void)applyPatternsGreedily(getOperation(), patterns);
  }
};

struct CSE : Pass {
  StringRef getArgument() const override { return "cse"; }
  StringRef getDescription() const override {
    return "Eliminate common subexpressions";
  }
  void runOnOperation() override {
    if (!eliminateCommonSubexpressions(getOperation()))
      markAllAnalysesPreserved();
  }
};

struct DeadCode : Pass {
  StringRef getArgument() const override { return "dce"; }
  StringRef getDescription() const override {
    return "Erase dead ops, block arguments and blocks";
  }

  void runOnOperation() override {
    PatternRewriter rewriter(&getContext());
    if (!eliminateDeadCode(getOperation(), rewriter))
      markAllAnalysesPreserved();
  }
};

} // namespace

std::unique_ptr<Pass> createCanonicalizerPass() {
  return std::make_unique<Canonicalizer>();
}
std::unique_ptr<Pass> createCSEPass() { return std::make_unique<CSE>(); }
std::unique_ptr<Pass> createDeadCodePass() {
  return std::make_unique<DeadCode>();
}

void registerGenericPasses() {
  for (PassFactory create :
       {createCanonicalizerPass, createCSEPass, createDeadCodePass})
    registerPass(create);
}

} // namespace tenon::thin
