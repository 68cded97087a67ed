// Groups of operands that can grow and shrink.

#ifndef TENON_IR_MUTABLEOPERANDS_H
#define TENON_IR_MUTABLEOPERANDS_H

#include "tenon/IR/Operation.h"

namespace tenon::thin {

class MutableOperandRangeRange;

class MutableOperandRange {
public:
  /// The entry of an attribute of sizes that counts this group.
  using OperandSegment = std::pair<unsigned, NamedAttribute>;

  MutableOperandRange(Operation *owner, unsigned start, unsigned length,
                      ArrayRef<OperandSegment> segments = {})
      : owner(owner), start(start), length(length), segments(segments) {}
  MutableOperandRange(Operation *owner)
      : MutableOperandRange(owner, 0, owner->getNumOperands()) {}

  void append(ValueRange values) { replace(length, 0, values); }
  void assign(ValueRange values) { replace(0, length, values); }
  void assign(Value value) { replace(0, length, value); }
  void erase(unsigned index, unsigned count = 1) { replace(index, count, {}); }
  void clear() { erase(0, length); }

  Operation *getOwner() const { return owner; }
  unsigned size() const { return length; }
  bool empty() const { return length == 0; }
  OpOperand *begin() const { return owner->getOpOperands().begin() + start; }
  OpOperand *end() const { return begin() + length; }
  OpOperand &operator[](unsigned index) const {
    return owner->getOpOperand(start + index);
  }
  OperandRange getAsOperandRange() const {
    return owner->getOperands().slice(start, length);
  }
  operator OperandRange() const { return getAsOperandRange(); }

  /// Divides it by a `DenseI32ArrayAttr` of the op.
  MutableOperandRangeRange split(NamedAttribute sizes) const;

private:
  void replace(unsigned index, unsigned count, ValueRange values);

  Operation *owner;
  unsigned start, length;
  SmallVector<OperandSegment, 2> segments;
};

/// Changing one element's size outdates the elements after it.
class MutableOperandRangeRange : public SmallVector<MutableOperandRange, 1> {};

} // namespace tenon::thin

#endif // TENON_IR_MUTABLEOPERANDS_H
