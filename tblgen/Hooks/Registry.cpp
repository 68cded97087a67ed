#include "Hooks/Hooks.h"

#include "tenon/TableGen/Hook.h"

#include <map>

namespace tenon::tblgen {
namespace {

/// The hooks on one kind of definition.
template <typename Fn>
struct Registry {
  struct Entry {
    bool covers(StringRef other) const {
      return scope == other || scope == everyDialect;
    }

    /// A dialect's name or, for enums, a C++ namespace.
    std::string scope;
    Fn run;
  };

  void add(StringRef scope, StringRef name, Fn run) {
    hooks.insert({name.str(), {scope.str(), std::move(run)}});
  }

  void appendNames(StringRef scope, std::vector<StringRef> &names) const {
    for (const auto &[name, hook] : hooks)
      if (hook.covers(scope))
        names.push_back(name);
  }

  StringRef noun;
  StringRef registration;
  StringRef scopeNoun = "dialect";
  /// Sorted by name, so that link order does not matter.
  std::multimap<std::string, Entry> hooks = {};
};

struct Registries {
  template <typename Visit>
  void forEach(Visit visit) const {
    visit(ops), visit(types), visit(attrs), visit(enums);
  }

  Registry<DialectHook> ops = {"hook", "ODSDialectHookRegistration"};
  Registry<AttrOrTypeHook> types = {"type hook", "ODSTypeHookRegistration"};
  Registry<AttrOrTypeHook> attrs = {"attribute hook",
                                    "ODSAttrHookRegistration"};
  Registry<EnumHook> enums = {"enum hook", "ODSEnumHookRegistration",
                              "namespace"};
};

} // namespace

static Registries &registries() {
  static Registries all;
  return all;
}

ODSDialectHookRegistration::ODSDialectHookRegistration(StringRef dialect,
                                                       StringRef name,
                                                       DialectHook hook) {
  registries().ops.add(dialect, name, std::move(hook));
}

ODSTypeHookRegistration::ODSTypeHookRegistration(StringRef dialect,
                                                 StringRef name,
                                                 AttrOrTypeHook hook) {
  registries().types.add(dialect, name, std::move(hook));
}

ODSAttrHookRegistration::ODSAttrHookRegistration(StringRef dialect,
                                                 StringRef name,
                                                 AttrOrTypeHook hook) {
  registries().attrs.add(dialect, name, std::move(hook));
}

ODSEnumHookRegistration::ODSEnumHookRegistration(StringRef cppNamespace,
                                                 StringRef name,
                                                 EnumHook hook) {
  registries().enums.add(openableNamespace(cppNamespace), name,
                         std::move(hook));
}

void checkHookNames(Diagnostics &diags) {
  registries().forEach([&](const auto &registry) {
    for (const std::string &name : llvm::make_first_range(registry.hooks))
      if (registry.hooks.count(name) > 1) {
        diags.error({}, registry.noun + " '" + name + "' is registered twice");
        diags.note({}, "give each its own name: " + registry.registration +
                           "(" + registry.scopeNoun + ", name, function)");
      }
  });
}

void listHooks(llvm::raw_ostream &os) {
  registries().forEach([&](const auto &registry) {
    for (const auto &[name, hook] : registry.hooks)
      os << "  " << registry.noun << " '" << name << "' for "
         << registry.scopeNoun << " '" << hook.scope << "'\n";
  });
}

static void reportMissing(const Record *def, ArrayRef<StringRef> required,
                          ArrayRef<StringRef> available, const Twine &scope,
                          Diagnostics &diags) {
  for (StringRef name : required) {
    if (llvm::is_contained(available, name))
      continue;
    Site site(def, "requiredHooks", name);
    diags.error(site, "'" + def->getName() + "' requires the hook '" + name +
                          "', which this generator does not have for " + scope);
    diags.suggest(site, available);
    diags.note(site, "build a generator that has it with tenon_add_tblgen, and "
                     "pass that as TBLGEN");
  }
}

void checkRequiredHooks(const DialectModel &dialect, Diagnostics &diags) {
  std::vector<StringRef> available;
  registries().ops.appendNames(dialect.name, available);
  registries().types.appendNames(dialect.name, available);
  registries().attrs.appendNames(dialect.name, available);
  registries().enums.appendNames(openableNamespace(dialect.cppNamespace),
                                 available);
  reportMissing(dialect.def, dialect.requiredHooks, available,
                "dialect '" + dialect.name + "'", diags);
}

template <typename View, typename Output, typename Fn, typename Model>
static Additions run(const Registry<Fn> &registry, StringRef scope,
                     const Model &model, ArrayRef<const TraitModel *> traits,
                     ModelReader &reader) {
  Additions additions{traits, traits.size()};
  std::vector<StringRef> available;
  for (const auto &[name, hook] : registry.hooks) {
    if (!hook.covers(scope))
      continue;
    available.push_back(name);
    HookContext context{reader, model.def, model.describe(), additions, name};
    Output output(context);
    hook.run(View(model, context), output);
  }
  reportMissing(model.def, model.requiredHooks, available,
                registry.scopeNoun + " '" + scope + "'", reader.diags);
  return additions;
}

Additions runHooks(ModelReader &reader, const OpModel &op) {
  return run<Operator, OpClass>(registries().ops, op.dialect->name, op,
                                op.traits, reader);
}

DefModel runHooks(ModelReader &reader, const DefModel &def) {
  DefModel extended = def;
  extended.additions = run<AttrOrTypeDef, GeneratedClass>(
      def.isAttr() ? registries().attrs : registries().types, def.dialect->name,
      def, def.traits, reader);
  extended.traits = extended.additions.traits;
  for (const BuilderModel &builder : extended.additions.builders)
    extended.builders.push_back({builder, /*returnType=*/{}});
  return extended;
}

ExtendedEnum runHooks(ModelReader &reader, const EnumModel &model) {
  return {model, run<Enum, EnumHelpers>(registries().enums,
                                        openableNamespace(model.cppNamespace),
                                        model, {}, reader)};
}

void HookContext::error(const Site &site, const Twine &message) {
  reader.diags.error(site, message);
  reader.diags.note(def, "in " + role + " '" + hook + "'" +
                             (def ? ", on " + subject : ""));
}

} // namespace tenon::tblgen
