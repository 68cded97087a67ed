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
