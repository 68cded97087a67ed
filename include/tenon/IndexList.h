// Lists whose elements are each a constant or an operand. Include it before
// generated op definitions. See docs/index-lists.md.

#ifndef TENON_INDEXLIST_H
#define TENON_INDEXLIST_H

#include "tenon/Host.h"

#include TENON_HOST_ASSEMBLY_H

#include "llvm/ADT/BitVector.h"

namespace tenon::TENON_HOST {

/// A list as an op stores it.
struct IndexList {
  /// Stands in `statics` for the next of `values`.
  static constexpr int64_t kDynamic = INT64_MIN;

  IndexList() = default;
  /// Each element is a value or an integer attribute of any type.
  explicit IndexList(ArrayRef<OpFoldResult> mixed);

  SmallVector<Value> values;
  SmallVector<int64_t> statics;
};

/// Each constant becomes an attribute of `type`.
SmallVector<OpFoldResult> mixIndexList(ValueRange values,
                                       ArrayRef<int64_t> statics, Type type);

LogicalResult verifyIndexList(Operation *op, StringRef name, ValueRange values,
                              ArrayRef<int64_t> statics, Type type);

ParseResult
parseIndexList(OpAsmParser &parser,
               SmallVectorImpl<OpAsmParser::UnresolvedOperand> &values,
               ir::DenseI64ArrayAttr &statics);
void printIndexList(OpAsmPrinter &printer, ValueRange values,
                    ArrayRef<int64_t> statics);

/// Moves the constant operands of an op's lists into their static storage.
class IndexListFolder {
public:
  explicit IndexListFolder(Operation *op)
      : op(op), folded(op->getNumOperands()) {}

  /// What one list becomes.
  IndexList fold(OperandRange values, ArrayRef<int64_t> statics);
  bool hasFolded() const { return folded.any(); }

  /// Calls `store`, which gives the op its new lists, unless an attribute of
  /// the op forbids it. Each host defines this.
  LogicalResult commit(PatternRewriter &rewriter,
                       llvm::function_ref<void()> store);

private:
  Operation *op;
  llvm::BitVector folded;
};

} // namespace tenon::TENON_HOST

#endif // TENON_INDEXLIST_H
