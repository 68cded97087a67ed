// Constructs, copies, compares and destroys an op's `Properties`.

#include "Internal.h"

#include "tenon/Engine/Classes.h"
#include "tenon/Engine/TraitSet.h"

#include "llvm/ADT/ScopeExit.h"

namespace tenon::TENON_HOST {

// A reader fills one `OperationState` after another, so a single spare block
// saves it nearly all allocations.
static constexpr size_t blockSize = 128;
static thread_local void *spareBlock = nullptr;

void *detail::PlainBytes::operator new(size_t size) {
  if (size <= blockSize && spareBlock)
    return std::exchange(spareBlock, nullptr);
  return ::operator new(std::max(size, blockSize));
}

void detail::PlainBytes::operator delete(void *block, size_t size) {
  static thread_local llvm::scope_exit atThreadExit(
      [] { ::operator delete(std::exchange(spareBlock, nullptr)); });
  if (size <= blockSize && !spareBlock)
    spareBlock = block;
  else
    ::operator delete(block);
}

template <typename Fn>
static void fillDefaults(const OpLayout &layout, void *properties,
                         Fn defaultOf) {
  for (const AttrSlot &slot : layout.attrs)
    if (!loadAttr(properties, slot) && slot.kind->getsDefault())
      storeAttr(properties, slot, defaultOf(slot));
}

void addDefaultProperties(const OpSchema &schema, void *properties,
                          OperationName name) {
  fillDefaults(schema.layout, properties, [&](const AttrSlot &slot) {
    return slot.kind->makeDefault(name.getContext());
  });
}

PropertiesMaker::PropertiesMaker(const OpSchema &schema)
    : schema(&schema), cls(schema.layout.propertiesClass) {
  const OpLayout &layout = schema.layout;
  if (cls && llvm::any_of(layout.attrs, [](const AttrSlot &slot) {
        return slot.kind->getsDefault();
      }))
    known = std::make_unique<std::atomic<const void *>[]>(layout.attrs.size());
  hasDefaults = known || (cls && schema.callbacks.addDefaultProperties);
}

void PropertiesMaker::addDefaults(OperationName name, void *properties) const {
  const OpLayout &layout = schema->layout;
  if (!hasDefaults)
    return;
  if (schema->callbacks.addDefaultProperties)
    return schema->callbacks.addDefaultProperties(name, properties);
  fillDefaults(layout, properties, [&](const AttrSlot &slot) {
    std::atomic<const void *> &entry = known[&slot - layout.attrs.data()];
    if (const void *made = entry.load())
      return Attribute::getFromOpaquePointer(made);
    Attribute attr = slot.kind->makeDefault(name.getContext());
    if (slot.kind->hasFixedDefault)
      entry = attr.getAsOpaquePointer();
    return attr;
  });
}

void copyProperties(const OpSchema &schema, void *properties,
                    const void *source) {
  const PropertiesClass *cls = schema.layout.propertiesClass;
  if (cls && cls->assign)
    cls->assign(properties, source);
  else if (cls)
    std::memmove(properties, source, cls->size);
}

bool equalProperties(const OpSchema &schema, const void *lhs, const void *rhs) {
  const OpLayout &layout = schema.layout;
  if (!layout.propertiesClass)
    return true;
  if (layout.propertiesClass->equal)
    return layout.propertiesClass->equal(lhs, rhs);
  bool equal = llvm::all_of(layout.attrs, [&](const AttrSlot &slot) {
    return loadAttr(lhs, slot) == loadAttr(rhs, slot);
  });
  forEachSizedList(layout, [&](const ValueList &list, StringRef) {
    equal &= sizesOf(lhs, list) == sizesOf(rhs, list);
  });
  return equal;
}

} // namespace tenon::TENON_HOST
