// Fits nearly every location into one word.

#ifndef TENON_LIB_IR_LOCATIONPACKER_H
#define TENON_LIB_IR_LOCATIONPACKER_H

#include "tenon/IR/Location.h"

#include "llvm/ADT/DenseMap.h"

namespace tenon::thin::detail {

/// A location without a line and a column is the address of its source. Any
/// other holds, from the top, its line, its column and the number of its file.
/// The lowest bit is always clear.
class LocationPacker {
public:
  /// Gives zero if a number is too large.
  uintptr_t pack(Location loc) {
    if (!loc.line && !loc.column)
      return reinterpret_cast<uintptr_t>(loc.source);
    if (files.empty() || files[lastFile] != loc.source)
      lastFile = numberOf(loc.source);
    if (loc.line >> lineBits || loc.column >> columnBits ||
        lastFile >> fileBits)
      return 0;
    uintptr_t position = uintptr_t(loc.line) << columnBits | loc.column;
    return (position << fileBits | lastFile) << tagBits | inFile;
  }

  Location unpack(uintptr_t word) const {
    if (!(word & inFile))
      return reinterpret_cast<const Storage *>(word);
    auto take = [&](unsigned bits) {
      return std::exchange(word, word >> bits) & ((1U << bits) - 1);
    };
    take(tagBits);
    const Storage *file = files[take(fileBits)];
    unsigned column = take(columnBits);
    return Location(file, word, column);
  }

private:
  static constexpr unsigned lineBits = 28, columnBits = 18, fileBits = 16,
                            tagBits = 2, inFile = 2;
  static_assert(lineBits + columnBits + fileBits + tagBits ==
                sizeof(uintptr_t) * CHAR_BIT);

  [[gnu::noinline]] unsigned numberOf(const Storage *file) {
    auto [entry, isNew] = numbers.try_emplace(file, files.size());
    if (isNew)
      files.push_back(file);
    return entry->second;
  }

  std::vector<const Storage *> files;
  llvm::DenseMap<const Storage *, unsigned> numbers;
  unsigned lastFile = 0;
};

} // namespace tenon::thin::detail

#endif // TENON_LIB_IR_LOCATIONPACKER_H
