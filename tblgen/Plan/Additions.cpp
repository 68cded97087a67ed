#include "Plan/Additions.h"

namespace tenon::tblgen {

Origin originOf(const BuilderModel &builder) {
  return {builder.hook.empty() ? "a builder" : "hook", builder.hook,
          builder.site};
}

static void addHookMethod(ClassPlan &cls, const AddedMethod &added) {
  MethodPlan &method =
      !added.body ? cls.declare(added.returnType, added.name, added.params)
      : added.isInline
          ? cls.defineInline(added.returnType, added.name, added.params,
                             *added.body)
          : cls.define(added.returnType, added.name, added.params, *added.body);
  method.comment = added.comment;
  if (added.isStatic)
    method.makeStatic();
  if (added.isConst)
    method.makeConst();
}

void addHookMethods(ClassPlan &cls, const Additions &additions,
                    const Record *owner) {
  for (const AddedMethod &added : additions.methods) {
    cls.origin = {"hook", added.hook, owner};
    addHookMethod(cls, added);
  }
  cls.origin = {};
}

std::string verifierSteps(const Additions &additions) {
  // A step that returns success must not skip the steps after it.
  return joinMapped(additions.verifierSteps, "", [](const std::string &step) {
    return "if (::llvm::failed([&]() -> ::llvm::LogicalResult {\n" +
           indent(indent(step + "\nreturn ::llvm::success();")) +
           "  }()))\n  return ::llvm::failure();\n";
  });
}

ClassPlan planHelpers(const ExtendedEnum &model) {
  ClassPlan helpers;
  addHookMethods(helpers, model.additions, model.def);
  return helpers;
}

} // namespace tenon::tblgen
