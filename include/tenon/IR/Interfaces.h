// The op interfaces of tenon/IR/Base/Interfaces.td.

#ifndef TENON_IR_INTERFACES_H
#define TENON_IR_INTERFACES_H

#include "tenon/IR/OpTraits.h"
#include "tenon/IR/SideEffects.h"
#include "tenon/IR/SymbolTable.h"

namespace tenon::thin {

using OpAsmSetValueNameFn = function_ref<void(Value, StringRef)>;
using OpAsmSetBlockNameFn = function_ref<void(Block *, StringRef)>;

class SuccessorOperands : public MutableOperandRange {
public:
  explicit SuccessorOperands(MutableOperandRange operands)
      : MutableOperandRange(std::move(operands)) {}

  OperandRange getForwardedOperands() const { return getAsOperandRange(); }
};

/// The dialect whose name may be left out inside an op; empty if there is none.
StringRef getDefaultDialect(OperationName name);

namespace detail {
LogicalResult verifyInferredResultTypes(Operation *op);
LogicalResult verifyBranchOperands(Operation *op);
} // namespace detail

} // namespace tenon::thin

#include "tenon/IR/OpInterfaces.h.inc"

#endif // TENON_IR_INTERFACES_H
