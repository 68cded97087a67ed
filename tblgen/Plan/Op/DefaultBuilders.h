// Works out which builders an op gets without asking.

#ifndef TENON_TBLGEN_PLAN_OP_DEFAULTBUILDERS_H
#define TENON_TBLGEN_PLAN_OP_DEFAULTBUILDERS_H

#include "Plan/Op/OpPlanner.h"

namespace tenon::tblgen {

struct DefaultBuilder {
  /// Cases of the engine's `ResultsFrom` and `Takes`.
  StringRef results, takes;
  std::vector<Param> params = {};
  /// The parameters that the engine reads, in its order.
  std::vector<std::string> engineArgs = {};
  /// A call for each native property.
  std::vector<std::string> propertySetters = {};
  bool hasCompleteTypes = true;
};

/// Whether `params` accepts every call that `other` does.
bool covers(ArrayRef<Param> params, ArrayRef<Param> other);

/// No two of them, nor one and a written builder, make a call ambiguous.
std::vector<DefaultBuilder> defaultBuilders(const OpPlanner &planner);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_PLAN_OP_DEFAULTBUILDERS_H
