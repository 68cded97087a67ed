// What the contributors to one op's plan share.

#ifndef TENON_TBLGEN_PLAN_OP_OPPLANNER_H
#define TENON_TBLGEN_PLAN_OP_OPPLANNER_H

#include "Plan/Plan.h"
#include "Support/Snippet.h"

#include "llvm/ADT/DenseMap.h"

namespace tenon::tblgen {

/// Maps the text of each table or callback in a file to its name.
using TablePool = llvm::StringMap<std::string>;

/// The fields of the engine's `OpCallbacks`, in order.
enum class Callback : uint8_t {
  Holds,
  VerifySteps,
  Verify,
  VerifyRegions,
  InferTypes,
  RefineTypes,
  AddPatterns,
  Parse,
  Print,
  ParseDirective,
  PrintDirective,
  EnsureTerminator,
  AddDefaultAttrs,
  AddDefaultProperties
};

class OpPlanner {
public:
  OpPlanner(const ResolvedOp &op, const Host &host, TablePool &pool,
            TablePool &builderBases, OpPlan &plan);

  /// Expands a template that may use the host's spellings and `${op}`.
  std::string text(StringRef pattern, ArrayRef<Var> vars = {}) const {
    return expand(pattern, vars, spellings);
  }
  /// A name in the namespace of the IR.
  std::string ir(StringRef name) const {
    return concat(irNamespace, "::", name);
  }

  /// Credits the methods that are added next to `part`.
  void credit(const PartModel &part) {
    cls.origin = {nounOf(part.kind), part.name.str(), part.site};
  }

  // Each of these returns the name of a definition, which is shared with all
  // equal ones in the file. `role` becomes part of the name.

  /// Two tables with the same non-empty `key` count as equal.
  std::string addTable(StringRef role, StringRef type, StringRef value,
                       StringRef key = {});
  /// Gives `{}` for no elements.
  std::string addArray(StringRef role, StringRef type,
                       ArrayRef<std::string> elements, StringRef key = {});
  std::string addStruct(StringRef role, StringRef fields);
  std::string addFunction(StringRef role, StringRef returnType,
                          ArrayRef<Param> params, StringRef body);
  std::string addPredicate(ArrayRef<Param> params, StringRef condition);

  /// Whether `code` may need the scope of the op class.
  bool namesMember(StringRef code) const;

  /// Fills in a snippet that may use `$_builder` and `$_ctxt`.
  std::string withContext(StringRef snippet, StringRef context,
                          ArrayRef<Var> vars = {}) const;

  void setCallback(Callback which, StringRef pattern);

  const ResolvedOp &op;
  const OpModel &model;
  OpPlan &plan;
  ClassPlan &cls;
  /// Maps each set of default builders in the file to the base that holds it.
  TablePool &builderBases;

  // What earlier contributors leave for later ones.

  /// The struct whose offsets the tables hold.
  std::string fieldsStruct;
  /// The attributes and properties whose predicates `odsHolds` evaluates, each
  /// with its case.
  llvm::DenseMap<const PartModel *, unsigned> opPredicates;
  /// The interface traits that follow from the op's parts.
  std::vector<std::string> impliedInterfaces;
  /// Maps an interface trait to the engine's model of it, if that fits the op.
  llvm::StringMap<StringRef> sharedModels;
  bool encodesProperties = false;
  std::vector<std::string> callbacks;
  std::string format = "nullptr";
  std::string traits, models;

private:
  /// Appends `before`, a new name and `after` to `section`, unless the pool has
  /// `key`.
  std::string intern(std::string &section, StringRef role, StringRef key,
                     StringRef before, StringRef after);

  std::vector<Var> spellings;
  StringRef irNamespace;
  TablePool &pool;
  llvm::StringMap<unsigned> numNamed;
};

/// `{a, b}`, without the trailing elements that are empty. Others that are
/// empty become `{}`.
std::string braced(ArrayRef<std::string> elements);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_PLAN_OP_OPPLANNER_H
