// Hashes for the hottest tables.

#ifndef TENON_HASHING_H
#define TENON_HASHING_H

#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringRef.h"

namespace tenon {

/// Two to the 64th over the golden ratio.
inline constexpr uint64_t hashFactor = 0x9e3779b97f4a7c15;

inline uint8_t hashToByte(const void *pointer) {
  return reinterpret_cast<uintptr_t>(pointer) * hashFactor >> 56;
}

/// Hashes a few words with far less work than `llvm::hash_combine`.
class WordHash {
public:
  WordHash &add(uint64_t word) {
    state = mix(state ^ word) + 1;
    return *this;
  }
  WordHash &add(const void *pointer) {
    return add(reinterpret_cast<uintptr_t>(pointer));
  }

  /// One more round brings the last word's top bits down.
  llvm::hash_code get() const { return mix(state); }

private:
  static uint64_t mix(uint64_t word) {
    word *= hashFactor;
    return word ^ word >> 32;
  }

  uint64_t state = 0;
};

/// Names that differ only in their last character get buckets next to each
/// other, so that a run of numbered names stays in the cache.
inline unsigned hashName(llvm::StringRef name) {
  return name.empty() ? 0 : hash_value(name.drop_back()) + name.bytes_end()[-1];
}

} // namespace tenon

#endif // TENON_HASHING_H
