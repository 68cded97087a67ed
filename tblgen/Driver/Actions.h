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
  std::string (*run)(Session &);
  bool writesCpp = true;
};

ArrayRef<Action> allActions();

/// One file of `-gen-all`.
struct OutputPart {
  StringRef suffix;
  std::string (*run)(Session &);
};

ArrayRef<OutputPart> allParts();

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_DRIVER_ACTIONS_H
