#include "Check/Check.h"

#include "Plan/Def/DefPlan.h"
#include "Plan/Plan.h"
#include "Support/Snippet.h"

namespace tenon::tblgen {

template <typename Model>
static void reportClash(const Model &owner, const MethodPlan &method,
                        const Origin &other, Diagnostics &diags) {
  const Origin &own = method.origin;
  diags.error(own.site.def     ? own.site
              : other.site.def ? other.site
                               : owner.def,
              owner.describe() + " gets the method '" + method.name + "(" +
                  joinMapped(method.params, ", ",
                             [](const Param &param) { return param.type; }) +
                  ")' twice: from " + other.describe() + " and from " +
                  own.describe());
}

template <typename Model>
static void checkClashes(const Model &owner, const ClassPlan &cls,
                         Diagnostics &diags) {
  llvm::StringMap<const MethodPlan *> seen;
  // Two parts that clash do so in each of their accessors.
  llvm::StringSet<> reported;
  for (const MethodPlan &method : cls.methods()) {
    const MethodPlan *first =
        seen.try_emplace(method.key, &method).first->second;
    if (first != &method &&
        reported.insert(first->origin.describe() + method.origin.describe())
            .second)
      reportClash(owner, method, first->origin, diags);
  }
}

void checkMembers(const DefPlan &plan, Diagnostics &diags) {
  checkClashes(*plan.source, plan.cls, diags);
}

void checkMembers(const ResolvedOp &op, const OpPlan &plan,
                  Diagnostics &diags) {
  checkClashes(op.model, plan.op, diags);
  for (const MethodPlan &method : plan.op.methods()) {
    if (method.origin.noun != "hook")
      continue;
    auto types = llvm::to_vector(llvm::map_range(
        method.params, [](const Param &param) { return param.type; }));
    if (declaresMethod(op.extraDeclaration, method.name, types))
      reportClash(op.model, method,
                  {"extraClassDeclaration",
                   "",
                   {op.model.def, "extraClassDeclaration", method.name}},
                  diags);
  }
}

} // namespace tenon::tblgen
