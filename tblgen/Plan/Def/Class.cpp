// Plans the class that users of a type or attribute see.

#include "Plan/Def/DefPlan.h"

#include "Plan/Additions.h"
#include "Support/Snippet.h"

namespace tenon::tblgen {

std::vector<Param> paramsOf(const DefModel &model) {
  std::vector<Param> params;
  params.reserve(model.parameters.size());
  for (const ParameterModel &parameter : model.parameters)
    params.push_back({parameter.cppType.str(), parameter.cppName});
  return params;
}

static bool hasConstraints(const DefModel &model) {
  return !model.additions.verifierSteps.empty() ||
         llvm::any_of(model.parameters,
                      std::mem_fn(&ParameterModel::constraint)) ||
         llvm::any_of(model.traits, [](const TraitModel *trait) {
           return trait->kind == TraitModel::Predicate;
         });
}

bool isVerified(const DefModel &model) {
  return !model.parameters.empty() &&
         (model.hasVerifier || hasConstraints(model));
}

static std::vector<Param> prepend(Param first, std::vector<Param> params) {
  params.insert(params.begin(), std::move(first));
  return params;
}

namespace {
class DefPlanner {
public:
  DefPlanner(const DefModel &model, const Host &host, DefPlan &plan)
      : model(model), host(host), plan(plan), cls(plan.cls),
        context{host.text("${ir}::MLIRContext *"), "context"},
        emitError{
            host.text("::llvm::function_ref<${ir}::InFlightDiagnostic()>"),
            "emitError"} {}

  void run(const DefFormat &format) {
    cls.name = model.className;
    cls.comment = model.summary;
    addBase();
    addNames();
    addExtras();
    if (!model.parameters.empty())
      addBuilders();
    if (isVerified(model))
      addVerifiers();
    if (model.hasSyntax())
      addSyntax(format);
    if (model.generatesAccessors)
      addAccessors();
    if (model.hasMnemonicAlias)
      addAlias();
    addHookMethods(cls, model.additions, model.def);
    for (const TraitModel *trait : model.traits)
      if (model.additions.declaresMethodsOf(*trait))
        addInterfaceMethods(*trait);
  }

private:
  std::string text(StringRef pattern) const {
    return host.text(pattern, {{"Kind", model.kind->longName},
                               {"Short", model.kind->shortName}});
  }

  void addBase() {
    std::vector<std::string> args = {
        cls.name, model.baseClass.str(),
        model.parameters.empty()
            ? text("${ir}::${Kind}Storage")
            : qualify(model.storageNamespace, model.storageClass)};
    llvm::StringSet<> seen;
    auto addTrait = [&](StringRef name) {
      if (seen.insert(name.ltrim(':')).second)
        args.push_back(name.str());
    };
    for (const TraitModel *trait : model.traits)
      if (trait->kind == TraitModel::Native ||
          trait->kind == TraitModel::Interface)
        addTrait(trait->cppName);
    if (model.hasMnemonicAlias)
      addTrait(text("${ir}::OpAsm${Short}Interface::Trait"));
    cls.bases = {text("${ir}::${Kind}::${Short}Base<") +
                 llvm::join(args, ", ") + ">"};
    cls.addLabel("public");
    cls.addText("using Base::Base;");
  }

  void addNames() {
    cls.addText(
        expand("static constexpr ::llvm::StringLiteral name = ${name};\n"
               "static constexpr ::llvm::StringLiteral dialectName = ${owner};",
               {{"name", stringLiteral(*model.name)},
                {"owner", stringLiteral(model.dialect->name)}}));
    if (model.mnemonic)
      cls.defineInline("::llvm::StringLiteral", "getMnemonic", {},
                       "return {" + stringLiteral(*model.mnemonic) + "};")
          .makeStatic()
          .withSpecifier("constexpr");
  }

  void addExtra(StringRef declaration, StringRef definition) {
    Var cppClass("cppClass", cls.name);
    cls.addText(substitute(dedent(declaration), cppClass));
    if (!definition.trim().empty())
      plan.extraDefinition += substitute(dedent(definition), cppClass) + "\n";
  }

  void addExtras() {
    for (const TraitModel *trait : model.traits)
      addExtra(trait->extraDeclaration, trait->extraDefinition);
    addExtra(model.extraDeclaration, model.extraDefinition);
    // The author's text may end in a private section.
    if (!model.extraDeclaration.empty())
      cls.addLabel("public");
  }

  void addBuilder(StringRef returnType, const std::vector<Param> &params,
                  StringRef body) {
    auto add = [&](StringRef name, std::vector<Param> all, StringRef code) {
      std::string own =
          substitute(code, {{"_ctxt", "context"}, {"_get", "Base::get"}});
      (code.empty() ? cls.declare(returnType, name, std::move(all))
                    : cls.define(returnType, name, std::move(all), own))
          .makeStatic();
    };
    add("get", params, body);
    if (isVerified(model))
      add("getChecked", prepend(emitError, params),
          replaceAll(body, "$_get(", "Base::getChecked(emitError, "));
  }

  void addBuilders() {
    if (isVerified(model))
      cls.addText("using Base::getChecked;");
    cls.origin = {"the default builder"};
    if (!model.skipsDefaultBuilders)
      addBuilder(cls.name, prepend(context, paramsOf(model)),
                 "return $_get(context" +
                     joinMapped(paramsOf(model), "",
                                [](const Param &param) {
                                  return ", ::std::move(" + param.name + ")";
                                }) +
                     ");");
    for (const DefBuilderModel &builder : model.builders) {
      cls.origin = originOf(builder);
      addBuilder(builder.returnType.empty() ? cls.name : builder.returnType,
                 builder.infersContext ? builder.params
                                       : prepend(context, builder.params),
                 builder.body);
    }
    cls.origin = {};
  }

  std::string constraintChecks() const {
    std::string body;
    auto check = [&](StringRef condition, const Twine &message) {
      if (!condition.empty())
        body += expand("if (!(${condition}))\n"
                       "  return emitError() << ${message};\n",
                       {{"condition", condition},
                        {"message", stringLiteral(message.str())}});
    };
    std::vector<Var> names;
    for (const ParameterModel &parameter : model.parameters) {
      names.emplace_back(parameter.name, parameter.cppName);
      if (const Constraint *constraint = parameter.constraint)
        check(substitute(constraint->predicate, {{"_self", parameter.cppName}}),
              "failed to verify '" + parameter.name +
                  "': " + constraint->summary);
    }
    for (const TraitModel *trait : model.traits)
      check(substitute(trait->predicate, names),
            "failed to verify that " + trait->summary);
    return body + verifierSteps(model.additions) + "return ::llvm::success();";
  }

  void addVerifiers() {
    std::vector<Param> params = prepend(emitError, paramsOf(model));
    StringRef result = "::llvm::LogicalResult";
    std::string args =
        joinMapped(params, ", ", [](const Param &param) { return param.name; });
    std::vector<std::string> steps;
    if (hasConstraints(model)) {
      cls.define(result, "verifyInvariantsImpl", params, constraintChecks())
          .makeStatic();
      steps.push_back("::llvm::succeeded(verifyInvariantsImpl(" + args + "))");
    }
    if (model.hasVerifier) {
      cls.declare(result, "verify", params).makeStatic();
      steps.push_back("::llvm::succeeded(verify(" + args + "))");
    }
    cls.define(result, "verifyInvariants", params,
               "return ::llvm::success(" + llvm::join(steps, " &&\n    ") +
                   ");")
        .makeStatic();
  }

  void addSyntax(const DefFormat &format) {
    std::vector<Param> in = {{text("${ir}::AsmParser &"), "odsParser"}};
    std::vector<Param> out = {{text("${ir}::AsmPrinter &"), "odsPrinter"}};
    if (model.isAttr())
      in.push_back({text("${ir}::Type"), "odsType"});
    std::string result = text("${ir}::${Kind}");
    if (model.hasCustomAssembly) {
      cls.declare(result, "parse", in).makeStatic();
      cls.declare("void", "print", out).makeConst();
      return;
    }
    cls.define(result, "parse", in, planParser(model, format, host))
        .makeStatic();
    cls.define("void", "print", out, planPrinter(model, format, host))
        .makeConst();
  }

  void addAccessors() {
    for (const ParameterModel &parameter : model.parameters) {
      cls.origin = {"parameter", parameter.name.str(), parameter.site};
      (model.generatesStorage
           ? cls.define(parameter.accessorType, parameter.getter(), {},
                        "return getImpl()->" + parameter.cppName + ";")
           : cls.declare(parameter.accessorType, parameter.getter()))
          .makeConst();
    }
    cls.origin = {};
  }

  void addAlias() {
    cls.define(text("${ir}::OpAsmAliasResult"), "getAlias",
               {{"::llvm::raw_ostream &", "os"}},
               text("os << getMnemonic();\n"
                    "return ${ir}::OpAsmAliasResult::OverridableAlias;"))
        .makeConst();
  }

  void addInterfaceMethods(const TraitModel &trait) {
    llvm::StringSet<> overloaded;
    for (const MethodSignature &method : trait.methods) {
      // An accessor may implement the method.
      if (cls.hasMethod(method.name, method.params,
                        method.isStatic ? "" : "const"))
        continue;
      MethodPlan &declared =
          cls.declare(method.returnType, method.name, method.params);
      method.isStatic ? declared.makeStatic() : declared.makeConst();
      if (llvm::is_contained(trait.inheritedMethods, method.name) &&
          overloaded.insert(method.name).second)
        cls.addText(expand("using ${trait}<${class}>::${method};",
                           {{"trait", trait.cppName},
                            {"class", cls.name},
                            {"method", method.name}}));
    }
  }

  const DefModel &model;
  const Host &host;
  DefPlan &plan;
  ClassPlan &cls;
  const Param context, emitError;
};
} // namespace

DefPlan planDef(const DefModel &model, const DefFormat &format,
                const Host &host) {
  DefPlan plan;
  plan.source = &model;
  DefPlanner(model, host, plan).run(format);
  if (model.generatesStorage && !model.parameters.empty())
    plan.storage = planStorage(model, host);
  return plan;
}

} // namespace tenon::tblgen
