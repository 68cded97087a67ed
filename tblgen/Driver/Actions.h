// What the generator can write.

#ifndef TENON_TBLGEN_DRIVER_ACTIONS_H
#define TENON_TBLGEN_DRIVER_ACTIONS_H

#include "Driver/Session.h"

namespace tenon::tblgen {

struct Action {
  StringRef flag;
  StringRef description;
  /// The text is of no use if an error was reported.
  std::string (*run)(Session &);
  bool writesCpp = true;
};

ArrayRef<Action> allActions();

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_DRIVER_ACTIONS_H
