// Values, operands and ranges of them.

#include "tenon/IR/MutableOperands.h"

namespace tenon::thin {

Location Value::getLoc() const {
  return impl->isArgument ? BlockArgument(impl).getLoc()
                          : getDefiningOp()->getLoc();
}

Region *Value::getParentRegion() const {
  Block *block = getParentBlock();
  return block ? block->getParent() : nullptr;
}

void Value::replaceAllUsesWith(Value other) const {
  while (other != *this && impl->firstUse)
    impl->firstUse->set(other);
}

void Value::replaceUsesWithIf(
    Value other, function_ref<bool(OpOperand &)> shouldReplace) const {
  for (OpOperand &use : llvm::make_early_inc_range(getUses()))
    if (shouldReplace(use))
      use.set(other);
}

void Value::replaceAllUsesExcept(Value other, Operation *kept) const {
  replaceUsesWithIf(other,
                    [&](OpOperand &use) { return use.getOwner() != kept; });
}

unsigned BlockOperand::getOperandNumber() const {
  return this - getOwner()->getBlockOperands().data();
}

OperandRangeRange OperandRange::split(ArrayRef<int32_t> sizes) const {
  OperandRangeRange groups;
  size_t start = 0;
  for (int32_t size : sizes)
    groups.push_back(slice(std::exchange(start, start + size), size));
  return groups;
}

void MutableOperandRange::replace(unsigned index, unsigned count,
                                  ValueRange values) {
  int32_t growth = static_cast<int32_t>(values.size() - count);
  owner->setOperands(start + index, count, values);
  length += growth;
  // Another range may have changed the sizes since this one was made.
  for (auto &[entry, attr] : segments) {
    SmallVector<int32_t> sizes(
        cast<DenseI32ArrayAttr>(*owner->getInherentAttr(attr.getName()))
            .asArrayRef());
    sizes[entry] += growth;
    owner->setInherentAttr(attr.getName(),
                           DenseI32ArrayAttr::get(owner->getContext(), sizes));
  }
}

MutableOperandRangeRange
MutableOperandRange::split(NamedAttribute sizes) const {
  MutableOperandRangeRange groups;
  unsigned next = start;
  for (auto [index, size] : llvm::enumerate(
           cast<DenseI32ArrayAttr>(sizes.getValue()).asArrayRef())) {
    groups.emplace_back(owner, std::exchange(next, next + size), size,
                        segments);
    groups.back().segments.emplace_back(index, sizes);
  }
  return groups;
}

} // namespace tenon::thin
