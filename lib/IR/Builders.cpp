#include "tenon/IR/Builders.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace tenon::thin {

TypedAttr Builder::getZeroAttr(Type type) {
  if (type.isFloat())
    return getFloatAttr(type, 0.0);
  return type.isIntOrIndex() ? getIntegerAttr(type, 0) : TypedAttr();
}

ArrayAttr Builder::getI32ArrayAttr(ArrayRef<int32_t> values) {
  return getArrayAttr(
      llvm::map_to_vector(values, [&](int32_t value) -> Attribute {
        return getI32IntegerAttr(value);
      }));
}

ArrayAttr Builder::getI64ArrayAttr(ArrayRef<int64_t> values) {
  return getArrayAttr(
      llvm::map_to_vector(values, [&](int64_t value) -> Attribute {
        return getI64IntegerAttr(value);
      }));
}

ArrayAttr Builder::getStrArrayAttr(ArrayRef<StringRef> values) {
  return getArrayAttr(
      llvm::map_to_vector(values, [&](StringRef value) -> Attribute {
        return getStringAttr(value);
      }));
}

Block *OpBuilder::createBlock(Region *parent, Region::iterator before,
                              TypeRange argTypes, ArrayRef<Location> locs) {
  auto *created = new Block();
  created->addArguments(argTypes, locs);
  parent->insert(before == Region::iterator() ? parent->end() : before,
                 created);
  setInsertionPointToEnd(created);
  return created;
}

Operation *OpBuilder::insert(Operation *op) {
  if (!block)
    return op;
  block->insert(point, op);
  if (listener)
    listener->notifyOperationInserted(op);
  return op;
}

} // namespace tenon::thin
