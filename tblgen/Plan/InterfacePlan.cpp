// Authors' snippets and models use the names of the generated parameters, so
// they are those of `mlir-tblgen`.

#include "Plan/InterfacePlan.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

using Method = InterfaceMethodModel;

/// The arguments that pass a method's parameters on, after `leading` unless the
/// method is static.
static std::string argumentsOf(const Method &method, StringRef leading = {}) {
  std::vector<std::string> args;
  if (!method.isStatic && !leading.empty())
    args.push_back(leading.str());
  for (const Param &param : method.params) {
    StringRef type = param.type;
    bool mustMove = type.ends_with("&&") ||
                    !templateArgument(type, "std::unique_ptr").empty();
    args.push_back(mustMove ? "::std::move(" + param.name + ")" : param.name);
  }
  return "(" + llvm::join(args, ", ") + ")";
}

/// The method's parameters without defaults, after `leading` unless the method
/// is static.
static std::vector<Param> paramsOf(const Method &method,
                                   std::vector<Param> leading) {
  if (method.isStatic)
    leading.clear();
  for (const Param &param : method.params)
    leading.push_back({param.type, param.name});
  return leading;
}

/// `name`, with a suffix if a method has a parameter of that name.
static std::string freeName(const InterfaceModel &model, std::string name) {
  auto takesIt = [&](const Method &method) {
    return llvm::any_of(method.params,
                        [&](const Param &param) { return param.name == name; });
  };
  while (llvm::any_of(model.methods, takesIt))
    name += '_';
  return name;
}

namespace {
class InterfacePlanner {
public:
  InterfacePlanner(const InterfaceModel &model, const Host &host)
      : model(model), host(host), isOp(model.kind == &opKind),
        concrete(("Concrete" + model.kind->shortName).str()),
        table{"const Concept *", freeName(model, "impl")},
        instance{text(isOp ? "${ir}::Operation *" : "${ir}::${Kind}"),
                 freeName(model, "tablegen_opaque_val")},
        castInstance(
            concat("(::llvm::cast<", concrete, ">(", instance.name, "))")) {}

  InterfacePlan run() const {
    return {&model,
            planTable(),
            planModel(),
            planFallbackModel(),
            planExternalModel(),
            planClass(),
            planTrait()};
  }

private:
  std::string text(StringRef pattern) const {
    return host.text(pattern, {{"Kind", model.kind->longName},
                               {"Concrete", concrete},
                               {"Name", model.name}});
  }

  std::string baseClass() const {
    return text(
        "${ir}::${Kind}Interface<${Name}, detail::${Name}InterfaceTraits>");
  }

  /// `code` with `self` for the instance.
  std::string fill(StringRef code, StringRef self) const {
    return substitute(dedent(code),
                      {{model.kind->placeholder, self}, {"_self", self}});
  }

  static std::string tableField(const InterfaceModel &base) {
    return ("impl" + base.name).str();
  }

  ClassPlan planTable() const {
    ClassPlan cls;
    cls.name = "Concept";
    cls.isStruct = true;
    for (const Method &method : model.methods)
      cls.addText(declarator(method.returnType, "(*" + method.slot + ")(") +
                  joinMapped(paramsOf(method, {table, instance}), ", ",
                             [](const Param &param) { return param.type; }) +
                  ");");
    std::string lookups;
    for (const InterfaceModel *base : model.bases) {
      std::string name = base->qualifiedName(), field = tableField(*base);
      std::vector<Var> vars = {{"base", name}, {"field", field}};
      cls.addText(expand("const ${base}::Concept *${field} = nullptr;", vars));
      lookups += expand("${field} = interfaceMap.lookup<${base}>();\n"
                        "assert(${field} && \"register the base interface "
                        "${base} first\");\n",
                        vars);
    }
    if (!lookups.empty())
      cls.defineInline(
          "void", "initializeInterfaceConcept",
          {{text("${ir}::detail::InterfaceMap &"), "interfaceMap"}}, lookups);
    return cls;
  }

  template <typename BodyFn>
  ClassPlan planTableFiller(StringRef name, BodyFn bodyOf) const {
    ClassPlan cls;
    cls.name = name;
    cls.templateHead = text("template <typename ${Concrete}>");
    cls.bases = {"Concept"};
    cls.addLabel("public");
    cls.addText("using Interface = " + model.qualifiedName() + ";");
    cls.defineInline("", name, {}, "").initializers =
        "Concept{" +
        joinMapped(model.methods, ", ", std::mem_fn(&Method::slot)) + "}";
    for (const Method &method : model.methods)
      cls.define(method.returnType, method.slot,
                 paramsOf(method, {table, instance}), bodyOf(method))
          .withSpecifier("static inline");
    return cls;
  }

  ClassPlan planModel() const {
    return planTableFiller("Model", [&](const Method &method) {
      if (!method.body.empty())
        return fill(method.body, castInstance);
      return "return " +
             (method.isStatic ? concrete + "::" : castInstance + ".") +
             method.name.str() + argumentsOf(method) + ";";
    });
  }

  ClassPlan planFallbackModel() const {
    return planTableFiller("FallbackModel", [&](const Method &method) {
      return (method.isStatic ? concat("return ", concrete, "::")
                              : concat("return static_cast<const ", concrete,
                                       " *>(", table.name, ")->")) +
             method.slot + argumentsOf(method, instance.name) + ";";
    });
  }

  ClassPlan planExternalModel() const {
    ClassPlan cls;
    cls.name = "ExternalModel";
    cls.templateHead =
        text("template <typename ConcreteModel, typename ${Concrete}>");
    cls.bases = {"FallbackModel<ConcreteModel>"};
    cls.addLabel("public");
    cls.addText(text("using ConcreteEntity = ${Concrete};"));
    for (const Method &method : model.methods) {
      if (method.defaultBody.empty())
        continue;
      MethodPlan &plan = cls.define(method.returnType, method.slot,
                                    paramsOf(method, {instance}),
                                    fill(method.defaultBody, castInstance));
      method.isStatic ? plan.makeStatic() : plan.makeConst();
    }
    return cls;
  }

  /// Adds what `owner` declares, whose table the expression `impl` gives.
  void addMembers(const InterfaceModel &owner, const std::string &impl,
                  ClassPlan &cls) const {
    for (const Method &method : owner.methods) {
      if (cls.hasMethod(method.name, method.params, isOp ? "" : "const"))
        continue;
      MethodPlan &plan =
          cls.define(method.returnType, method.name, method.params,
                     "return " + impl + "->" + method.slot +
                         argumentsOf(method, impl + (isOp ? ", getOperation()"
                                                          : ", *this")) +
                         ";");
      if (&owner == &model)
        plan.comment = method.description;
      if (!isOp)
        plan.makeConst();
    }
    cls.addText(dedent(owner.extraDeclaration));
    cls.addText(fill(owner.extraSharedDeclaration, "(*this)"));
  }

  ClassPlan planClass() const {
    ClassPlan cls;
    cls.name = model.name;
    cls.comment = model.description;
    cls.bases = {baseClass()};
    cls.addLabel("public");
    cls.addText("using " + baseClass() + text(R"(::${Kind}Interface;
template <typename ${Concrete}>
struct Trait : public detail::${Name}Trait<${Concrete}> {};)"));
    addMembers(model, "getImpl()", cls);
    for (const InterfaceModel *base : model.bases) {
      std::string name = base->qualifiedName();
      std::string impl = "getImpl()->" + tableField(*base);
      cls.addLabel("public");
      cls.defineInline("", "operator " + name, {},
                       expand("if (!*this)\n  return nullptr;\n"
                              "return ${base}(*this, ${impl});",
                              {{"base", name}, {"impl", impl}}))
          .makeConst();
      addMembers(*base, impl, cls);
    }
    if (!model.extraClassOf.empty())
      addClassOf(cls);
    return cls;
  }

  void addClassOf(ClassPlan &cls) const {
    cls.addLabel("public");
    cls.defineInline("bool", "classof", {{instance.type, "base"}},
                     text(R"(auto *odsConcept = getInterfaceFor(base);
if (!odsConcept)
  return false;
${Name} odsInterfaceInstance(base, odsConcept);
)") + fill(model.extraClassOf, "odsInterfaceInstance"))
        .makeStatic();
  }

  ClassPlan planTrait() const {
    ClassPlan cls;
    cls.name = text("${Name}Trait");
    cls.isStruct = true;
    cls.templateHead = text("template <typename ${Concrete}>");
    cls.bases = {baseClass() + text("::Trait<${Concrete}>")};
    std::string self = text(isOp ? "(*static_cast<${Concrete} *>(this))"
                                 : "(*static_cast<const ${Concrete} *>(this))");
    for (const Method &method : model.methods) {
      if (method.defaultBody.empty())
        continue;
      MethodPlan &plan =
          cls.defineInline(method.returnType, method.name, method.params,
                           fill(method.defaultBody, self));
      if (method.isStatic)
        plan.makeStatic();
      else if (!isOp)
        plan.makeConst();
    }
    if (!model.verifier.empty())
      cls.defineInline("::llvm::LogicalResult",
                       model.verifiesAfterRegions ? "verifyRegionTrait"
                                                  : "verifyTrait",
                       {{instance.type, "op"}}, fill(model.verifier, "op"))
          .makeStatic();
    cls.addText(fill(model.extraTraitDeclaration, self));
    cls.addText(fill(model.extraSharedDeclaration, self));
    return cls;
  }

  const InterfaceModel &model;
  const Host &host;
  const bool isOp;
  /// The template parameter for the class that implements the interface.
  const std::string concrete;
  const Param table, instance;
  const std::string castInstance;
};
} // namespace

InterfacePlan planInterface(const InterfaceModel &model, const Host &host) {
  return InterfacePlanner(model, host).run();
}

} // namespace tenon::tblgen
