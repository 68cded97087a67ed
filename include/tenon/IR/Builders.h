// Helpers that make types, attributes and ops.

#ifndef TENON_IR_BUILDERS_H
#define TENON_IR_BUILDERS_H

#include "tenon/IR/OpDefinition.h"

#include "llvm/ADT/DenseMap.h"

namespace tenon::thin {

/// Maps the values and blocks of some IR to those of its copy.
class IRMapping {
public:
  void map(Value from, Value to) { values[from] = to; }
  void map(Block *from, Block *to) { blocks[from] = to; }
  void map(ValueRange from, ValueRange to) {
    for (auto [each, other] : llvm::zip_equal(from, to))
      map(each, other);
  }

  Value lookupOrNull(Value from) const { return values.lookup(from); }
  Block *lookupOrNull(Block *from) const { return blocks.lookup(from); }
  Value lookupOrDefault(Value from) const {
    return values.lookup_or(from, from);
  }
  Block *lookupOrDefault(Block *from) const {
    return blocks.lookup_or(from, from);
  }
  bool contains(Value from) const { return values.contains(from); }

private:
  llvm::DenseMap<Value, Value> values;
  llvm::DenseMap<Block *, Block *> blocks;
};

class Builder {
public:
  explicit Builder(Context *context) : context(context) {}
  explicit Builder(Operation *op) : context(op->getContext()) {}

  Context *getContext() const { return context; }
  Location getUnknownLoc() { return UnknownLoc::get(context); }
  Location getFusedLoc(ArrayRef<Location> locs) {
    return FusedLoc::get(context, locs);
  }

  IntegerType getIntegerType(unsigned width) {
    return IntegerType::get(context, width);
  }
  IntegerType getIntegerType(unsigned width, bool isSigned) {
    return IntegerType::get(
        context, width, isSigned ? IntegerType::Signed : IntegerType::Unsigned);
  }
  IntegerType getI1Type() { return getIntegerType(1); }
  IntegerType getI8Type() { return getIntegerType(8); }
  IntegerType getI16Type() { return getIntegerType(16); }
  IntegerType getI32Type() { return getIntegerType(32); }
  IntegerType getI64Type() { return getIntegerType(64); }
  IndexType getIndexType() { return IndexType::get(context); }
  NoneType getNoneType() { return NoneType::get(context); }
  FloatType getBF16Type() { return BFloat16Type::get(context); }
  FloatType getF16Type() { return Float16Type::get(context); }
  FloatType getF32Type() { return Float32Type::get(context); }
  FloatType getF64Type() { return Float64Type::get(context); }
  FunctionType getFunctionType(TypeRange inputs, TypeRange results) {
    return FunctionType::get(context, inputs, results);
  }
  template <typename T, typename... Args>
  T getType(Args &&...args) {
    return T::get(context, std::forward<Args>(args)...);
  }

  UnitAttr getUnitAttr() { return UnitAttr::get(context); }
  BoolAttr getBoolAttr(bool value) { return BoolAttr::get(context, value); }
  IntegerAttr getIntegerAttr(Type type, int64_t value) {
    return IntegerAttr::get(type, value);
  }
  IntegerAttr getIntegerAttr(Type type, const APInt &value) {
    return IntegerAttr::get(type, value);
  }
  IntegerAttr getIndexAttr(int64_t value) {
    return getIntegerAttr(getIndexType(), value);
  }
  IntegerAttr getI32IntegerAttr(int32_t value) {
    return getIntegerAttr(getI32Type(), value);
  }
  IntegerAttr getI64IntegerAttr(int64_t value) {
    return getIntegerAttr(getI64Type(), value);
  }
  FloatAttr getFloatAttr(Type type, double value) {
    return FloatAttr::get(type, value);
  }
  FloatAttr getFloatAttr(Type type, const APFloat &value) {
    return FloatAttr::get(type, value);
  }
  FloatAttr getF32FloatAttr(float value) {
    return getFloatAttr(getF32Type(), value);
  }
  FloatAttr getF64FloatAttr(double value) {
    return getFloatAttr(getF64Type(), value);
  }
  /// Null unless `type` is an integer, index or float type.
  TypedAttr getZeroAttr(Type type);
  StringAttr getStringAttr(const Twine &text) {
    return StringAttr::get(context, text);
  }
  ArrayAttr getArrayAttr(ArrayRef<Attribute> elements) {
    return ArrayAttr::get(context, elements);
  }
  ArrayAttr getI32ArrayAttr(ArrayRef<int32_t> values);
  ArrayAttr getI64ArrayAttr(ArrayRef<int64_t> values);
  ArrayAttr getStrArrayAttr(ArrayRef<StringRef> values);
  DenseI32ArrayAttr getDenseI32ArrayAttr(ArrayRef<int32_t> values) {
    return DenseI32ArrayAttr::get(context, values);
  }
  DenseI64ArrayAttr getDenseI64ArrayAttr(ArrayRef<int64_t> values) {
    return DenseI64ArrayAttr::get(context, values);
  }
  NamedAttribute getNamedAttr(StringRef name, Attribute value) {
    return {name, value};
  }
  DictionaryAttr getDictionaryAttr(ArrayRef<NamedAttribute> entries) {
    return DictionaryAttr::get(context, entries);
  }
  template <typename T, typename... Args>
  T getAttr(Args &&...args) {
    return T::get(context, std::forward<Args>(args)...);
  }

protected:
  Context *context;
};

/// Inserts the ops that it creates at its insertion point, if it has one.
class OpBuilder : public Builder {
public:
  /// Hears of the changes that a builder or rewriter makes, but not of the
  /// ops that are nested in a changed one.
  struct Listener {
    virtual ~Listener() = default;
    virtual void notifyOperationInserted(Operation *) {}
    virtual void notifyOperationModified(Operation *) {}
    /// Called before the op is erased.
    virtual void notifyOperationErased(Operation *) {}
  };

  /// Restores the insertion point when it goes out of scope.
  class InsertionGuard {
  public:
    InsertionGuard(OpBuilder &builder)
        : builder(builder), block(builder.block), point(builder.point) {}
    InsertionGuard(const InsertionGuard &) = delete;
    ~InsertionGuard() { builder.setInsertionPoint(block, point); }

  private:
    OpBuilder &builder;
    Block *block;
    Block::iterator point;
  };

  explicit OpBuilder(Context *context, Listener *listener = nullptr)
      : Builder(context), listener(listener) {}
  /// Inserts before `op`.
  explicit OpBuilder(Operation *op) : Builder(op) { setInsertionPoint(op); }
  OpBuilder(Block *block, Block::iterator point)
      : Builder(block->getParentOp()), block(block), point(point) {}
  static OpBuilder atBlockBegin(Block *block) {
    return {block, block->begin()};
  }
  static OpBuilder atBlockEnd(Block *block) { return {block, block->end()}; }

  void setInsertionPoint(Block *newBlock, Block::iterator before) {
    block = newBlock;
    point = before;
  }
  void setInsertionPoint(Operation *op) {
    setInsertionPoint(op->getBlock(), op->getIterator());
  }
  void setInsertionPointAfter(Operation *op) {
    setInsertionPoint(op->getBlock(), std::next(op->getIterator()));
  }
  void setInsertionPointToStart(Block *newBlock) {
    setInsertionPoint(newBlock, newBlock->begin());
  }
  void setInsertionPointToEnd(Block *newBlock) {
    setInsertionPoint(newBlock, newBlock->end());
  }
  void clearInsertionPoint() { block = nullptr; }
  Block *getInsertionBlock() const { return block; }
  Block::iterator getInsertionPoint() const { return point; }
  Listener *getListener() const { return listener; }

  /// Adds a block, by default at the end, and moves the insertion point to it.
  Block *createBlock(Region *parent, Region::iterator before = {},
                     TypeRange argTypes = {}, ArrayRef<Location> locs = {});

  Operation *insert(Operation *op);
  Operation *create(const OperationState &state) {
    return insert(Operation::create(state));
  }
  Operation *clone(Operation &op, IRMapping &mapping) {
    return insert(op.clone(mapping));
  }
  Operation *clone(Operation &op) { return insert(op.clone()); }

protected:
  Listener *listener = nullptr;

private:
  Block *block = nullptr;
  Block::iterator point;
};

/// A builder that gives its ops one location.
class ImplicitLocOpBuilder : public OpBuilder {
public:
  template <typename... Args>
  ImplicitLocOpBuilder(Location loc, Args &&...args)
      : OpBuilder(std::forward<Args>(args)...), loc(loc) {}

  Location getLoc() const { return loc; }
  void setLoc(Location newLoc) { loc = newLoc; }

private:
  Location loc;
};

} // namespace tenon::thin

#endif // TENON_IR_BUILDERS_H
