// Checks types and attributes, apart from their formats.

#include "Check/Check.h"

#include "Check/Names.h"
#include "Model/Fields.h"

namespace tenon::tblgen {

/// Lookahead compares each part of a format with all that may follow it.
static constexpr size_t maxParameters = 256;

namespace {
class DefChecker {
public:
  DefChecker(const DefModel &model, Diagnostics &diags)
      : model(model), diags(diags) {}

  void run() {
    checkNames();
    checkSyntax();
    if (model.parameters.size() > maxParameters)
      return error({model.def, "parameters"},
                   "has more than " + Twine(maxParameters) + " parameters");
    for (const ParameterModel &parameter : model.parameters) {
      checkParameter(parameter);
      checkSnippets(parameter);
    }
    checkBuilders();
    checkTraits();
    checkAdditions();
  }

private:
  void error(const Site &site, const Twine &message) {
    diags.error(site, model.describe() + " " + message);
  }

  void checkNames() {
    if (!isCppName(model.className))
      error({model.def, "cppClassName"}, "has the class name '" +
                                             model.className +
                                             "', which is not valid in C++");
    checkNamespace(model.def, model.storageNamespace, diags,
                   "storageNamespace");
    if (!model.name)
      error(model.def, Twine("must set 'mnemonic' or '") +
                           (model.isAttr() ? "attrName'" : "typeName'"));
    if (model.mnemonic && !model.mnemonic->empty() &&
        !isKeyword(*model.mnemonic))
      error({model.def, "mnemonic", *model.mnemonic},
            "has the mnemonic '" + *model.mnemonic +
                "', which cannot be parsed as a keyword");
  }

  void checkSyntax() {
    Site format(model.def, "assemblyFormat");
    if (model.assemblyFormat && model.hasCustomAssembly)
      error(format, "cannot have both 'assemblyFormat' and "
                    "'hasCustomAssemblyFormat'");
    if (!model.mnemonic && (model.hasSyntax() || model.hasMnemonicAlias))
      error(model.def, "needs a 'mnemonic' for its format or alias");
    if (model.mnemonic && !model.hasSyntax() && !model.parameters.empty())
      error({model.def, "mnemonic"},
            "has a mnemonic and parameters, so it must set 'assemblyFormat' or "
            "'hasCustomAssemblyFormat'");
    if (model.assemblyFormat && !model.generatesAccessors)
      error(format, "has an 'assemblyFormat', which needs 'genAccessors'");
  }

  void checkParameter(const ParameterModel &parameter) {
    const Site &site = parameter.site;
    StringRef name = parameter.name;
    std::string getter = parameter.getter();
    if (name.empty())
      return error(site, "has an unnamed parameter; write '\"" +
                             parameter.cppType + "\":$name'");
    if (parameter.cppType.empty())
      error(site, "must give the parameter '" + name +
                      "' a C++ type in quotes, a parameter class or a "
                      "constraint");
    StringRef first = getters.try_emplace(getter, name).first->second;
    if (site.skip)
      error(site, "uses the name '" + name + "' twice");
    else if (first != name)
      error(site, "gets the method '" + getter + "()' from both '" + first +
                      "' and '" + name + "'");
    else if (model.generatesAccessors && isReserved(getter))
      error(site, "cannot have the parameter '" + name +
                      "', whose accessor would hide " + getter + "()");
    if (parameter.isSelfType &&
        (!model.isAttr() || std::exchange(hasSelfType, true)))
      error(site, "cannot have the self type '" + name +
                      "'; only an attribute has one, and only one");
  }

  bool isReserved(StringRef getter) const {
    return llvm::is_contained<StringRef>({"getContext", "getImpl", "getTypeID"},
                                         getter) ||
           (model.mnemonic && getter == "getMnemonic");
  }

  void checkSnippets(const ParameterModel &parameter) {
    auto check = [&](StringRef code, ArrayRef<StringRef> known) {
      checkSnippet(code, known, parameter.site,
                   "the parameter '" + parameter.name + "' of " +
                       model.describe(),
                   diags);
    };
    if (parameter.constraint)
      check(parameter.constraint->predicate, {"_self"});
    check(parameter.allocator, {"_allocator", "_dst", "_self"});
    check(parameter.comparator, {"_lhs", "_rhs"});
    if (!model.assemblyFormat)
      return;
    check(parameter.parser, {"_parser", "_ctxt", "_builder", "_type"});
    check(parameter.printer, {"_printer", "_ctxt", "_builder", "_self"});
    check(parameter.convertFromStorage, {"_ctxt", "_builder", "_self"});
    std::vector<StringRef> known = model.parameterNames();
    known.resize(&parameter - model.parameters.data());
    known.insert(known.end(), {"_ctxt", "_builder"});
    check(parameter.defaultValue, known);
  }

  void checkBuilders() {
    if (model.skipsDefaultBuilders && model.builders.empty() &&
        model.assemblyFormat && !model.parameters.empty() &&
        !model.extraDeclaration.contains("get"))
      error({model.def, "skipDefaultBuilders"},
            "skips the default builders but has no other for its parser");
    for (const DefBuilderModel &builder : model.builders) {
      checkParams(builder.params, builder.site,
                  model.describe() + " has a builder", diags);
      std::vector<StringRef> known = {"_get"};
      if (!builder.infersContext)
        known.emplace_back("_ctxt");
      checkSnippet(builder.body, known, builder.site,
                   "a builder of " + model.describe(), diags);
      for (const Param &param : builder.params)
        if (param.name == "context" && !builder.infersContext)
          error({model.def, "builders", "context"},
                "has a builder whose parameter 'context' is declared twice; "
                "the first is implied");
    }
  }

  void checkAdditions() {
    const Additions &added = model.additions;
    checkAddedMethods(added, model.def, model.describe(), diags);
    if (model.parameters.empty() &&
        (!added.builders.empty() || !added.verifierSteps.empty()))
      error(model.def, "has no parameters, so a hook cannot give it a builder "
                       "or a verifier");
  }

  void checkTraits() {
    std::string ownInterface = (model.kind->shortName + "Interface").str();
    for (const TraitModel *trait : model.traits) {
      StringRef name = displayName(trait->def);
      Site site(model.def, "traits", name);
      if (trait->def->isSubClassOf("Interface") &&
          !trait->def->isSubClassOf(ownInterface))
        error(site, "cannot implement '" + name + "', which is no " +
                        model.kind->noun + " interface");
      checkSnippet(trait->predicate, model.parameterNames(), site,
                   "the trait " + name + " of " + model.describe(), diags);
    }
  }

  const DefModel &model;
  Diagnostics &diags;
  llvm::StringMap<StringRef> getters;
  bool hasSelfType = false;
};
} // namespace

void checkDef(const DefModel &model, Diagnostics &diags) {
  DefChecker(model, diags).run();
}

void checkDefNames(ArrayRef<const DefModel *> defs, UniqueNames &classes,
                   Diagnostics &diags) {
  UniqueNames mnemonics("mnemonic", diags), names("name", diags);
  for (const DefModel *model : defs) {
    classes.claim(openableNamespace(model->qualifiedClassName()), model->def);
    if (model->mnemonic &&
        !mnemonics.claim(*model->mnemonic,
                         {model->def, "mnemonic", *model->mnemonic}))
      continue;
    if (model->name)
      names.claim(*model->name, model->def);
  }
}

} // namespace tenon::tblgen
