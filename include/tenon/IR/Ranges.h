// Views of lists of values, types, blocks and regions, wherever they are
// stored.

#ifndef TENON_IR_RANGES_H
#define TENON_IR_RANGES_H

#include "tenon/IR/Value.h"

namespace tenon::thin {

namespace detail {

/// A position in an array whose elements lead to the wanted object through a
/// chain of first members. One range class thus serves every such array.
struct Cursor {
  template <typename T>
  static Cursor at(const T *element, uint8_t loads) {
    return {reinterpret_cast<const char *>(element), sizeof(T), loads};
  }

  Cursor operator+(ptrdiff_t count) const {
    return {address + count * stride, stride, loads};
  }
  bool operator==(const Cursor &other) const {
    return address == other.address;
  }
  /// The cursor for the first member of each object.
  Cursor deeper() const {
    return {address, stride, static_cast<uint8_t>(loads + 1)};
  }

  void *load() const {
    void *pointer = const_cast<char *>(address);
    for (unsigned i = 0; i != loads; ++i)
      std::memcpy(&pointer, pointer, sizeof(pointer));
    return pointer;
  }

  const char *address = nullptr;
  int32_t stride = 0;
  uint8_t loads = 0;
};

/// A range of `T`, each made from a pointer to `Data`.
template <typename Self, typename T, typename Data>
class Range
    : public llvm::detail::indexed_accessor_range_base<Self, Cursor, T, T, T> {
  using Base = llvm::detail::indexed_accessor_range_base<Self, Cursor, T, T, T>;

public:
  using Base::Base;
  Range() : Base(Cursor(), 0) {}
  template <typename Elements,
            typename = std::enable_if_t<
                std::is_constructible_v<ArrayRef<T>, const Elements &>>>
  Range(const Elements &elements)
      : Base(Cursor::at(ArrayRef<T>(elements).data(), 1),
             ArrayRef<T>(elements).size()) {}
  Range(const std::initializer_list<T> &elements)
      : Base(Cursor::at(elements.begin(), 1), elements.size()) {}

  // NOLINTBEGIN(readability-identifier-naming)
  static Cursor offset_base(const Cursor &base, ptrdiff_t index) {
    return base + index;
  }
  static T dereference_iterator(const Cursor &base, ptrdiff_t index) {
    return T(static_cast<Data *>((base + index).load()));
  }
  // NOLINTEND(readability-identifier-naming)
};

template <typename Self, typename T>
class RangeOfValues;

} // namespace detail

class TypeRange : public detail::Range<TypeRange, Type, detail::Storage> {
public:
  using Range::Range;
  TypeRange() = default;
  template <typename Self, typename T>
  TypeRange(const detail::RangeOfValues<Self, T> &values)
      : Range(values.getBase().deeper(), values.size()) {}
};

template <typename Self, typename T>
class detail::RangeOfValues : public Range<Self, T, ValueImpl> {
public:
  using Range<Self, T, ValueImpl>::Range;

  TypeRange getTypes() const { return *this; }
  TypeRange getType() const { return *this; }
};

class OperandRangeRange;

class OperandRange : public detail::RangeOfValues<OperandRange, Value> {
public:
  OperandRange(detail::Cursor base, ptrdiff_t count)
      : RangeOfValues(base, count) {}
  OperandRange(iterator begin, iterator end) : RangeOfValues(begin, end) {}

  /// The operands themselves, rather than their values.
  MutableArrayRef<OpOperand> getOpOperands() const {
    return {reinterpret_cast<OpOperand *>(const_cast<char *>(base.address)),
            size()};
  }
  unsigned getBeginOperandIndex() const {
    return getOpOperands().front().getOperandNumber();
  }
  OperandRangeRange split(ArrayRef<int32_t> sizes) const;
};

class ResultRange : public detail::RangeOfValues<ResultRange, OpResult> {
public:
  ResultRange(detail::Cursor base, ptrdiff_t count)
      : RangeOfValues(base, count) {}
  ResultRange(iterator begin, iterator end) : RangeOfValues(begin, end) {}
};

class ValueRange : public detail::RangeOfValues<ValueRange, Value> {
public:
  using RangeOfValues::RangeOfValues;
  ValueRange() = default;
  ValueRange(const OperandRange &operands)
      : ValueRange(operands.getBase(), operands.size()) {}
  ValueRange(const ResultRange &results)
      : ValueRange(results.getBase(), results.size()) {}
  ValueRange(ArrayRef<BlockArgument> args)
      : ValueRange(detail::Cursor::at(args.data(), 1), args.size()) {}
};

class OperandRangeRange : public SmallVector<OperandRange, 2> {};

class BlockRange : public detail::Range<BlockRange, Block *, Block> {
public:
  using Range::Range;
  BlockRange() = default;
};
using SuccessorRange = BlockRange;

class RegionRange : public detail::Range<RegionRange, Region *, Region> {
public:
  using Range::Range;
  RegionRange() = default;
  RegionRange(MutableArrayRef<Region> regions);
  RegionRange(const SmallVectorImpl<std::unique_ptr<Region>> &regions)
      : Range(detail::Cursor::at(regions.data(), 1), regions.size()) {}
};

} // namespace tenon::thin

#endif // TENON_IR_RANGES_H
