#include "tenon/Engine/Fields.h"

#include "tenon/Engine/Build.h"

namespace tenon::TENON_HOST {

static std::unique_ptr<void *[]> zeroedFields(unsigned size) {
  return std::make_unique<void *[]>(llvm::divideCeil(size, sizeof(void *)));
}

void Fields::unpack(const OpLayout &layout, DictionaryAttr attrs) {
  unpacked = zeroedFields(layout.propertiesClass ? layout.propertiesClass->size
                                                 : layout.unpackedSize);
  void *target = unpacked.get();
  fields = target;
  if (!attrs)
    return;
  for (const AttrSlot &slot : layout.attrs) {
    // An attribute of the wrong class is kept for the verifier to report.
    Attribute attr = attrs.get(slot.name);
    if (!storeAttr(target, slot, attr))
      *static_cast<Attribute *>(fieldAt(target, slot.offset)) = attr;
  }
  forEachSizedList(layout, [&](const ValueList &list, StringRef name) {
    auto sizes = attrs.getAs<DenseI32ArrayAttr>(name);
    if (sizes && sizes.asArrayRef().size() == list.groups.size())
      llvm::copy(sizes.asArrayRef(), sizesOf(target, list).begin());
  });
}

void *NewFields::allocate() {
  if (layout.propertiesClass && state.getRawProperties())
    return fields = state.getRawProperties().as<void *>();
  if (layout.propertiesClass)
    return fields = layout.propertiesClass->addTo(state);
  unpacked = zeroedFields(layout.unpackedSize);
  return fields = unpacked.get();
}

void NewFields::pack() {
  for (const AttrSlot &slot : layout.attrs)
    if (Attribute attr = loadAttr(fields, slot))
      state.attributes.set(slot.name, attr);
  forEachSizedList(layout, [&](const ValueList &list, StringRef name) {
    if (!state.attributes.get(name))
      state.addAttribute(name, DenseI32ArrayAttr::get(state.getContext(),
                                                      sizesOf(fields, list)));
  });
}

void *addProperties(const OpSchema &schema, OperationState &state) {
  return schema.layout.propertiesClass->addTo(state);
}

TypeID plainPropertiesId() { return TypeID::get<NewFields>(); }

} // namespace tenon::TENON_HOST
