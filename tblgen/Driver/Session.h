// One run of the generator over one input.

#ifndef TENON_TBLGEN_DRIVER_SESSION_H
#define TENON_TBLGEN_DRIVER_SESSION_H

#include "Check/Names.h"
#include "Describe/Backends.h"
#include "Emit/OpFiles.h"
#include "Input/Input.h"
#include "Model/Reader.h"
#include "Plan/Def/DefPlan.h"
#include "Plan/InterfacePlan.h"
#include "Plan/Plan.h"

#include "llvm/ADT/SmallPtrSet.h"

#include <map>

namespace tenon::tblgen {

/// Which of the input's definitions are wanted.
struct Selection {
  std::string dialect;
  std::string includedOps;
  std::string excludedOps;
  unsigned numShards = 1;
  std::string typesDialect = {};
  std::string attrsDialect = {};
  DocOptions docs = {};
};

/// Runs each phase once, when an action first needs its result. After an error
/// the results are empty or null.
class Session {
public:
  Session(const Input &input, const Selection &selection, Diagnostics &diags)
      : records(input.records), selection(selection), diags(diags),
        host(hostOf(input.records)), sources(input.sources),
        reader(input.records, diags) {}

  /// Narrows all results to what belongs to one dialect.
  void narrowToDialect();

  std::vector<OpPlan> ops();
  /// The first call says which files the run needs.
  OpFiles &opFiles(OpFiles::Wanted wanted);
  ArrayRef<const ExtendedEnum *> enums();
  /// The types or the attributes.
  const DefsPlan &defs(const EntityKind &kind);
  /// These two give all kinds for null.
  ArrayRef<InterfacePlan> interfaces(const EntityKind *kind);
  std::vector<NamedConstraint> constraints(const EntityKind *kind);
  /// Also null if the input has no dialect.
  const DialectModel *dialect();

  /// Unlike `defs`, this does not ask for a dialect to be chosen.
  std::vector<DefPlan> defsOfAnyDialect(const EntityKind &kind);
  /// These two narrow to one dialect.
  Catalog catalog();
  std::string run(const RegisteredBackend &backend);

  const llvm::RecordKeeper &records;
  const Selection &selection;
  Diagnostics &diags;
  const Host &host;

private:
  std::vector<const Record *> selectOps();
  std::vector<const ResolvedOp *> resolveSoundOps();
  void planAndCheck(ArrayRef<const ResolvedOp *> ops, bool withSchemas,
                    llvm::function_ref<void(OpPlan &)> take);
  const Record *selectDialect();
  void check(const DialectModel &dialect);

  const Record *findDialect(ArrayRef<const Record *> defs, StringRef name,
                            StringRef flag);
  /// The defs of a class, in the order of their definition.
  std::vector<const Record *> defsOf(StringRef className) const;
  bool isInMainFile(const Record *def) const;
  /// Whether an enum, interface or constraint is this run's to generate.
  bool isOwn(const Record *def) const;
  std::optional<DefPlan> planSoundDef(const DefModel &written);
  /// Whether the `dialect` of `def` is one that this run describes.
  bool isSelected(const Record *def) const;
  std::vector<const Constraint *> plainConstraints(StringRef className);

  const llvm::SourceMgr &sources;
  ModelReader reader;
  bool isNarrowed = false;
  const Record *ownDialect = nullptr;
  UniqueNames classes{"class", diags};
  std::optional<std::vector<const ExtendedEnum *>> enumModels;
  std::map<const EntityKind *, DefsPlan> defPlans;
  std::map<const EntityKind *, std::vector<InterfacePlan>> interfacePlans;
  llvm::SmallPtrSet<const DialectModel *, 4> checkedDialects;
  std::deque<ExtendedEnum> extendedEnums;
  std::deque<DefModel> extendedDefs;
  std::deque<ResolvedOp> resolvedOps;
  std::optional<OpFiles> emittedOps;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_DRIVER_SESSION_H
