// Copies ops and regions.

#include "tenon/IR/Builders.h"
#include "tenon/IR/OpTraits.h"

namespace tenon::thin {

/// A use can come before its definition. Those that nothing is mapped for at
/// first are looked up again once all is copied.
class detail::Cloner {
public:
  /// Unless `isKept`, nobody reads `mapping` afterwards.
  explicit Cloner(IRMapping &mapping, bool isKept = true)
      : mapping(mapping), isKept(isKept) {}
  Cloner(const Cloner &) = delete;
  ~Cloner() { remapFrom(0); }

  Operation *copyOp(Operation &op) {
    operands.clear();
    for (OpOperand &use : op.getOpOperands())
      operands.push_back(mapping.lookupOrDefault(use.get()));
    Operation *copy = op.cloneWith(operands);
    for (unsigned i = 0; i != operands.size(); ++i)
      if (operands[i] == op.getOperand(i))
        unmapped.push_back(&copy->getOpOperand(i));
    for (BlockOperand &use : copy->getBlockOperands())
      use.set(mapping.lookupOrDefault(use.get()));
    for (unsigned i = 0; i != op.getNumResults(); ++i)
      mapping.map(op.getResult(i), copy->getResult(i));
    if (op.getNumRegions())
      copyRegions(op, *copy);
    return copy;
  }

  void copyBlocks(Region &source, Region &dest) {
    for (Block &block : source) {
      Block &copy = dest.emplaceBlock();
      mapping.map(&block, &copy);
      // The caller may have a replacement for an argument.
      for (BlockArgument arg : block.getArguments())
        if (!mapping.contains(arg))
          mapping.map(arg, copy.addArgument(arg.getType(), arg.getLoc()));
    }
    for (auto [block, copy] : llvm::zip(source, dest))
      for (Operation &op : block)
        copy.push_back(copyOp(op));
  }

private:
  void copyRegions(Operation &op, Operation &copy) {
    // A table for each isolated op stays small enough for the cache.
    std::optional<IRMapping> outer;
    if (!isKept && op.hasTrait<OpTrait::IsIsolatedFromAbove>())
      outer = std::exchange(mapping, {});
    size_t first = unmapped.size();
    for (auto [source, dest] : llvm::zip(op.getRegions(), copy.getRegions()))
      copyBlocks(source, dest);
    if (outer) {
      remapFrom(first);
      mapping = std::move(*outer);
    }
  }

  /// Keeps the uses that still have nothing mapped.
  void remapFrom(size_t first) {
    auto remap = [&](OpOperand *use) {
      Value value = mapping.lookupOrNull(use->get());
      if (value)
        use->set(value);
      return static_cast<bool>(value);
    };
    unmapped.erase(
        std::remove_if(unmapped.begin() + first, unmapped.end(), remap),
        unmapped.end());
  }

  IRMapping &mapping;
  bool isKept;
  SmallVector<Value> operands;
  SmallVector<OpOperand *> unmapped;
};

Operation *Operation::clone(IRMapping &mapping) {
  return detail::Cloner(mapping).copyOp(*this);
}

Operation *Operation::clone() {
  IRMapping mapping;
  return detail::Cloner(mapping, /*isKept=*/false).copyOp(*this);
}

void Region::cloneInto(Region *dest, IRMapping &mapping) {
  Region copy;
  detail::Cloner(mapping).copyBlocks(*this, copy);
  dest->splice(dest->end(), copy);
}

} // namespace tenon::thin
