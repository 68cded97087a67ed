// Runs the registered hooks.

#ifndef TENON_TBLGEN_HOOKS_HOOKS_H
#define TENON_TBLGEN_HOOKS_HOOKS_H

#include "Model/Additions.h"
#include "Model/Reader.h"

namespace tenon::tblgen {

/// What the views and the `OpClass` of one hook call work on.
struct HookContext {
  void error(const Site &site, const Twine &message);

  ModelReader &reader;
  const OpModel &op;
  Additions &additions;
  StringRef hook;
};

/// Reports each name that was registered twice.
void checkHookNames(Diagnostics &diags);

/// Reports each of `required`, which `def` lists, that is not a hook of
/// `dialect`.
void checkRequiredHooks(const DialectModel &dialect, const Record *def,
                        ArrayRef<StringRef> required, Diagnostics &diags);

Additions runHooks(ModelReader &reader, const OpModel &op);

/// A line per hook, for `--version`.
void listHooks(llvm::raw_ostream &os);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_HOOKS_HOOKS_H
