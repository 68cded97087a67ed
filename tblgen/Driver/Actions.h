// What the generator can write.

#ifndef TENON_TBLGEN_DRIVER_ACTIONS_H
#define TENON_TBLGEN_DRIVER_ACTIONS_H

#include "Driver/Session.h"

namespace tenon::tblgen {

struct Action {
  StringRef flag;
  StringRef description;
  /// The text is of no use if an error was reported. Null for the action that
  /// writes `allParts`.
  std::function<std::string(Session &)> run;
  bool writesCpp = true;
};

/// With those of users' backends.
ArrayRef<Action> allActions();

/// Reports each backend whose flag is malformed or taken.
void checkBackendFlags(Diagnostics &diags);

/// One file of `-gen-all`.
struct OutputPart {
  StringRef suffix;
  std::string (*run)(Session &);
};

ArrayRef<OutputPart> allParts();

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_DRIVER_ACTIONS_H
