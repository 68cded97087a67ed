// Runs the registered hooks.

#ifndef TENON_TBLGEN_HOOKS_HOOKS_H
#define TENON_TBLGEN_HOOKS_HOOKS_H

#include "Model/Additions.h"
#include "Model/Reader.h"

namespace tenon::tblgen {

/// What the views of one hook call, and what it adds to, work on.
struct HookContext {
  void error(const Site &site, const Twine &message);

  ModelReader &reader;
  /// The op, type, attribute or enum, and how diagnostics describe it.
  const Record *def;
  std::string subject;
  Additions &additions;
  StringRef hook;
  /// Backends read through the same views.
  StringRef role = "hook";
};

class Def;

/// Views of all defs that derive from `className`.
std::vector<Def> allDefs(StringRef className, HookContext &context);

/// Reports each name that was registered twice.
void checkHookNames(Diagnostics &diags);

/// Reports each of the hooks that `dialect` requires which it does not have.
void checkRequiredHooks(const DialectModel &dialect, Diagnostics &diags);

// Each of these also reports a required hook that is missing.
Additions runHooks(ModelReader &reader, const OpModel &op);
DefModel runHooks(ModelReader &reader, const DefModel &def);
ExtendedEnum runHooks(ModelReader &reader, const EnumModel &model);

/// A line per hook, for `--version`.
void listHooks(llvm::raw_ostream &os);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_HOOKS_HOOKS_H
