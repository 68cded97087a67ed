// One run of the generator over one input.

#ifndef TENON_TBLGEN_DRIVER_SESSION_H
#define TENON_TBLGEN_DRIVER_SESSION_H

#include "Input/Input.h"
#include "Model/Reader.h"
#include "Plan/Plan.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace tenon::tblgen {

/// Which of the input's definitions are wanted.
struct Selection {
  std::string dialect;
  std::string includedOps;
  std::string excludedOps;
  unsigned numShards = 1;
};

/// Runs each phase once, when an action first needs its result. After an error
/// the results are empty or null.
class Session {
public:
  Session(const Input &input, const Selection &selection, Diagnostics &diags)
      : records(input.records), selection(selection), diags(diags),
        host(mlirHost()), reader(input.records, diags) {}

  ArrayRef<OpPlan> ops();
  /// Also null if the input has no dialect.
  const DialectModel *dialect();

  const llvm::RecordKeeper &records;
  const Selection &selection;
  Diagnostics &diags;
  const Host &host;

private:
  std::vector<const Record *> selectOps();
  const Record *selectDialect();
  void check(const DialectModel &dialect);

  ModelReader reader;
  llvm::SmallPtrSet<const DialectModel *, 4> checkedDialects;
  std::deque<ResolvedOp> resolvedOps;
  std::optional<std::vector<OpPlan>> opPlans;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_DRIVER_SESSION_H
