// The memory of a context's ops.

#ifndef TENON_LIB_IR_OPPOOL_H
#define TENON_LIB_IR_OPPOOL_H

#include "tenon/IR/Operation.h"

#include "llvm/Support/Recycler.h"

#include <atomic>

namespace tenon::thin::detail {

/// Fills each slab with the first parts of ops from its start, and with their
/// values from its end. What an erased op had goes to the next one of its size,
/// and a slab whose ops are all erased starts anew.
class OpPool {
public:
  struct Size {
    size_t opBytes;
    /// Results and operands.
    size_t numValues;
  };
  struct Parts {
    char *op, *values;
  };

  OpPool() = default;
  OpPool(const OpPool &) = delete;
  ~OpPool();

  /// `values` comes after `op`.
  Parts allocate(Size size) {
    static_assert(sizeof(ValueImpl) == sizeof(OpOperand));
    size_t valueBytes = sizeof(Anchor) + size.numValues * sizeof(OpOperand);
    if (!isPooled(size)) {
      auto *op =
          static_cast<char *>(llvm::safe_malloc(size.opBytes + valueBytes));
      return {op, op + size.opBytes};
    }
    Parts parts;
    if (Unused *first = unusedOf(size)) {
      first->unlink();
      parts = {reinterpret_cast<char *>(first), first->values};
    } else {
      if (size_t(high - low) < size.opBytes + valueBytes)
        addSlab();
      parts = {std::exchange(low, low + size.opBytes), high -= valueBytes};
    }
    ++slabOf(parts.op).numUsers;
    return parts;
  }

  void deallocate(Parts parts, Size size) {
    if (!isPooled(size))
      return std::free(parts.op);
    new (parts.op) Unused(unusedOf(size), parts.values, size.opBytes);
    release(slabOf(parts.op));
  }

  OpExtras *allocateExtras() { return unusedExtras.Allocate(memory); }
  void deallocate(OpExtras *extras) { unusedExtras.Deallocate(memory, extras); }

private:
  /// What an erased op becomes.
  struct Unused {
    Unused(Unused *&list, char *values, size_t opBytes)
        : next(std::exchange(list, this)), previous(&list), values(values),
          opBytes(opBytes) {
      if (next)
        next->previous = &next;
    }
    void unlink() const {
      *previous = next;
      if (next)
        next->previous = previous;
    }

    Unused *next, **previous;
    char *values;
    size_t opBytes;
  };
  /// The start of a slab, which is aligned to its size.
  struct Slab {
    /// Its ops, and the pool while that fills it.
    size_t numUsers = 1;
    /// Where the first parts of ops end, once it is full.
    char *end = nullptr;
  };
  /// All slabs of a pool.
  struct Store {
    llvm::BumpPtrAllocator memory;
    SmallVector<char *, 0> slabs;
  };
  static constexpr size_t slabBytes = 128 << 10;
  static constexpr size_t opWordLimit = 24, valueLimit = 12;

  /// AddressSanitizer sees a use of an erased op only in memory from `malloc`.
  static bool isPooled(Size size) {
    return !LLVM_ADDRESS_SANITIZER_BUILD && size.numValues < valueLimit &&
           size.opBytes < opWordLimit * sizeof(void *);
  }
  Unused *&unusedOf(Size size) {
    return unused[size.opBytes / sizeof(void *)][size.numValues];
  }
  static Slab &slabOf(char *op) {
    return *reinterpret_cast<Slab *>(op - reinterpret_cast<uintptr_t>(op) %
                                              slabBytes);
  }
  void release(Slab &slab) {
    if (--slab.numUsers == 0)
      recycle(slab);
  }
  void recycle(Slab &slab);
  void reserveSlabs();
  void addSlab();

  /// The slab that is being filled, and what is left of it.
  Slab *current = nullptr;
  char *low = nullptr, *high = nullptr;
  Unused *unused[opWordLimit][valueLimit] = {};
  SmallVector<char *, 0> emptySlabs;
  std::unique_ptr<Store> store;
  /// A small store that outlived its pool. A program that makes one context
  /// after another would otherwise wait for the system to map it each time.
  static inline std::atomic<Store *> spareStore = nullptr;
  llvm::Recycler<OpExtras> unusedExtras;
  llvm::BumpPtrAllocator memory;
};

} // namespace tenon::thin::detail

#endif // TENON_LIB_IR_OPPOOL_H
