// Untyped access to the fields of `Properties`. A dialect may instead keep
// attributes in each op's dictionary; these classes hide the difference.

#ifndef TENON_ENGINE_FIELDS_H
#define TENON_ENGINE_FIELDS_H

#include "tenon/Engine/Schema.h"

namespace tenon::TENON_HOST {

inline constexpr llvm::StringLiteral operandSizesName = "operandSegmentSizes";
inline constexpr llvm::StringLiteral resultSizesName = "resultSegmentSizes";

inline void *fieldAt(void *fields, unsigned offset) {
  return static_cast<char *>(fields) + offset;
}
inline const void *fieldAt(const void *fields, unsigned offset) {
  return static_cast<const char *>(fields) + offset;
}

/// Every attribute class starts with an `Attribute`.
inline Attribute loadAttr(const void *fields, const AttrSlot &slot) {
  return *static_cast<const Attribute *>(fieldAt(fields, slot.offset));
}

/// Stores `attr`, or returns false if it is null or not of the slot's class.
inline bool storeAttr(void *fields, const AttrSlot &slot, Attribute attr) {
  return attr && slot.kind->storage->assign(fieldAt(fields, slot.offset), attr);
}

inline bool hasSizes(const ValueList &list) {
  return list.sizesOffset != noIndex;
}
inline ArrayRef<int32_t> sizesOf(const void *fields, const ValueList &list) {
  return {static_cast<const int32_t *>(fieldAt(fields, list.sizesOffset)),
          list.groups.size()};
}
inline llvm::MutableArrayRef<int32_t> sizesOf(void *fields,
                                              const ValueList &list) {
  return {static_cast<int32_t *>(fieldAt(fields, list.sizesOffset)),
          list.groups.size()};
}

/// Calls `visit(list, name)` for each list that has a size per group.
template <typename Fn>
void forEachSizedList(const OpLayout &layout, Fn visit) {
  if (hasSizes(layout.operands))
    visit(layout.operands, operandSizesName);
  if (hasSizes(layout.results))
    visit(layout.results, resultSizesName);
}

/// Locates group `index` among `total` values.
Span spanOf(const ValueList &list, const void *fields, unsigned total,
            unsigned index);

/// The fields of an op, for reading.
class Fields {
public:
  Fields(const OpLayout &layout, Operation *op) {
    if (layout.propertiesClass)
      fields = propertiesOf(op);
    else if (layout.unpackedSize)
      unpack(layout, op->getRawDictionaryAttrs());
  }

  /// Without `properties`, attributes and sizes are taken from `attrs`.
  Fields(const OpLayout &layout, const void *properties, DictionaryAttr attrs)
      : fields(properties) {
    if (layout.unpackedSize || (!properties && layout.propertiesClass))
      unpack(layout, attrs);
  }

  Fields(const Fields &) = delete;
  Fields &operator=(const Fields &) = delete;

  const void *data() const { return fields; }

private:
  void unpack(const OpLayout &layout, DictionaryAttr attrs);

  const void *fields = nullptr;
  std::unique_ptr<void *[]> unpacked;
};

/// The fields of an op that is being built or parsed.
class NewFields {
public:
  NewFields(const OpLayout &layout, OperationState &state)
      : layout(layout), state(state) {}

  /// Allocates on first use, since many ops leave all their fields unset.
  void *data() { return fields ? fields : allocate(); }

  /// Hands what was written to the state. Call it once, at the end.
  void commit() {
    if (unpacked)
      pack();
  }

private:
  void *allocate();
  void pack();

  const OpLayout &layout;
  OperationState &state;
  void *fields = nullptr;
  std::unique_ptr<void *[]> unpacked;
};

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_FIELDS_H
