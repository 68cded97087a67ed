// The pattern behind every op's `canonicalize` method.

#include "tenon/Engine/Definitions.h"

#include TENON_HOST_REWRITING_H

namespace tenon::TENON_HOST {
namespace {

using CanonicalizeFn = LogicalResult (*)(Operation *, ir::PatternRewriter &);

class CanonicalizePattern final : public ir::RewritePattern {
public:
  CanonicalizePattern(StringRef opName, Context *context,
                      CanonicalizeFn canonicalize)
      : RewritePattern(opName, /*benefit=*/1, context),
        canonicalize(canonicalize) {}

  LogicalResult matchAndRewrite(Operation *op,
                                ir::PatternRewriter &rewriter) const override {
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

} // namespace tenon::TENON_HOST
