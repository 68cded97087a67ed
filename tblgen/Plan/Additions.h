// Plans what hooks added, alike for ops, types, attributes and enums.

#ifndef TENON_TBLGEN_PLAN_ADDITIONS_H
#define TENON_TBLGEN_PLAN_ADDITIONS_H

#include "Model/Additions.h"
#include "Plan/ClassPlan.h"

namespace tenon::tblgen {

Origin originOf(const BuilderModel &builder);

void addHookMethods(ClassPlan &cls, const Additions &additions,
                    const Record *owner);

/// Statements that return failure if any of the verifier steps does.
std::string verifierSteps(const Additions &additions);

/// The free functions that hooks added to an enum, as a nameless class.
ClassPlan planHelpers(const ExtendedEnum &model);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_PLAN_ADDITIONS_H
