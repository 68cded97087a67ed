#include "Check/Check.h"

#include "Plan/Plan.h"
#include "Support/Snippet.h"

namespace tenon::tblgen {

static void reportClash(const OpModel &op, const MethodPlan &method,
                        const Origin &other, Diagnostics &diags) {
  const Origin &own = method.origin;
  diags.error(own.site.def     ? own.site
              : other.site.def ? other.site
                               : op.def,
              op.describe() + " gets the method '" + method.name + "(" +
                  joinMapped(method.params, ", ",
                             [](const Param &param) { return param.type; }) +
                  ")' twice: from " + other.describe() + " and from " +
                  own.describe());
}

void checkMembers(const ResolvedOp &op, const OpPlan &plan,
                  Diagnostics &diags) {
  llvm::StringMap<const MethodPlan *> seen;
  // Two parts that clash do so in each of their accessors.
  llvm::StringSet<> reported;
  for (const MethodPlan &method : plan.op.methods()) {
    const MethodPlan *first =
        seen.try_emplace(method.key, &method).first->second;
    if (first != &method &&
        reported.insert(first->origin.describe() + method.origin.describe())
            .second)
      reportClash(op.model, method, first->origin, diags);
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
