#include "Check/Check.h"

#include "Check/Names.h"
#include "Plan/Additions.h"
#include "Plan/Def/DefPlan.h"
#include "Plan/Plan.h"
#include "Support/Origins.h"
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
                             [](const Param &param) {
                               return withoutMarks(param.type);
                             }) +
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

template <typename Model>
static void checkClass(const Model &owner, const ClassPlan &cls,
                       StringRef extraDeclaration, Diagnostics &diags) {
  checkClashes(owner, cls, diags);
  llvm::StringMap<llvm::SmallVector<StringRef, 1>> declared =
      declaredMethods(extraDeclaration);
  for (const MethodPlan &method : cls.methods()) {
    if (method.name == cls.name && !method.returnType.empty())
      diags.error(owner.def, owner.describe() +
                                 " cannot have the class name '" + cls.name +
                                 "', which one of its methods has");
    auto found = declared.find(method.name);
    if (found == declared.end())
      continue;
    auto types = llvm::to_vector(llvm::map_range(
        method.params, [](const Param &param) { return param.type; }));
    if (llvm::any_of(found->second, [&](StringRef rest) {
          return signatureMatches(rest, types, !method.qualifiers.empty());
        }))
      reportClash(owner, method,
                  {"extraClassDeclaration",
                   "",
                   {owner.def, "extraClassDeclaration", method.name}},
                  diags);
  }
}

void checkMembers(const DefPlan &plan, Diagnostics &diags) {
  checkClass(*plan.source, plan.cls, plan.source->extraDeclaration, diags);
}

void checkMembers(const ResolvedOp &op, const OpPlan &plan,
                  Diagnostics &diags) {
  checkClass(op.model, plan.op, op.extraDeclaration, diags);
}

void checkAddedMethods(const Additions &additions, const Record *def,
                       const Twine &owner, Diagnostics &diags) {
  for (const AddedMethod &method : additions.methods) {
    std::string subject = (owner + " has a method '" + method.name +
                           "' from hook '" + method.hook + "'")
                              .str();
    checkParams(method.params, def, subject, diags);
    if (!isCppName(method.name) &&
        !StringRef(method.name).starts_with("operator"))
      diags.error(def, subject + " whose name is not valid in C++");
    if (method.isStatic && method.isConst)
      diags.error(def, subject + " that is both static and const");
  }
}

void checkHelpers(ArrayRef<const ExtendedEnum *> enums, Diagnostics &diags) {
  // Enums of one namespace share it with each other's functions.
  llvm::StringMap<Origin> seen;
  for (const ExtendedEnum *model : enums) {
    checkAddedMethods(model->additions, model->def, model->describe(), diags);
    ClassPlan helpers = planHelpers(*model);
    for (const MethodPlan &function : helpers.methods()) {
      if (!function.specifiers.empty() || !function.qualifiers.empty())
        diags.error(model->def,
                    "the function '" + function.name + "' from " +
                        function.origin.describe() +
                        " is no member, so it cannot be static or const");
      auto [first, isNew] = seen.try_emplace(
          qualify(openableNamespace(model->cppNamespace), function.key),
          function.origin);
      if (!isNew)
        reportClash(*model, function, first->second, diags);
    }
  }
}

} // namespace tenon::tblgen
