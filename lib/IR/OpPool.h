// The memory of a context's ops.

#ifndef TENON_LIB_IR_OPPOOL_H
#define TENON_LIB_IR_OPPOOL_H

#include "tenon/IR/Operation.h"

#include "llvm/Support/Recycler.h"

namespace tenon::thin::detail {

/// Fills each slab with the first parts of ops from its start, and with their
/// values from its end. What an erased op had goes to the next one of its size.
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
  ~OpPool() { unusedExtras.clear(slabs); }

  /// `values` comes after `op`.
  Parts allocate(Size size) {
    static_assert(sizeof(ValueImpl) == sizeof(OpOperand));
    size_t valueBytes = sizeof(Anchor) + size.numValues * sizeof(OpOperand);
    if (!isPooled(size)) {
      auto *op =
          static_cast<char *>(llvm::safe_malloc(size.opBytes + valueBytes));
      return {op, op + size.opBytes};
    }
    if (Unused *&list = unusedOf(size)) {
      Unused *first = std::exchange(list, list->next);
      return {reinterpret_cast<char *>(first), first->values};
    }
    if (size_t(high - low) < size.opBytes + valueBytes)
      addSlab();
    return {std::exchange(low, low + size.opBytes), high -= valueBytes};
  }

  void deallocate(Parts parts, Size size) {
    if (!isPooled(size))
      return std::free(parts.op);
    Unused *&list = unusedOf(size);
    list = new (parts.op) Unused{list, parts.values};
  }

  OpExtras *allocateExtras() { return unusedExtras.Allocate(slabs); }
  void deallocate(OpExtras *extras) { unusedExtras.Deallocate(slabs, extras); }

private:
  struct Unused {
    Unused *next;
    char *values;
  };
  static constexpr size_t opWordLimit = 24, valueLimit = 12;

  /// AddressSanitizer sees a use of an erased op only in memory from `malloc`.
  static bool isPooled(Size size) {
    return !LLVM_ADDRESS_SANITIZER_BUILD && size.numValues < valueLimit &&
           size.opBytes < opWordLimit * sizeof(void *);
  }
  Unused *&unusedOf(Size size) {
    return unused[size.opBytes / sizeof(void *)][size.numValues];
  }
  void addSlab();

  /// What is left of the last slab.
  char *low = nullptr, *high = nullptr;
  Unused *unused[opWordLimit][valueLimit] = {};
  llvm::Recycler<OpExtras> unusedExtras;
  llvm::BumpPtrAllocator slabs;
};

} // namespace tenon::thin::detail

#endif // TENON_LIB_IR_OPPOOL_H
