// Checks interfaces and named constraints.

#include "Check/Check.h"

#include "Check/Names.h"
#include "Model/Fields.h"
#include "Plan/ClassPlan.h"

namespace tenon::tblgen {

static void checkMethod(const InterfaceModel &model,
                        const InterfaceMethodModel &method,
                        Diagnostics &diags) {
  std::string owner =
      (model.describe() + " has a method '" + method.name + "'").str();
  if (!isCppName(method.name) || method.name == model.name)
    diags.error(method.site, owner + " whose name is not valid in C++");
  else if (llvm::is_contained<StringRef>(
               {"Concept", "ExternalModel", "FallbackModel", "Interface",
                "Model", "Trait", "getImpl", "getInterfaceID", "getOperation"},
               method.name))
    diags.error(method.site, owner + " that would hide its own");
  if (method.returnType.empty())
    diags.error(method.site, owner + " without a return type");
  checkParams(method.params, method.site, owner, diags);
  std::vector<StringRef> known;
  if (!method.isStatic)
    known = {model.kind->placeholder, "_self"};
  for (StringRef code : {method.body, method.defaultBody})
    checkSnippet(code, known, method.site,
                 "the method '" + method.name + "' of " + model.describe(),
                 diags);
}

static void checkInterface(const InterfaceModel &model, Diagnostics &diags) {
  checkNamespace(model.def, model.cppNamespace, diags);
  if (!isCppName(model.name))
    diags.error({model.def, "cppInterfaceName", model.name},
                model.describe() + " needs a name that is valid in C++");
  for (const InterfaceModel *base : model.bases)
    if (base->kind != model.kind)
      diags.error({model.def, "baseInterfaces", base->def->getName()},
                  model.kind->noun + " " + model.describe() +
                      " cannot inherit from " + base->kind->noun + " " +
                      base->describe());
  llvm::StringSet<> keys;
  for (const InterfaceMethodModel &method : model.methods) {
    checkMethod(model, method, diags);
    if (!keys.insert(methodKey(method.name, method.params)).second)
      diags.error(method.site, model.describe() + " declares the method '" +
                                   method.name +
                                   "' twice with the same parameters");
  }
  for (auto [field, code] :
       {std::pair("verify", model.verifier),
        {"extraClassOf", model.extraClassOf},
        {"extraSharedClassDeclaration", model.extraSharedDeclaration},
        {"extraTraitClassDeclaration", model.extraTraitDeclaration}})
    checkSnippet(code, {model.kind->placeholder, "_self"}, {model.def, field},
                 "'" + Twine(field) + "' of " + model.describe(), diags);
}

void checkInterfaces(ArrayRef<const InterfaceModel *> interfaces,
                     UniqueNames &classes, Diagnostics &diags) {
  for (const InterfaceModel *model : interfaces) {
    checkInterface(*model, diags);
    classes.claim(openableNamespace(model->qualifiedName()), model->def);
  }
}

void checkConstraints(ArrayRef<NamedConstraint> constraints,
                      Diagnostics &diags) {
  UniqueNames ofTypes("function", diags), ofAttrs("function", diags);
  for (const NamedConstraint &each : constraints) {
    const Record *def = each.constraint->def;
    Site site(def, "cppFunctionName", each.functionName);
    if (!isCppName(each.functionName))
      diags.error(site, "constraint '" + def->getName() + "' is named '" +
                            each.functionName + "', which is not valid in C++");
    (each.kind == &typeKind ? ofTypes : ofAttrs).claim(each.functionName, site);
    checkSnippet(each.constraint->predicate, {"_self", "_ctxt"}, def,
                 "the constraint '" + def->getName() + "'", diags);
  }
}

} // namespace tenon::tblgen
