// An op's inherent and discardable attributes.

#include "ContextImpl.h"

#include "tenon/Engine/Fields.h"

namespace tenon::thin {

/// Null for an op without `Properties`.
static const thinhost::OpSchema *schemaWithProperties(OperationName name) {
  return name.getImpl()->propertiesSize ? name.getImpl()->schema : nullptr;
}

/// What an unregistered op has for properties.
static Attribute &opaqueProperties(const Operation *op) {
  return *op->getPropertiesStorage().as<Attribute *>();
}

std::optional<Attribute> Operation::getInherentAttr(StringRef attrName) const {
  const thinhost::OpSchema *schema = schemaWithProperties(name);
  return schema ? thinhost::getInherentAttr(*schema, afterOp(), getContext(),
                                            attrName)
                : std::nullopt;
}

void Operation::forEachInherentAttr(
    function_ref<void(StringRef, Attribute)> visit) const {
  if (const thinhost::OpSchema *schema = schemaWithProperties(name))
    for (const thinhost::AttrSlot &slot : schema->layout.attrs)
      if (Attribute attr = thinhost::loadAttr(afterOp(), slot))
        visit(slot.name, attr);
}

void Operation::setInherentAttr(StringAttr attrName, Attribute value) {
  assert(getInherentAttr(attrName) && "the op declares no such attribute");
  thinhost::setInherentAttr(*schemaWithProperties(name), afterOp(), attrName,
                            value);
}

void Operation::takeAttrs(ArrayRef<NamedAttribute> attrs) {
  SmallVector<NamedAttribute> discardable;
  for (const NamedAttribute &attr : attrs) {
    if (getInherentAttr(attr.getName())) {
      setInherentAttr(attr.getName(), attr.getValue());
      // What does not fit is kept, for the verifier to report.
      if (getInherentAttr(attr.getName()) == attr.getValue())
        continue;
    }
    discardable.push_back(attr);
  }
  setDiscardableAttrs(DictionaryAttr::get(getContext(), discardable));
}

Attribute Operation::getPropertiesAsAttribute() const {
  if (!isRegistered())
    return opaqueProperties(this);
  const thinhost::OpSchema *schema = schemaWithProperties(name);
  return schema ? thinhost::propertiesToAttr(*schema, afterOp(), getContext(),
                                             name.getAttributeNames())
                : Attribute();
}

LogicalResult Operation::setPropertiesFromAttribute(
    Attribute attr, function_ref<InFlightDiagnostic()> emitError) {
  if (!isRegistered()) {
    opaqueProperties(this) = attr;
    return success();
  }
  const thinhost::OpSchema *schema = schemaWithProperties(name);
  if (!schema)
    return emitError() << "this operation does not support properties";
  if (failed(thinhost::propertiesFromAttr(*schema, afterOp(), attr, emitError)))
    return failure();
  for (const NamedAttribute &entry : cast<DictionaryAttr>(attr))
    if (!getInherentAttr(entry.getName()) &&
        llvm::none_of(schema->layout.properties,
                      [&](const thinhost::PropertySlot &slot) {
                        return slot.name == entry.getName().getValue();
                      }))
      return emitError() << "unknown key " << entry.getName();
  return success();
}

llvm::hash_code Operation::hashProperties() const {
  if (!isRegistered())
    return hash_value(opaqueProperties(this));
  const thinhost::OpSchema *schema = schemaWithProperties(name);
  return schema ? thinhost::hashProperties(*schema, afterOp())
                : llvm::hash_code(0);
}

bool Operation::hasSameProperties(const Operation *other) const {
  return isRegistered() ? thinhost::equalProperties(*name.getImpl()->schema,
                                                    afterOp(), other->afterOp())
                        : opaqueProperties(this) == opaqueProperties(other);
}

void Operation::setDiscardableAttr(StringRef attrName, Attribute value) {
  NamedAttrList list(getDiscardableAttrDictionary());
  list.set(attrName, value);
  setDiscardableAttrs(list.getDictionary(getContext()));
}

Attribute Operation::removeDiscardableAttr(StringRef attrName) {
  NamedAttrList list(getDiscardableAttrDictionary());
  Attribute old = list.erase(attrName);
  setDiscardableAttrs(list.getDictionary(getContext()));
  return old;
}

DictionaryAttr Operation::getAttrDictionary() const {
  NamedAttrList list(getDiscardableAttrDictionary());
  if (const thinhost::OpSchema *schema = schemaWithProperties(name))
    thinhost::appendInherentAttrs(*schema, afterOp(), getContext(), list,
                                  name.getAttributeNames());
  return list.getDictionary(getContext());
}

} // namespace tenon::thin
