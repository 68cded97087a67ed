// Plans the classes of a type or attribute.

#ifndef TENON_TBLGEN_PLAN_DEF_DEFPLAN_H
#define TENON_TBLGEN_PLAN_DEF_DEFPLAN_H

#include "Plan/ClassPlan.h"
#include "Plan/Host.h"
#include "Resolve/DefFormat.h"

namespace tenon::tblgen {

struct DefPlan {
  const DefModel *source = nullptr;
  ClassPlan cls;
  /// Without a name if there are no parameters or the author writes it.
  ClassPlan storage;
  std::string extraDefinition;
};

/// The types, or the attributes, of one dialect.
struct DefsPlan {
  const EntityKind *kind = nullptr;
  /// Null if there is nothing to generate.
  const DialectModel *dialect = nullptr;
  std::vector<DefPlan> defs = {};
};

/// `format` is empty if the def has no `assemblyFormat`.
DefPlan planDef(const DefModel &model, const DefFormat &format,
                const Host &host);

/// A C++ parameter for each of the def's.
std::vector<Param> paramsOf(const DefModel &model);

/// Whether the class has `verifyInvariants` and `getChecked`.
bool isVerified(const DefModel &model);

ClassPlan planStorage(const DefModel &model, const Host &host);
std::string planParser(const DefModel &model, const DefFormat &format,
                       const Host &host);
std::string planPrinter(const DefModel &model, const DefFormat &format,
                        const Host &host);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_PLAN_DEF_DEFPLAN_H
