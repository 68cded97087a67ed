// Lays out the files of interfaces and of named constraints.

#include "Emit/Emit.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

static std::string forwardDeclaration(const InterfacePlan &plan) {
  return "class " + plan.cls.name + ";\n";
}

static std::string interfaceClass(const InterfacePlan &plan) {
  std::string members =
      emitDeclaration(plan.table) + emitDeclaration(plan.model) +
      emitDeclaration(plan.fallbackModel) + emitDeclaration(plan.externalModel);
  return inNamespace("detail", expand("struct ${name}InterfaceTraits {\n"
                                      "${members}};\n"
                                      "${head}\nstruct ${name}Trait;\n",
                                      {{"name", plan.cls.name},
                                       {"members", indent(members)},
                                       {"head", plan.trait.templateHead}})) +
         "\n" + emitDeclaration(plan.cls);
}

static std::string traitClass(const InterfacePlan &plan) {
  return inNamespace("detail", emitDeclaration(plan.trait));
}

static std::string modelMethods(const InterfacePlan &plan) {
  auto definitions = [&](const ClassPlan &cls, StringRef leadingArgs) {
    return emitDefinitions(
        cls, expand("detail::${name}InterfaceTraits::${class}<${leading}"
                    "Concrete${Short}>",
                    {{"name", plan.cls.name},
                     {"class", cls.name},
                     {"leading", leadingArgs},
                     {"Short", plan.source->kind->shortName}}));
  };
  return definitions(plan.model, "") + definitions(plan.fallbackModel, "") +
         definitions(plan.externalModel, "ConcreteModel, ");
}

std::string emitInterfaceDecls(ArrayRef<InterfacePlan> interfaces) {
  // Each part may use any interface of the file that an earlier part completes.
  std::string text;
  for (auto part :
       {forwardDeclaration, interfaceClass, traitClass, modelMethods})
    for (const InterfacePlan &plan : interfaces)
      text += inNamespace(plan.source->cppNamespace, part(plan)) + "\n";
  return text;
}

std::string emitInterfaceDefs(ArrayRef<InterfacePlan> interfaces) {
  // Projects include this file both inside and outside their namespace.
  return joinMapped(interfaces, "", [](const InterfacePlan &plan) {
    return emitDefinitions(plan.cls,
                           openableNamespace(plan.source->qualifiedName()));
  });
}

static StringRef subjectOf(const NamedConstraint &named) {
  return named.kind->placeholder.drop_front();
}

static std::string signatureOf(const NamedConstraint &named, const Host &host,
                               bool isUsed = true) {
  return host.text("bool ${name}(${ir}::${Kind}${subject})",
                   {{"name", named.functionName},
                    {"Kind", named.kind->longName},
                    {"subject", isUsed ? " " + subjectOf(named).str() : ""}});
}

std::string emitConstraintDecls(ArrayRef<NamedConstraint> constraints,
                                const Host &host) {
  return joinMapped(constraints, "", [&](const NamedConstraint &named) {
    return signatureOf(named, host) + ";\n";
  });
}

std::string emitConstraintDefs(ArrayRef<NamedConstraint> constraints,
                               const Host &host) {
  return joinMapped(constraints, "\n", [&](const NamedConstraint &named) {
    StringRef subject = subjectOf(named);
    std::string test = substitute(
        named.constraint->predicate,
        {{"_self", subject}, {"_ctxt", subject.str() + ".getContext()"}});
    return signatureOf(named, host, uses(test, subject)) + " {\n  return " +
           (test.empty() ? "true" : test) + ";\n}\n";
  });
}

} // namespace tenon::tblgen
