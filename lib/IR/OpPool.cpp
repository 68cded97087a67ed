#include "OpPool.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tenon::thin::detail {

OpPool::~OpPool() {
  unusedExtras.clear(memory);
  constexpr size_t maxSpareSlabs = 32;
  if (store && store->slabs.size() <= maxSpareSlabs)
    delete spareStore.exchange(store.release());
}

void OpPool::reserveSlabs() {
  if (!store) {
    store.reset(spareStore.exchange(nullptr));
    if (store) {
      emptySlabs = store->slabs;
      return;
    }
    store = std::make_unique<Store>();
  }
  size_t count = std::clamp<size_t>(store->slabs.size() / 4, 1, 4);
  auto *first =
      static_cast<char *>(store->memory.Allocate(count * slabBytes, slabBytes));
#ifdef MADV_POPULATE_WRITE
  // One call costs half as much as a fault on each page.
  if (count > 1)
    madvise(first, count * slabBytes, MADV_POPULATE_WRITE);
#endif
  while (count--)
    emptySlabs.push_back(store->slabs.emplace_back(first + count * slabBytes));
}

void OpPool::addSlab() {
  if (current) {
    current->end = low;
    release(*current);
  }
  if (emptySlabs.empty())
    reserveSlabs();
  char *start = emptySlabs.pop_back_val();
  current = new (start) Slab;
  low = start + sizeof(Slab);
  high = start + slabBytes;
}

void OpPool::recycle(Slab &slab) {
  auto *start = reinterpret_cast<char *>(&slab);
  for (char *next = start + sizeof(Slab); next != slab.end;) {
    const Unused *erased = std::launder(reinterpret_cast<Unused *>(next));
    erased->unlink();
    next += erased->opBytes;
  }
  emptySlabs.push_back(start);
}

} // namespace tenon::thin::detail
