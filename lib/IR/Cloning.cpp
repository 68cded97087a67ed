// Copies ops and regions.

#include "tenon/IR/Builders.h"

namespace tenon::thin {

/// A use can come before its definition. Those that nothing is mapped for at
/// first are looked up again once all is copied.
class detail::Cloner {
public:
  explicit Cloner(IRMapping &mapping) : mapping(mapping) {}
  Cloner(const Cloner &) = delete;
  ~Cloner() {
    for (OpOperand *use : unmapped)
      if (Value value = mapping.lookupOrNull(use->get()))
        use->set(value);
  }

  Operation *copyOp(Operation &op) {
    operands.clear();
    for (Value operand : op.getOperands())
      operands.push_back(mapping.lookupOrDefault(operand));
    Operation *copy = op.cloneWith(operands);
    for (auto [use, original] :
         llvm::zip(copy->getOpOperands(), op.getOperands()))
      if (use.get() == original)
        unmapped.push_back(&use);
    for (BlockOperand &use : copy->getBlockOperands())
      use.set(mapping.lookupOrDefault(use.get()));
    mapping.map(op.getResults(), copy->getResults());
    for (auto [source, dest] : llvm::zip(op.getRegions(), copy->getRegions()))
      copyBlocks(source, dest);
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
  IRMapping &mapping;
  SmallVector<Value> operands;
  SmallVector<OpOperand *> unmapped;
};

Operation *Operation::cloneWith(ValueRange values) {
  return allocate(loc, name, attrs, getResultTypes(), values, getSuccessors(),
                  numRegions, afterOp());
}

Operation *Operation::clone(IRMapping &mapping) {
  return detail::Cloner(mapping).copyOp(*this);
}

Operation *Operation::clone() {
  IRMapping mapping;
  return clone(mapping);
}

void Region::cloneInto(Region *dest, IRMapping &mapping) {
  Region copy;
  detail::Cloner(mapping).copyBlocks(*this, copy);
  dest->splice(dest->end(), copy);
}

} // namespace tenon::thin
