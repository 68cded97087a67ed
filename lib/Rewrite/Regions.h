// What the generic passes need to know about regions.

#ifndef TENON_LIB_REWRITE_REGIONS_H
#define TENON_LIB_REWRITE_REGIONS_H

#include "tenon/IR/Interfaces.h"

#include "llvm/ADT/DenseSet.h"

namespace tenon::thin {

/// Whether the owners of regions with their own rule of visibility let each use
/// of `from` see `to` instead.
bool mayReplace(Value from, Value to);

/// Adds the ops of a region that use their own results, however indirectly, and
/// all ops that depend on those.
void collectOpsAfterCycles(Region &region, llvm::DenseSet<Operation *> &ops);

} // namespace tenon::thin

#endif // TENON_LIB_REWRITE_REGIONS_H
