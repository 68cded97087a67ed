#include "Slice.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/FormatVariadic.h"

using namespace tenon::ir;

namespace tenon::tensor {

static bool isInBounds(int64_t offset, int64_t size, int64_t stride,
                       int64_t extent) {
  if (ShapedType::isDynamic(offset) || ShapedType::isDynamic(extent))
    return true;
  if (size == 0)
    return offset <= extent;
  if (ShapedType::isDynamic(size) || ShapedType::isDynamic(stride))
    return offset < extent;
  std::optional<int64_t> last = llvm::checkedMulAdd(size - 1, stride, offset);
  return offset < extent && last && *last >= 0 && *last < extent;
}

std::string Slice::findProblem(Statics shape) const {
  for (auto [noun, list] :
       {std::pair("offset", offsets), {"size", sizes}, {"stride", strides}})
    if (list.size() != shape.size())
      return llvm::formatv("expected {0} {1} values, got {2}", shape.size(),
                           noun, list.size());
  for (auto [noun, list] : {std::pair("offsets", offsets), {"sizes", sizes}})
    for (int64_t each : list)
      if (each < 0 && ShapedType::isStatic(each))
        return llvm::formatv("expected {0} to be non-negative, but got {1}",
                             noun, each);
  for (auto [dim, extent] : llvm::enumerate(shape))
    if (!isInBounds(offsets[dim], sizes[dim], strides[dim], extent))
      return llvm::formatv("slice along dimension {0} runs out-of-bounds", dim);
  return "";
}

std::optional<SmallVector<unsigned>>
findKeptDims(Statics sizes, size_t rank,
             function_ref<bool(unsigned, unsigned)> matches) {
  SmallVector<unsigned> kept;
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    if (kept.size() < rank && matches(dim, kept.size()))
      kept.push_back(dim);
    else if (size != 1)
      return std::nullopt;
  }
  return kept.size() == rank ? std::optional(kept) : std::nullopt;
}

SmallVector<int64_t> pickDims(Statics all, ArrayRef<unsigned> dims) {
  return llvm::map_to_vector(dims, [&](unsigned dim) { return all[dim]; });
}

} // namespace tenon::tensor
