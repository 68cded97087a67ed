#include "Structured.h"

#include "llvm/ADT/Sequence.h"

using namespace tenon::ir;

static ShapedType typeOf(Value tensor) {
  return cast<ShapedType>(tensor.getType());
}

static LogicalResult verifyDimensions(Operation *op, Value input,
                                      ArrayRef<int64_t> dimensions) {
  int64_t previous = -1;
  for (int64_t dimension : dimensions)
    if (dimension <= std::exchange(previous, dimension) ||
        dimension >= typeOf(input).getRank())
      return op->emitOpError(
          "needs dimensions of its operand, in ascending order");
  return success();
}

#include "StructuredDialect.cpp.inc"
#include "StructuredInterfaces.cpp.inc"
#define GET_OP_CLASSES
#include "StructuredOps.cpp.inc"

namespace tenon::structured {

void StructuredDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "StructuredOps.cpp.inc"
      >();
}

LoopNest LoopNest::elementwise(Value first, unsigned arity) {
  unsigned rank = typeOf(first).getRank();
  Loops all = llvm::to_vector(llvm::seq(rank));
  return {rank, SmallVector<Loops>(arity, all), all};
}

LoopNest LoopNest::reduction(Value input, ArrayRef<int64_t> dimensions) {
  LoopNest nest = elementwise(input, 1);
  llvm::erase_if(nest.result, [&](unsigned loop) {
    return llvm::binary_search(dimensions, loop);
  });
  return nest;
}

SmallVector<int64_t> LoopNest::getSizes(ValueRange operands) const {
  SmallVector<int64_t> sizes(numLoops, ShapedType::kDynamic);
  for (auto [operand, loops] : llvm::zip_equal(operands, inputs))
    for (auto [size, loop] : llvm::zip(typeOf(operand).getShape(), loops))
      if (ShapedType::isDynamic(sizes[loop]))
        sizes[loop] = size;
  return sizes;
}

RankedTensorType LoopNest::getResultType(ValueRange operands) const {
  SmallVector<int64_t> sizes = getSizes(operands), shape;
  for (unsigned loop : result)
    shape.push_back(sizes[loop]);
  return RankedTensorType::get(shape, typeOf(operands[0]).getElementType());
}

LogicalResult LoopNest::verify(Operation *op) const {
  SmallVector<int64_t> sizes = getSizes(op->getOperands());
  Type element = typeOf(op->getOperand(0)).getElementType();
  auto verifyTensor = [&](Value tensor, ArrayRef<unsigned> loops,
                          const Twine &name) -> LogicalResult {
    SmallVector<int64_t> shape;
    for (unsigned loop : loops)
      shape.push_back(sizes[loop]);
    Type expected = RankedTensorType::get(shape, element);
    if (typeOf(tensor).getElementType() == element &&
        succeeded(verifyCompatibleShape(tensor.getType(), expected)))
      return success();
    return op->emitOpError() << "needs " << name << " to be like " << expected
                             << ", but it is " << tensor.getType();
  };
  for (auto [index, operand] : llvm::enumerate(op->getOperands()))
    if (failed(
            verifyTensor(operand, inputs[index], "operand #" + Twine(index))))
      return failure();
  return verifyTensor(op->getResult(0), result, "the result");
}

} // namespace tenon::structured
