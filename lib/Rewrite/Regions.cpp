#include "Regions.h"

namespace tenon::thin {

bool mayReplace(Value from, Value to) {
  Region *region = to.getParentRegion();
  if (region->has(RegionProperties::SSADominance))
    return true;
  auto owner = dyn_cast<RegionVisibilityInterface>(region->getParentOp());
  return !owner || llvm::all_of(from.getUsers(), [&](Operation *user) {
    return owner.isVisible(to, region->findAncestorOpInRegion(*user));
  });
}

void collectOpsAfterCycles(Region &region, llvm::DenseSet<Operation *> &ops) {
  // An op is cleared once the ops in the region that define its operands are.
  llvm::DenseMap<Operation *, unsigned> waiting;
  SmallVector<Operation *> cleared;
  for (Block &block : region)
    for (Operation &op : block) {
      unsigned count = llvm::count_if(op.getOperands(), [&](Value operand) {
        return operand.getDefiningOp() && operand.getParentRegion() == &region;
      });
      if (count)
        waiting[&op] = count;
      else if (op.getNumResults())
        cleared.push_back(&op);
    }
  while (!cleared.empty())
    for (Operation *user : cleared.pop_back_val()->getUsers())
      if (auto entry = waiting.find(user);
          entry != waiting.end() && --entry->second == 0) {
        waiting.erase(entry);
        cleared.push_back(user);
      }
  SmallVector<Operation *> tainted(llvm::make_first_range(waiting));
  while (!tainted.empty())
    if (Operation *op = tainted.pop_back_val(); ops.insert(op).second)
      llvm::append_range(tainted, op->getUsers());
}

} // namespace tenon::thin
