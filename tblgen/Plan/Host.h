// What differs between the IRs that generated code runs on.

#ifndef TENON_TBLGEN_PLAN_HOST_H
#define TENON_TBLGEN_PLAN_HOST_H

#include "Support/Text.h"

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace tenon::tblgen {

class OpPlanner;

/// Adds one concern of an op to its plan.
using OpContributor = void (*)(OpPlanner &);

struct Host {
  /// Expands a template that may use the host's spellings.
  std::string text(StringRef pattern, ArrayRef<Var> vars = {}) const {
    return expand(pattern, vars, spellings);
  }

  /// `ir` is the namespace of the IR, `rt` that of the engine, and `headers`
  /// the folder of the headers that generated code includes. The macros
  /// `declareTypeId` and `defineTypeId` give a class its identity.
  /// `registerOp<Op>(dialect)` adds an op to a dialect.
  std::vector<Var> spellings;
  std::vector<OpContributor> opContributors;
};

/// The host whose base `.td` the input includes.
const Host &hostOf(const llvm::RecordKeeper &records);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_PLAN_HOST_H
