// The tables of a context.

#ifndef TENON_LIB_IR_CONTEXTIMPL_H
#define TENON_LIB_IR_CONTEXTIMPL_H

#include "LocationPacker.h"
#include "OpPool.h"
#include "tenon/Engine/TraitSet.h"
#include "tenon/Hashing.h"
#include "tenon/IR/Builders.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace tenon::thin::detail {

struct StorageEntry {
  unsigned hash;
  Storage *storage;
};

struct StorageEntryInfo {
  using Info = llvm::DenseMapInfo<Storage *>;

  static StorageEntry getEmptyKey() { return {0, Info::getEmptyKey()}; }
  static StorageEntry getTombstoneKey() { return {0, Info::getTombstoneKey()}; }
  static unsigned getHashValue(const StorageEntry &entry) { return entry.hash; }
  static unsigned getHashValue(const StorageRequest &request) {
    return request.hash;
  }
  static bool isEqual(const StorageEntry &lhs, const StorageEntry &rhs) {
    return lhs.storage == rhs.storage;
  }
  static bool isEqual(const StorageRequest &request,
                      const StorageEntry &entry) {
    return entry.hash == request.hash && entry.storage != Info::getEmptyKey() &&
           entry.storage != Info::getTombstoneKey() &&
           request.matches(entry.storage);
  }
};

struct UniquedTable : UniquedKind {
  llvm::DenseSet<StorageEntry, StorageEntryInfo> instances;
  Storage singleton;
};

/// How many parts of one sort an op has.
struct PartCount {
  unsigned fixed = 0;
  bool varies = false;
};

struct OpTable : OpKind {
  thinhost::TraitSet checks;
  thinhost::PropertiesMaker properties;
  PartCount operands, results, regionCount, successors;
};

inline OpTable &tableOf(OperationName name) {
  return *static_cast<OpTable *>(name.getImpl());
}

struct ContextImpl {
  ~ContextImpl();

  OpPool opPool;
  LocationPacker locations;
  StorageAllocator allocator;
  std::vector<std::pair<Storage *, void (*)(Storage *)>> toDestroy;
  /// Indexed by `TypeID`.
  std::vector<std::unique_ptr<UniquedTable>> uniqued;
  std::vector<OpTable *> registeredOps;
  llvm::StringMap<OpTable> ops;
  llvm::StringMap<std::unique_ptr<Dialect>> dialects;
  ScopedDiagnosticHandler::Handler handler;

  // Caches of what nearly every op needs.
  IntegerType signlessIntegers[65];
  DictionaryAttr emptyDictionary;
};

/// Stands for the class of locations, which has none of its own.
struct LocationKind;

/// The data of a builtin type, attribute or location.
template <typename... Ts>
struct Fields : Storage {
  using KeyTy = std::tuple<Ts...>;

  template <typename T>
  static const Storage *get(Context *context, Ts... values) {
    return getUniqued<Fields>(context, TypeID::get<T>(), values...);
  }
  template <size_t Index>
  static auto read(const Storage *storage) {
    return std::get<Index>(static_cast<const Fields *>(storage)->key);
  }

  bool operator==(const KeyTy &other) const { return key == other; }
  static llvm::hash_code hashKey(const KeyTy &key) {
    WordHash hash;
    std::apply([&](const Ts &...values) { (addTo(hash, values), ...); }, key);
    return hash.get();
  }
  static Fields *construct(StorageAllocator &allocator, const KeyTy &key) {
    return new (allocator.allocate<Fields>()) Fields(copyOf(allocator, key));
  }
  static Fields copyOf(StorageAllocator &allocator, const KeyTy &key) {
    auto ownAll = [&](const Ts &...values) {
      return KeyTy(own(allocator, values)...);
    };
    return {{}, std::apply(ownAll, key)};
  }

  KeyTy key;

private:
  template <typename T>
  static void addTo(WordHash &hash, const T &value) {
    if constexpr (std::is_scalar_v<T>)
      hash.add(static_cast<uint64_t>(value));
    else
      hash.add(hash_value(value));
  }
  static void addTo(WordHash &hash, ArrayRef<uint64_t> words) {
    for (uint64_t word : words)
      hash.add(word);
  }

  template <typename T>
  static T own(StorageAllocator &, const T &value) {
    return value;
  }
  template <typename T>
  static ArrayRef<T> own(StorageAllocator &allocator,
                         const ArrayRef<T> &values) {
    // The bytes of a dense array are read as wider elements.
    auto *copy = static_cast<T *>(
        allocator.allocate(values.size() * sizeof(T), alignof(uint64_t)));
    return ArrayRef<T>(
        copy, std::uninitialized_copy(values.begin(), values.end(), copy));
  }
  static StringRef own(StorageAllocator &allocator, const StringRef &text) {
    return allocator.copyInto(text);
  }
};

} // namespace tenon::thin::detail

#endif // TENON_LIB_IR_CONTEXTIMPL_H
