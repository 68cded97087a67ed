// The pattern behind every op's `canonicalize` method.

#include "tenon/MLIR/OpDefs.h"

#include "mlir/IR/PatternMatch.h"

namespace tenon::mlirhost {
namespace {

using CanonicalizeFn = LogicalResult (*)(Operation *, mlir::PatternRewriter &);

class CanonicalizePattern final : public mlir::RewritePattern {
public:
  CanonicalizePattern(StringRef opName, Context *context,
                      CanonicalizeFn canonicalize)
      : RewritePattern(opName, /*benefit=*/1, context),
        canonicalize(canonicalize) {}

  LogicalResult
  matchAndRewrite(Operation *op,
                  mlir::PatternRewriter &rewriter) const override {
    return canonicalize(op, rewriter);
  }

private:
  CanonicalizeFn canonicalize;
};

} // namespace

void addCanonicalizer(RewritePatternSet &patterns, const OpSchema &schema,
                      CanonicalizeFn canonicalize) {
  patterns.add(std::make_unique<CanonicalizePattern>(
      schema.name, patterns.getContext(), canonicalize));
}

} // namespace tenon::mlirhost
