// Finds an op's declared operand and result groups among its values.

#include "tenon/Engine/Fields.h"

namespace tenon::TENON_HOST {

Span spanOf(const ValueList &list, const void *fields, unsigned total,
            unsigned index) {
  if (hasSizes(list))
    return sizedSpan(sizesOf(fields, list).data(), index);
  if (!list.numVarying)
    return {index, 1};
  unsigned varyingBefore = 0;
  for (const ValueGroup &group : list.groups.take_front(index))
    varyingBefore += group.arity != Arity::One;
  return evenSpan(total, list.numFixed(), list.numVarying,
                  index - varyingBefore, varyingBefore,
                  list.groups[index].arity != Arity::One);
}

Span operandSpan(const OpSchema &schema, Operation *op, unsigned index) {
  return spanOf(schema.layout.operands, Fields(schema.layout, op).data(),
                op->getNumOperands(), index);
}

Span resultSpan(const OpSchema &schema, Operation *op, unsigned index) {
  return spanOf(schema.layout.results, Fields(schema.layout, op).data(),
                op->getNumResults(), index);
}

Span operandSpan(const OpSchema &schema, const void *properties,
                 DictionaryAttr attrs, unsigned total, unsigned index) {
  return spanOf(schema.layout.operands,
                Fields(schema.layout, properties, attrs).data(), total, index);
}

MutableOperandRange mutableOperands(const OpSchema &schema, Operation *op,
                                    unsigned index) {
  const ValueList &list = schema.layout.operands;
  Fields fields(schema.layout, op);
  auto [first, size] = spanOf(list, fields.data(), op->getNumOperands(), index);
  if (!hasSizes(list))
    return MutableOperandRange(op, first, size);
  NamedAttribute sizes(
      op->getName().getAttributeNames().back(),
      DenseI32ArrayAttr::get(op->getContext(), sizesOf(fields.data(), list)));
  return MutableOperandRange(op, first, size,
                             MutableOperandRange::OperandSegment(index, sizes));
}

MutableOperandRangeRange mutableNestedOperands(const OpSchema &schema,
                                               Operation *op, unsigned index) {
  const OpLayout &layout = schema.layout;
  const AttrSlot &slot = layout.attrs[layout.operands.groups[index].sizesSlot];
  return mutableOperands(schema, op, index)
      .split({attributeName(op->getName(), slot.nameIndex),
              loadAttr(Fields(layout, op).data(), slot)});
}

void nameResults(const OpSchema &schema, Operation *op,
                 llvm::function_ref<void(Value, StringRef)> setName) {
  for (auto [index, group] : llvm::enumerate(schema.layout.results.groups))
    if (Value first = optionalResultIn(op, resultSpan(schema, op, index)))
      setName(first, group.name);
}

} // namespace tenon::TENON_HOST
