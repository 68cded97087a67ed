// Plain descriptions of all that is emitted.

#ifndef TENON_TBLGEN_PLAN_PLAN_H
#define TENON_TBLGEN_PLAN_PLAN_H

#include "Plan/ClassPlan.h"
#include "Plan/Host.h"
#include "Resolve/ResolvedOp.h"

namespace tenon::tblgen {

/// The tables and callbacks that an op is the first to need, in the order in
/// which they are defined.
struct NewTables {
  /// Constraints, which resolve names where the file is included.
  std::string atFileScope;
  std::string functions;
  /// Callbacks that name a member of the op, and so live in its `OdsImpl`.
  std::string inOpScope;
  std::string tables;
};

struct OpPlan {
  const ResolvedOp *source = nullptr;
  /// Without a name if the op has no `Properties`.
  ClassPlan properties;
  ClassPlan adaptor;
  ClassPlan op;
  /// The base with the `InBase` methods of `op`. It has no members of its own,
  /// and no name unless this op is the first to use it.
  ClassPlan builders;
  /// The macros that specialize the host's templates for the class, if the host
  /// has any.
  llvm::SmallVector<StringRef, 2> specializations;
  unsigned shard = 0;
  NewTables tables;
  /// The definition of `odsSchema`.
  std::string schema;
};

/// Deals the ops out to `numShards` runs that share no tables. A plan is large,
/// so each goes to `take` before the next is made.
void planOps(ArrayRef<const ResolvedOp *> ops, const Host &host,
             unsigned numShards, bool withSchemas,
             llvm::function_ref<void(OpPlan &)> take);

ClassPlan planDialect(const DialectModel &dialect, const Host &host);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_PLAN_PLAN_H
