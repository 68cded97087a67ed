// Visits nested ops or blocks. A walk follows the structure, not control flow.

#ifndef TENON_IR_WALK_H
#define TENON_IR_WALK_H

#include "tenon/IR/Operation.h"

namespace tenon::thin {

class WalkResult {
public:
  static WalkResult advance() { return Advance; }
  static WalkResult interrupt() { return Interrupt; }
  /// In pre-order, leaves out what is nested.
  static WalkResult skip() { return Skip; }
  WalkResult(LogicalResult result)
      : step(failed(result) ? Interrupt : Advance) {}
  WalkResult(const InFlightDiagnostic &) : step(Interrupt) {}

  bool wasInterrupted() const { return step == Interrupt; }
  bool wasSkipped() const { return step == Skip; }

private:
  enum Step : uint8_t { Advance, Interrupt, Skip };
  WalkResult(Step step) : step(step) {}

  Step step;
};

namespace detail {

/// Following a list stalls on each node, but most ops and blocks lie in
/// memory in the order of a walk.
inline void prefetchAfter(const void *node) {
  __builtin_prefetch(
      reinterpret_cast<void *>(reinterpret_cast<uintptr_t>(node) + 2048));
}

/// Calls `callback` on what fits its parameter: `Operation *`, an op class, an
/// interface or `Block *`. In post-order, the callback may erase its argument.
template <WalkOrder Order, typename Fn>
struct Walker {
  using Traits = llvm::function_traits<std::decay_t<Fn>>;
  using Wanted = std::decay_t<typename Traits::template arg_t<0>>;
  static constexpr bool isVoid = std::is_void_v<typename Traits::result_t>;

  template <typename T>
  WalkResult call(T item) {
    if constexpr (isVoid) {
      callback(item);
      return WalkResult::advance();
    } else {
      return callback(item);
    }
  }

  template <typename Node>
  WalkResult visit(Node *node, bool isWanted) {
    if constexpr (std::is_same_v<Wanted, Node *>) {
      if (isWanted)
        return call(node);
    } else if constexpr (std::is_same_v<Node, Operation> &&
                         !std::is_pointer_v<Wanted>) {
      if (isWanted && isa<Wanted>(node))
        return call(cast<Wanted>(node));
    }
    return WalkResult::advance();
  }

  /// These return whether the walk goes on.
  template <typename Node>
  bool walk(Node *node, bool isWanted) {
    if constexpr (Order == WalkOrder::PostOrder)
      return walkInside(node, isWanted) &&
             !visit(node, isWanted).wasInterrupted();
    WalkResult result = visit(node, isWanted);
    return !result.wasInterrupted() &&
           (result.wasSkipped() || walkInside(node, isWanted));
  }
  bool walkInside(Operation *op, bool) {
    prefetchAfter(op);
    return !op->getNumRegions() || walkRegions(op);
  }
  /// Out of line, so that the loop over a block's ops calls nothing for a leaf.
  [[gnu::noinline]] bool walkRegions(Operation *op) {
    for (Region &region : op->getRegions()) {
      if (!region.empty())
        prefetchAfter(&region.front());
      if (!walk(&region, accepts(&region)))
        return false;
    }
    return true;
  }
  template <typename List>
  bool walkInside(List *list, bool isWanted) {
    for (auto &node : llvm::make_early_inc_range(*list))
      if (!walk(&node, isWanted))
        return false;
    return true;
  }

  bool accepts(Region *region) const {
    return required == RegionProperties::None ||
           (region && region->has(required));
  }

  template <typename Node>
  auto start(Node *node, Region *region) {
    [[maybe_unused]] bool completed = walk(node, accepts(region));
    if constexpr (!isVoid)
      return completed ? WalkResult::advance() : WalkResult::interrupt();
  }

  Fn &callback;
  /// Only what lies directly in a region with these properties is visited.
  /// The walk still passes through other regions.
  RegionProperties required;
};

} // namespace detail

template <WalkOrder Order, typename Fn>
auto Operation::walk(Fn &&callback, RegionProperties required) {
  return detail::Walker<Order, Fn>{callback, required}.start(this,
                                                             getParentRegion());
}

template <WalkOrder Order, typename Fn>
auto Block::walk(Fn &&callback, RegionProperties required) {
  return detail::Walker<Order, Fn>{callback, required}.start(this, parent);
}

template <WalkOrder Order, typename Fn>
auto Region::walk(Fn &&callback, RegionProperties required) {
  return detail::Walker<Order, Fn>{callback, required}.start(this, this);
}

} // namespace tenon::thin

#endif // TENON_IR_WALK_H
