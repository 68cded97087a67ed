// Enters models in MLIR's `InterfaceMap`. Its public way is a template that
// each op class would have to compile, and that allocates a copy for each.

#include "PreparedOp.h"

#include "llvm/Support/MemAlloc.h"

namespace tenon::mlirhost {
namespace {

/// Sorted by the address of the ID. The map frees each model.
using Entries = SmallVector<std::pair<TypeID, void *>>;
Entries &entriesOf(InterfaceMap &map);

/// An explicit instantiation may name a private member. This one stops
/// compiling if the member changes its name or type.
template <Entries InterfaceMap::*Member>
struct EntryAccess {
  friend Entries &entriesOf(InterfaceMap &map) { return map.*Member; }
};
template struct EntryAccess<&InterfaceMap::interfaces>;

} // namespace

void *placeModel(InterfaceMap &map, const ModelInfo &model) {
  Entries &entries = entriesOf(map);
  TypeID id = model.getInterfaceId();
  auto *place = llvm::find_if(entries, [&](const auto &entry) {
    return entry.first.getAsOpaquePointer() >= id.getAsOpaquePointer();
  });
  if (place != entries.end() && place->first == id)
    return nullptr;
  void *memory = model.constant ? nullptr : llvm::safe_malloc(model.size);
  // For so few entries, this is quicker than `insert`.
  std::pair moved(id, memory ? memory : const_cast<void *>(model.constant));
  for (; place != entries.end(); ++place)
    std::swap(moved, *place);
  entries.push_back(moved);
  return memory;
}

void withdrawModels(InterfaceMap &map, const OpSchema &schema) {
  for (auto &entry : entriesOf(map))
    for (const TraitInfo *trait : schema.sharedModels)
      if (entry.second == trait->model.constant)
        entry.second = nullptr;
}

} // namespace tenon::mlirhost
