// Constructs, copies, compares and destroys an op's `Properties`.

#include "Internal.h"

#include "tenon/Engine/TraitSet.h"

namespace tenon::TENON_HOST {

void addDefaultProperties(const OpSchema &schema, void *properties,
                          OperationName name) {
  for (const AttrSlot &slot : schema.layout.attrs)
    if (slot.kind->makeDefault && !slot.kind->isOptional &&
        !loadAttr(properties, slot))
      storeAttr(properties, slot, slot.kind->makeDefault(name.getContext()));
}

void initProperties(const OpSchema &schema, OperationName name,
                    void *properties, const void *source) {
  const PropertiesClass *cls = schema.layout.propertiesClass;
  if (!cls)
    return;
  if (cls->construct)
    cls->construct(properties, source);
  else if (source && cls->size == sizeof(Attribute)) // This saves a call.
    std::memcpy(properties, source, sizeof(Attribute));
  else if (source)
    std::memcpy(properties, source, cls->size);
  else
    std::memset(properties, 0, cls->size);
  populateProperties(schema, name, properties);
}

void populateProperties(const OpSchema &schema, OperationName name,
                        void *properties) {
  if (!schema.layout.propertiesClass)
    return;
  if (schema.callbacks.addDefaultProperties)
    schema.callbacks.addDefaultProperties(name, properties);
  else
    addDefaultProperties(schema, properties, name);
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

void destroyProperties(const OpSchema &schema, void *properties) {
  if (const PropertiesClass *cls = schema.layout.propertiesClass;
      cls && cls->destroy)
    cls->destroy(properties);
}

} // namespace tenon::TENON_HOST
