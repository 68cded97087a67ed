#include "tenon/IR/AttrPrefetcher.h"

#include "ContextImpl.h"
#include "tenon/Engine/Fields.h"
#include "tenon/IR/Walk.h"

namespace tenon::thin::detail {

static constexpr unsigned distance = 4;

AttrPrefetcher::AttrPrefetcher(Block &block) {
  if (block.empty() ||
      !block.front().getContext()->getImpl().allocator.outgrowsCache())
    return;
  ahead = &block.front();
  for (unsigned i = 0; ahead && i != distance; ++i)
    ahead = ahead->getNextNode();
}

static void prefetchAttrs(Operation *op) {
  const thinhost::OpSchema *schema = tableOf(op->getName()).schema;
  if (!schema || !schema->layout.propertiesClass)
    return;
  for (const thinhost::AttrSlot &slot : schema->layout.attrs)
    if (Attribute attr = loadAttr(thinhost::propertiesOf(op), slot)) {
      // The text of a name follows its storage, often in the next cache line.
      auto address = reinterpret_cast<uintptr_t>(attr.getImpl());
      __builtin_prefetch(reinterpret_cast<void *>(address));
      __builtin_prefetch(reinterpret_cast<void *>(address + 48));
    }
}

void AttrPrefetcher::advance() {
  prefetchAfter(ahead);
  prefetchAttrs(ahead);
  // The loop over a nested block starts too late for its first ops.
  if (ahead->getNumRegions() && !ahead->getRegion(0).empty()) {
    prefetchAfter(&ahead->getRegion(0).front());
    unsigned left = distance;
    for (Operation &nested : ahead->getRegion(0).front()) {
      prefetchAfter(&nested);
      prefetchAttrs(&nested);
      if (!--left)
        break;
    }
  }
  ahead = ahead->getNextNode();
}

} // namespace tenon::thin::detail
