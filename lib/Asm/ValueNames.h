// Gives values and blocks the names that they are printed with.

#ifndef TENON_LIB_ASM_VALUENAMES_H
#define TENON_LIB_ASM_VALUENAMES_H

#include "tenon/IR/Operation.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/StringSaver.h"

namespace tenon::thin::detail {

/// The names are the ones that MLIR chooses. Numbers are kept in the values
/// themselves, so only one `ValueNames` at a time can serve an op.
class ValueNames {
public:
  ValueNames(Operation *root, bool isGeneric);

  /// Prints `%name`, with `#number` if the name stands for several results.
  void printUse(raw_ostream &os, Value value) const;
  /// Prints the names of all results, such as `%a, %b:2`.
  void printResults(raw_ostream &os, Operation *op) const;

private:
  /// What goes on counting into nested regions.
  struct Counters {
    unsigned value = 0, argument = 0, conflict = 0;
  };

  void nameRegions(Operation *root);
  /// Calls `onRegions` with each op in it that has regions.
  void nameRegion(Region &region, function_ref<void(Operation &)> onRegions);
  void nameResults(Operation *op);
  void setName(Value value, StringRef wanted);
  void printName(raw_ostream &os, Value value) const;

  bool isGeneric;
  Counters next;
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver{allocator};
  std::vector<StringRef> names;
  /// The names that the region being named can see, also in order.
  llvm::DenseSet<StringRef> taken;
  std::vector<StringRef> takenInOrder;
};

} // namespace tenon::thin::detail

#endif // TENON_LIB_ASM_VALUENAMES_H
