#include "MemRef.h"

#include "llvm/Support/CheckedArithmetic.h"

using namespace tenon::ir;
using namespace tenon::memref;
using tenon::tensor::Slice;
using tenon::tensor::Statics;

#include "MemRefDialect.cpp.inc"
#define GET_OP_CLASSES
#include "MemRefOps.cpp.inc"

void MemRefDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "MemRefOps.cpp.inc"
      >();
}

static constexpr int64_t unknown = ShapedType::kDynamic;

/// `lhs * rhs + addend`, where any may be unknown, as is what overflows.
static int64_t mulAdd(int64_t lhs, int64_t rhs, int64_t addend = 0) {
  if (lhs == 0 || rhs == 0)
    return addend;
  if (lhs == unknown || rhs == unknown || addend == unknown)
    return unknown;
  return llvm::checkedMulAdd(lhs, rhs, addend).value_or(unknown);
}

static StridedLayoutAttr layoutOf(MemRefType type) {
  if (Attribute layout = type.getLayout())
    return cast<StridedLayoutAttr>(layout);
  SmallVector<int64_t> strides(type.getRank(), 1);
  for (size_t dim = strides.size(); dim > 1; --dim)
    strides[dim - 2] = mulAdd(strides[dim - 1], type.getDimSize(dim - 1));
  return StridedLayoutAttr::get(type.getContext(), 0, strides);
}

static bool holdAlike(BaseMemRefType lhs, BaseMemRefType rhs) {
  return lhs.getElementType() == rhs.getElementType() &&
         lhs.getMemorySpace() == rhs.getMemorySpace();
}

/// Whether `agree` holds for each number of `type` and its counterpart.
static bool describes(MemRefType type, Slice numbers,
                      bool (*agree)(int64_t, int64_t)) {
  StridedLayoutAttr layout = layoutOf(type);
  return numbers.offsets.size() == 1 &&
         agree(layout.getOffset(), numbers.offsets.front()) &&
         llvm::equal(type.getShape(), numbers.sizes, agree) &&
         llvm::equal(layout.getStrides(), numbers.strides, agree);
}

LogicalResult CastOp::verify() {
  MemRefType from = getSource().getType();
  StridedLayoutAttr layout = layoutOf(from);
  int64_t offset = layout.getOffset();
  if (holdAlike(from, getType()) &&
      describes(getType(), {offset, from.getShape(), layout.getStrides()},
                [](int64_t lhs, int64_t rhs) {
                  return lhs == rhs || lhs == unknown || rhs == unknown;
                }))
    return success();
  return emitOpError("operand type ") << from << " and result type "
                                      << getType() << " are cast incompatible";
}

bool ReinterpretCastOp::acceptsFoldedLists(Statics offsets, Statics sizes,
                                           Statics strides) {
  return llvm::none_of(
             llvm::concat<const int64_t>(offsets, sizes),
             [](int64_t each) { return each < 0 && each != unknown; }) &&
         describes(getType(), {offsets, sizes, strides},
                   [](int64_t ofType, int64_t listed) {
                     return ofType == listed || ofType == unknown;
                   });
}

LogicalResult ReinterpretCastOp::verify() {
  if (!holdAlike(getSource().getType(), getType()))
    return emitOpError("cannot change the element type or the memory space");
  if (!acceptsFoldedLists(getStaticOffsets(), getStaticSizes(),
                          getStaticStrides()))
    return emitOpError("needs one offset, and sizes and strides, that agree "
                       "with ")
           << getType() << "; only a stride may be negative";
  return success();
}

/// The type of a view with all dimensions.
static MemRefType viewType(MemRefType whole, Slice slice) {
  StridedLayoutAttr layout = layoutOf(whole);
  int64_t offset = layout.getOffset();
  SmallVector<int64_t> strides;
  for (auto [dim, stride] : llvm::enumerate(layout.getStrides())) {
    offset = mulAdd(slice.offsets[dim], stride, offset);
    strides.push_back(mulAdd(slice.strides[dim], stride));
  }
  return MemRefType::get(
      slice.sizes, whole.getElementType(),
      StridedLayoutAttr::get(whole.getContext(), offset, strides),
      whole.getMemorySpace());
}

static std::optional<SmallVector<unsigned>> keptDims(MemRefType full,
                                                     MemRefType part) {
  Statics all = layoutOf(full).getStrides(), some = layoutOf(part).getStrides();
  return tenon::tensor::findKeptDims(
      full.getShape(), part.getRank(), [&](unsigned dim, unsigned kept) {
        return full.getDimSize(dim) == part.getDimSize(kept) &&
               all[dim] == some[kept];
      });
}

LogicalResult SubViewOp::verify() {
  MemRefType whole = getSource().getType();
  if (std::string problem = Slice::of(*this).findProblem(whole.getShape());
      !problem.empty())
    return emitOpError(problem);
  MemRefType full = viewType(whole, Slice::of(*this));
  if (holdAlike(full, getType()) && keptDims(full, getType()) &&
      layoutOf(full).getOffset() == layoutOf(getType()).getOffset())
    return success();
  return emitOpError("expected result type to be ")
         << full << " or a rank-reduced version, but got " << getType();
}

void SubViewOp::refineTypes(PatternRewriter &rewriter, Statics offsets,
                            Statics sizes, Statics strides) {
  using tenon::tensor::pickDims;
  MemRefType whole = getSource().getType();
  SmallVector<unsigned> kept =
      keptDims(viewType(whole, Slice::of(*this)), getType()).value();
  StridedLayoutAttr full = layoutOf(viewType(whole, {offsets, sizes, strides}));
  auto layout = StridedLayoutAttr::get(getContext(), full.getOffset(),
                                       pickDims(full.getStrides(), kept));
  tenon::tensor::refineType<CastOp>(
      getResult(),
      MemRefType::get(pickDims(sizes, kept), whole.getElementType(), layout,
                      whole.getMemorySpace()),
      rewriter);
}
