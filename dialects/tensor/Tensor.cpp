#include "Tensor.h"

using namespace tenon::ir;
using namespace tenon::tensor;

#include "TensorDialect.cpp.inc"
#define GET_OP_CLASSES
#include "TensorOps.cpp.inc"

void TensorDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "TensorOps.cpp.inc"
      >();
}

LogicalResult CastOp::verify() {
  TensorType from = getSource().getType();
  if (from.getElementType() == getType().getElementType() &&
      succeeded(verifyCompatibleShape(from, getType())))
    return success();
  return emitOpError("operand type ") << from << " and result type "
                                      << getType() << " are cast incompatible";
}

bool CastOp::losesInformation() {
  TensorType from = getSource().getType(), to = getType();
  return !to.hasRank() ||
         (from.hasRank() && llvm::equal(from.getShape(), to.getShape(),
                                        [](int64_t source, int64_t result) {
                                          return source == result ||
                                                 ShapedType::isDynamic(result);
                                        }));
}

OpFoldResult CastOp::fold(FoldAdaptor) {
  if (getSource().getType() == getType())
    return getSource();
  // A first cast that adds information is a check, which has to stay.
  auto first = getSource().getDefiningOp<CastOp>();
  if (first && first.losesInformation() &&
      first.getSource().getType() == getType())
    return first.getSource();
  return {};
}

static std::optional<SmallVector<unsigned>> keptDims(Statics sizes,
                                                     RankedTensorType part) {
  return findKeptDims(sizes, part.getRank(), [&](unsigned dim, unsigned kept) {
    return sizes[dim] == part.getDimSize(kept);
  });
}

static LogicalResult verifySlice(Operation *op, Slice slice,
                                 RankedTensorType whole,
                                 RankedTensorType part) {
  if (std::string problem = slice.findProblem(whole.getShape());
      !problem.empty())
    return op->emitOpError(problem);
  if (whole.getElementType() == part.getElementType() &&
      keptDims(slice.sizes, part))
    return success();
  return op->emitOpError("expected type to be ")
         << RankedTensorType::get(slice.sizes, whole.getElementType())
         << " or a rank-reduced version, but got " << part;
}

/// What the type of a slice becomes with other sizes.
static Type resized(RankedTensorType part, Statics oldSizes, Statics sizes) {
  return RankedTensorType::get(
      pickDims(sizes, keptDims(oldSizes, part).value()), part.getElementType(),
      part.getEncoding());
}

LogicalResult ExtractSliceOp::verify() {
  return verifySlice(*this, Slice::of(*this), getSource().getType(), getType());
}

void ExtractSliceOp::refineTypes(PatternRewriter &rewriter, Statics,
                                 Statics sizes, Statics) {
  refineType<CastOp>(getResult(), resized(getType(), getStaticSizes(), sizes),
                     rewriter);
}

LogicalResult InsertSliceOp::verify() {
  return verifySlice(*this, Slice::of(*this), getType(), getSource().getType());
}

void InsertSliceOp::refineTypes(PatternRewriter &rewriter, Statics,
                                Statics sizes, Statics) {
  Type type = resized(getSource().getType(), getStaticSizes(), sizes);
  if (type != getSource().getType())
    getSourceMutable().set(
        CastOp::create(rewriter, getLoc(), type, getSource()));
}
