// Converts between an op's `Properties` and attributes.

#include "Internal.h"

#include "tenon/Engine/Format.h"
#include "tenon/Hashing.h"

namespace tenon::TENON_HOST {

/// Older IR spells the names of segment sizes in snake case.
static StringRef snakeCaseOf(StringRef sizesName) {
  return sizesName == operandSizesName ? "operand_segment_sizes"
                                       : "result_segment_sizes";
}

static const ValueList *findSizedList(const OpLayout &layout, StringRef name) {
  const ValueList *found = nullptr;
  forEachSizedList(layout, [&](const ValueList &list, StringRef sizesName) {
    if (name == sizesName || name == snakeCaseOf(sizesName))
      found = &list;
  });
  return found;
}

static const AttrSlot *findSlot(const OpLayout &layout, StringRef name) {
  for (const AttrSlot &slot : layout.attrs)
    if (slot.name == name)
      return &slot;
  return nullptr;
}

ArrayRef<StringRef> attributeNames(const OpSchema &schema) {
  return schema.layout.attrNames;
}

//===----------------------------------------------------------------------===//
// From attributes
//===----------------------------------------------------------------------===//

static LogicalResult convertAttr(void *properties, const AttrSlot &slot,
                                 Attribute attr, EmitErrorFn emitError) {
  if (!attr || storeAttr(properties, slot, attr))
    return success();
  return emitError() << "Invalid attribute `" << slot.name
                     << "` in property conversion: " << attr;
}

static LogicalResult convertProperty(void *properties, const PropertySlot &slot,
                                     Attribute attr, EmitErrorFn emitError) {
  void *field = fieldAt(properties, slot.offset);
  if (attr)
    return slot.kind->fromAttr(field, attr, emitError);
  if (slot.kind->setDefault)
    slot.kind->setDefault(field);
  return success();
}

static LogicalResult copySizes(llvm::MutableArrayRef<int32_t> field,
                               Attribute attr, EmitErrorFn emitError) {
  auto sizes = llvm::dyn_cast<DenseI32ArrayAttr>(attr);
  if (!sizes)
    return emitError() << "expected DenseI32ArrayAttr for key `value`";
  if (sizes.asArrayRef().size() != field.size())
    return emitError() << "size mismatch in attribute conversion: "
                       << sizes.asArrayRef().size() << " vs " << field.size();
  llvm::copy(sizes.asArrayRef(), field.begin());
  return success();
}

static LogicalResult convertSizes(const OpLayout &layout, void *properties,
                                  DictionaryAttr dict, EmitErrorFn emitError) {
  bool ok = true;
  forEachSizedList(layout, [&](const ValueList &list, StringRef name) {
    Attribute attr = dict.get(name);
    if (!attr)
      attr = dict.get(snakeCaseOf(name));
    if (ok && attr)
      ok = succeeded(copySizes(sizesOf(properties, list), attr, emitError));
  });
  return success(ok);
}

static DictionaryAttr expectDictionary(Attribute attr, EmitErrorFn emitError) {
  auto dict = llvm::dyn_cast<DictionaryAttr>(attr);
  if (!dict)
    emitError() << "expected DictionaryAttr to set properties";
  return dict;
}

LogicalResult propertiesFromAttr(const OpSchema &schema, void *properties,
                                 Attribute attr, EmitErrorFn emitError) {
  DictionaryAttr dict = expectDictionary(attr, emitError);
  if (!dict)
    return failure();
  const OpLayout &layout = schema.layout;
  for (const AttrSlot &slot : layout.attrs)
    if (failed(convertAttr(properties, slot, dict.get(slot.name), emitError)))
      return failure();
  for (const PropertySlot &slot : layout.properties)
    if (failed(
            convertProperty(properties, slot, dict.get(slot.name), emitError)))
      return failure();
  return convertSizes(layout, properties, dict, emitError);
}

LogicalResult propertiesFromParsedAttr(const OpSchema &schema, void *properties,
                                       Attribute attr, EmitErrorFn emitError) {
  DictionaryAttr dict = expectDictionary(attr, emitError);
  if (!dict)
    return failure();
  const OpLayout &layout = schema.layout;
  SmallVector<StringRef> known;
  forEachSizedList(layout, [&](const ValueList &list, StringRef name) {
    if (!schema.format || !derivesSizes(schema, list))
      known.push_back(name);
  });
  auto isWritten = [&](unsigned field) {
    return schema.format && schema.format->fieldUse[field] == 'w';
  };
  auto take = [&](StringRef name, bool isRequired, Attribute &value) {
    known.push_back(name);
    value = dict.get(name);
    if (!value && isRequired)
      emitError() << "expected key entry for " << name
                  << " in DictionaryAttr to set Properties.";
    return value || !isRequired;
  };

  Attribute value;
  for (auto [index, slot] : llvm::enumerate(layout.properties))
    if (!isWritten(layout.attrs.size() + index) &&
        (!take(slot.name, !slot.kind->setDefault, value) ||
         failed(convertProperty(properties, slot, value, emitError))))
      return failure();
  for (const AttrSlot &place : layout.attrs) {
    const AttrSlot &slot = layout.attrs[place.declared];
    if (!isWritten(place.declared) &&
        (!take(slot.name, slot.kind->isRequired(), value) ||
         failed(convertAttr(properties, slot, value, emitError))))
      return failure();
  }
  for (NamedAttribute entry : dict)
    if (!llvm::is_contained(known, entry.getName().getValue()))
      return emitError() << "unknown key '" << entry.getName()
                         << "' when parsing properties dictionary";
  return convertSizes(layout, properties, dict, emitError);
}

static void storeOrClear(void *properties, const AttrSlot &slot,
                         Attribute attr) {
  if (!storeAttr(properties, slot, attr))
    std::memset(fieldAt(properties, slot.offset), 0, slot.kind->storage->size);
}

void setAttrValue(const OpSchema &schema, Operation *op, unsigned slot,
                  const void *value) {
  const AttrSlot &field = schema.layout.attrs[slot];
  Attribute attr =
      value ? field.kind->fromValue(op->getContext(), value) : Attribute();
  if (schema.layout.propertiesClass)
    storeOrClear(propertiesOf(op), field, attr);
  else if (attr)
    op->setDiscardableAttr(attributeName(op->getName(), field.nameIndex), attr);
  else
    op->removeDiscardableAttr(attributeName(op->getName(), field.nameIndex));
}

void loadDefault(const OpSchema &schema, unsigned slot, Context *context,
                 void *field) {
  const AttrKind &kind = *schema.layout.attrs[slot].kind;
  if (Attribute attr = kind.makeDefault(context))
    kind.storage->assign(field, attr);
}

void setInherentAttr(const OpSchema &schema, void *properties, StringRef name,
                     Attribute value) {
  if (const AttrSlot *slot = findSlot(schema.layout, name))
    return storeOrClear(properties, *slot, value);
  const ValueList *list = findSizedList(schema.layout, name);
  auto sizes = llvm::dyn_cast_if_present<DenseI32ArrayAttr>(value);
  if (list && sizes && sizes.asArrayRef().size() == list->groups.size())
    llvm::copy(sizes.asArrayRef(), sizesOf(properties, *list).begin());
}

void addDefaultAttrs(const OpSchema &schema, NamedAttrList &attrs,
                     OperationName name) {
  for (const AttrSlot &slot : schema.layout.attrs)
    if (slot.kind->getsDefault() && !attrs.get(slot.name))
      if (Attribute attr = slot.kind->makeDefault(name.getContext()))
        attrs.append(slot.name, attr);
}

//===----------------------------------------------------------------------===//
// To attributes
//===----------------------------------------------------------------------===//

std::optional<Attribute> getInherentAttr(const OpSchema &schema,
                                         const void *properties,
                                         Context *context, StringRef name) {
  if (const AttrSlot *slot = findSlot(schema.layout, name))
    return loadAttr(properties, *slot);
  if (const ValueList *list = findSizedList(schema.layout, name))
    return DenseI32ArrayAttr::get(context, sizesOf(properties, *list));
  return std::nullopt;
}

void appendInherentAttrs(const OpSchema &schema, const void *properties,
                         Context *context, NamedAttrList &attrs,
                         ArrayRef<StringAttr> names) {
  for (const AttrSlot &slot : schema.layout.attrs)
    if (Attribute attr = loadAttr(properties, slot))
      attrs.append(names.empty() ? StringAttr::get(context, slot.name)
                                 : names[slot.nameIndex],
                   attr);
  forEachSizedList(schema.layout, [&](const ValueList &list, StringRef name) {
    attrs.append(name,
                 DenseI32ArrayAttr::get(context, sizesOf(properties, list)));
  });
}

Attribute propertiesToAttr(const OpSchema &schema, const void *properties,
                           Context *context, ArrayRef<StringAttr> names) {
  NamedAttrList attrs;
  appendInherentAttrs(schema, properties, context, attrs, names);
  for (const PropertySlot &slot : schema.layout.properties)
    attrs.append(StringAttr::get(context, slot.name),
                 slot.kind->toAttr(fieldAt(properties, slot.offset), context));
  return attrs.empty() ? Attribute() : attrs.getDictionary(context);
}

llvm::hash_code hashProperties(const OpSchema &schema, const void *properties) {
  const OpLayout &layout = schema.layout;
  WordHash hash;
  for (const AttrSlot &slot : layout.attrs)
    hash.add(loadAttr(properties, slot).getAsOpaquePointer());
  for (const PropertySlot &slot : layout.properties)
    hash.add(slot.kind->hash(fieldAt(properties, slot.offset)));
  forEachSizedList(layout, [&](const ValueList &list, StringRef) {
    for (int32_t size : sizesOf(properties, list))
      hash.add(size);
  });
  return hash.get();
}

} // namespace tenon::TENON_HOST
