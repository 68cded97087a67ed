// Finds every mistake, so that the later phases cannot fail.

#ifndef TENON_TBLGEN_CHECK_CHECK_H
#define TENON_TBLGEN_CHECK_CHECK_H

#include "Model/Interface.h"
#include "Resolve/DefFormat.h"
#include "Resolve/ResolvedOp.h"

namespace tenon::tblgen {

class UniqueNames;
struct DefPlan;
struct OpPlan;

void checkOp(const ResolvedOp &op, Diagnostics &diags);

void checkFormat(const ResolvedOp &op, const FormatModel &format,
                 Diagnostics &diags);
void checkTraits(const ResolvedOp &op, Diagnostics &diags);
void checkPlaceholders(const ResolvedOp &op, Diagnostics &diags);
/// Checks index lists, and the constraints on arrays.
void checkLists(const ResolvedOp &op, Diagnostics &diags);
void checkDeclaredAttrs(const DialectModel &dialect, Diagnostics &diags);

/// Checks that no two members of the planned class clash. Only the plan knows
/// them all, so this check runs after planning.
void checkMembers(const ResolvedOp &op, const OpPlan &plan, Diagnostics &diags);

void checkMembers(const DefPlan &plan, Diagnostics &diags);

/// `owner` describes `def`.
void checkAddedMethods(const Additions &additions, const Record *def,
                       const Twine &owner, Diagnostics &diags);
/// Checks the functions that hooks added to enums.
void checkHelpers(ArrayRef<const ExtendedEnum *> enums, Diagnostics &diags);

void checkDef(const DefModel &model, Diagnostics &diags);
void checkDefFormat(const DefModel &model, ArrayRef<FormatElement> elements,
                    Diagnostics &diags);

// Each of these claims its C++ classes in `classes`.
void checkDialect(const DialectModel &dialect, UniqueNames &classes,
                  Diagnostics &diags);
void checkOpNames(ArrayRef<const OpModel *> ops, UniqueNames &classes,
                  Diagnostics &diags);
void checkDefNames(ArrayRef<const DefModel *> defs, UniqueNames &classes,
                   Diagnostics &diags);
void checkEnums(ArrayRef<const ExtendedEnum *> enums, UniqueNames &classes,
                Diagnostics &diags);
void checkInterfaces(ArrayRef<const InterfaceModel *> interfaces,
                     UniqueNames &classes, Diagnostics &diags);

void checkConstraints(ArrayRef<NamedConstraint> constraints,
                      Diagnostics &diags);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_CHECK_CHECK_H
