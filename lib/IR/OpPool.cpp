#include "OpPool.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tenon::thin::detail {

void OpPool::addSlab() {
  constexpr size_t pageBytes = 4096, largeBytes = 64 * pageBytes;
  size_t bytes = std::clamp<size_t>(llvm::bit_floor(slabs.getBytesAllocated()),
                                    2 * pageBytes, largeBytes);
  bool isLarge = bytes == largeBytes;
  low = static_cast<char *>(
      slabs.Allocate(bytes, isLarge ? pageBytes : alignof(Operation)));
  high = low + bytes;
#ifdef MADV_POPULATE_WRITE
  // One call costs half as much as a fault on each page.
  if (isLarge && slabs.getBytesAllocated() > 4 * largeBytes)
    madvise(low, bytes, MADV_POPULATE_WRITE);
#endif
}

} // namespace tenon::thin::detail
