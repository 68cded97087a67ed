// Hides the wait for attributes while a loop goes through a block.

#ifndef TENON_IR_ATTRPREFETCHER_H
#define TENON_IR_ATTRPREFETCHER_H

#include "tenon/IR/Operation.h"

namespace tenon::thin::detail {

/// Ops lie in memory in about the order of their block, but their attributes,
/// such as the names of symbols, may lie anywhere. This runs a few ops ahead of
/// the loop, and does nothing while all attributes fit the cache.
class AttrPrefetcher {
public:
  /// The block must not change during the loop.
  explicit AttrPrefetcher(Block &block);

  /// Call this once for each op.
  void step() {
    if (ahead)
      advance();
  }

private:
  void advance();

  Operation *ahead = nullptr;
};

} // namespace tenon::thin::detail

#endif // TENON_IR_ATTRPREFETCHER_H
