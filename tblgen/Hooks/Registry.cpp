#include "Hooks/Hooks.h"

#include "tenon/TableGen/Hook.h"

namespace tenon::tblgen {
namespace {
struct RegisteredHook {
  std::string dialect;
  std::string name;
  DialectHook run;
};
} // namespace

/// Sorted by name, so that link order does not matter.
static std::vector<RegisteredHook> &registry() {
  static std::vector<RegisteredHook> hooks;
  return hooks;
}

ODSDialectHookRegistration::ODSDialectHookRegistration(StringRef dialect,
                                                       DialectHook hook)
    : ODSDialectHookRegistration(dialect, dialect, std::move(hook)) {}

ODSDialectHookRegistration::ODSDialectHookRegistration(StringRef dialect,
                                                       StringRef name,
                                                       DialectHook hook) {
  auto position = llvm::partition_point(
      registry(), [&](const RegisteredHook &each) { return each.name < name; });
  registry().insert(position, {dialect.str(), name.str(), std::move(hook)});
}

void checkHookNames(Diagnostics &diags) {
  for (auto [hook, next] :
       llvm::zip(registry(), llvm::drop_begin(registry(), !registry().empty())))
    if (hook.name == next.name) {
      diags.error({}, "hook '" + hook.name + "' is registered twice");
      diags.note({}, "give each its own name: "
                     "ODSDialectHookRegistration(dialect, name, function)");
    }
}

void checkRequiredHooks(const DialectModel &dialect, const Record *def,
                        ArrayRef<StringRef> required, Diagnostics &diags) {
  std::vector<StringRef> available;
  for (const RegisteredHook &hook : registry())
    if (hook.dialect == dialect.name)
      available.push_back(hook.name);
  for (StringRef name : required) {
    if (llvm::is_contained(available, name))
      continue;
    Site site(def, "requiredHooks", name);
    diags.error(site,
                "'" + def->getName() + "' requires the hook '" + name +
                    "', which this generator does not have for dialect '" +
                    dialect.name + "'");
    diags.suggest(site, available);
    diags.note(site, "build a generator that has it with tenon_add_tblgen, and "
                     "pass that as TBLGEN");
  }
}

Additions runHooks(ModelReader &reader, const OpModel &op) {
  Additions additions;
  additions.traits = op.traits;
  for (const RegisteredHook &hook : registry()) {
    if (hook.dialect != op.dialect->name)
      continue;
    HookContext context{reader, op, additions, hook.name};
    OpClass cls(context);
    hook.run(Operator(context), cls);
  }
  return additions;
}

void listHooks(llvm::raw_ostream &os) {
  for (const RegisteredHook &hook : registry())
    os << "  hook '" << hook.name << "' for dialect '" << hook.dialect << "'\n";
}

void HookContext::error(const Site &site, const Twine &message) {
  reader.diags.error(site, message);
  reader.diags.note(op.def, "in hook '" + hook + "', on " + op.describe());
}

} // namespace tenon::tblgen
