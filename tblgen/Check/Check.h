// Finds every mistake, so that the later phases cannot fail.

#ifndef TENON_TBLGEN_CHECK_CHECK_H
#define TENON_TBLGEN_CHECK_CHECK_H

#include "Resolve/ResolvedOp.h"

namespace tenon::tblgen {

struct OpPlan;

void checkDialect(const DialectModel &dialect, Diagnostics &diags);

void checkOp(const ResolvedOp &op, Diagnostics &diags);

/// Checks that no two ops share a name or a class.
void checkOpNames(ArrayRef<const OpModel *> ops, Diagnostics &diags);

void checkFormat(const ResolvedOp &op, const FormatModel &format,
                 Diagnostics &diags);
void checkPlaceholders(const ResolvedOp &op, Diagnostics &diags);

/// Checks that no two members of the planned class clash. Only the plan knows
/// them all, so this check runs after planning.
void checkMembers(const ResolvedOp &op, const OpPlan &plan, Diagnostics &diags);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_CHECK_CHECK_H
