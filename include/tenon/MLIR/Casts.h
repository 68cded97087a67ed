// Short cuts for the `cast` in each method of an op's interface models. MLIR's
// way there takes eight functions and five class templates for each op.

#ifndef TENON_MLIR_CASTS_H
#define TENON_MLIR_CASTS_H

#include "tenon/Engine/Engine.h"

namespace tenon::mlirhost {

/// Ends the program unless `op` is of the schema's class.
void checkCast(const OpSchema &schema, Operation *op);

} // namespace tenon::mlirhost

#ifdef NDEBUG
#define TENON_CHECK_CAST(OP, op) (void)0
#else
#define TENON_CHECK_CAST(OP, op) ::tenon::mlirhost::checkCast(OP::odsSchema, op)
#endif

/// For a class that holds no hand-written code. Such code could use the `cast`
/// before it is specialized. Every includer compiles the body, so it calls no
/// template.
#define TENON_DIRECT_CAST(OP)                                                  \
  template <>                                                                  \
  inline decltype(auto) llvm::cast<OP, ::mlir::Operation>(::mlir::Operation *  \
                                                          op) {                \
    TENON_CHECK_CAST(OP, op);                                                  \
    return TENON_WRAP(OP, op);                                                 \
  }

/// For any other class. This shortens only the `isa` that checks the `cast`.
#define TENON_DIRECT_ISA(OP)                                                   \
  template <>                                                                  \
  struct llvm::CastInfo<OP, ::mlir::Operation *const> {                        \
    template <typename OpT = OP>                                               \
    static bool isPossible(::mlir::Operation *op) {                            \
      return OpT::classof(op);                                                 \
    }                                                                          \
  };

#endif // TENON_MLIR_CASTS_H
