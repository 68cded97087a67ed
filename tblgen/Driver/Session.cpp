#include "Driver/Session.h"

#include "Check/Check.h"
#include "Hooks/Hooks.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Regex.h"

namespace tenon::tblgen {

static llvm::Regex compile(StringRef pattern, StringRef flag,
                           Diagnostics &diags) {
  llvm::Regex regex(pattern);
  std::string problem;
  if (!pattern.empty() && !regex.isValid(problem))
    diags.error({}, "invalid " + flag + " '" + pattern + "': " + problem);
  return regex;
}

std::vector<const Record *> Session::selectOps() {
  llvm::Regex included =
      compile(selection.includedOps, "--op-include-regex", diags);
  llvm::Regex excluded =
      compile(selection.excludedOps, "--op-exclude-regex", diags);
  std::vector<const Record *> defs;
  for (const Record *def : records.getAllDerivedDefinitionsIfDefined("Op")) {
    if (isNarrowed && defField(def, "opDialect") != ownDialect)
      continue;
    std::string name = operationName(def);
    if ((selection.includedOps.empty() || included.match(name)) &&
        (selection.excludedOps.empty() || !excluded.match(name)))
      defs.push_back(def);
  }
  return defs;
}

void Session::check(const DialectModel &dialect) {
  if (!checkedDialects.insert(&dialect).second)
    return;
  checkDialect(dialect, classes, diags);
  checkRequiredHooks(dialect, diags);
}

std::vector<const ResolvedOp *> Session::resolveSoundOps() {
  std::vector<const OpModel *> models;
  std::vector<const ResolvedOp *> sound;
  for (const Record *def : selectOps()) {
    unsigned errorsBefore = diags.errorCount();
    const OpModel *op = reader.op(def);
    if (!op)
      continue;
    models.push_back(op);
    check(*op->dialect);
    resolvedOps.push_back(resolveOp(*op, runHooks(reader, *op), reader));
    checkOp(resolvedOps.back(), diags);
    if (diags.errorCount() == errorsBefore)
      sound.push_back(&resolvedOps.back());
  }
  checkOpNames(models, classes, diags);
  return sound;
}

void Session::planAndCheck(ArrayRef<const ResolvedOp *> ops, bool withSchemas,
                           llvm::function_ref<void(OpPlan &)> take) {
  planOps(ops, host, selection.numShards, withSchemas, [&](OpPlan &plan) {
    checkMembers(*plan.source, plan, diags);
    take(plan);
  });
}

std::vector<OpPlan> Session::ops() {
  std::vector<OpPlan> plans;
  planAndCheck(resolveSoundOps(), /*withSchemas=*/false,
               [&](OpPlan &plan) { plans.push_back(std::move(plan)); });
  return plans;
}

OpFiles &Session::opFiles(OpFiles::Wanted wanted) {
  if (emittedOps)
    return *emittedOps;
  std::vector<const ResolvedOp *> sound = resolveSoundOps();
  emittedOps.emplace(sound, host, selection.numShards, wanted);
  planAndCheck(sound, /*withSchemas=*/wanted != OpFiles::Declarations,
               [&](OpPlan &plan) { emittedOps->add(plan); });
  return *emittedOps;
}

/// The one of `defs` called `name`, or else the only one.
const Record *Session::findDialect(ArrayRef<const Record *> defs,
                                   StringRef name, StringRef flag) {
  if (defs.empty() || (defs.size() == 1 && name.empty()))
    return defs.empty() ? nullptr : defs.front();
  for (const Record *def : defs)
    if (!name.empty() && stringField(def, "name") == name)
      return def;
  std::string names = joinMapped(defs, ", ", [](const Record *def) {
    return ("'" + stringField(def, "name") + "'").str();
  });
  diags.error({}, (name.empty() ? "the input has more than one dialect"
                                : "the input has no dialect named '" +
                                      name.str() + "'") +
                      "; pass " + flag + " with one of " + names);
  return nullptr;
}

const Record *Session::selectDialect() {
  return isNarrowed
             ? ownDialect
             : findDialect(records.getAllDerivedDefinitionsIfDefined("Dialect"),
                           selection.dialect, "-dialect");
}

void Session::narrowToDialect() {
  std::vector<const Record *> all = defsOf("Dialect");
  llvm::SetVector<const Record *> own;
  for (const Record *def : all)
    if (isInMainFile(def))
      own.insert(def);
  for (auto [className, field] :
       {std::pair("Op", "opDialect"), {"AttrOrTypeDef", "dialect"}})
    for (const Record *def : defsOf(className))
      if (isInMainFile(def) && defField(def, field))
        own.insert(defField(def, field));
  // The main file may only include the parts of its dialect.
  if (own.empty())
    own.insert_range(llvm::make_filter_range(all, [](const Record *def) {
      return stringField(def, "name") != "builtin";
    }));
  if (all.empty() && !selection.dialect.empty())
    diags.error({},
                "the input has no dialect named '" + selection.dialect + "'");
  ownDialect =
      findDialect(selection.dialect.empty() ? own.getArrayRef() : ArrayRef(all),
                  selection.dialect, "-dialect");
  isNarrowed = true;
}

const DialectModel *Session::dialect() {
  const Record *def = selectDialect();
  if (!def)
    return nullptr;
  check(reader.dialect(def));
  return &reader.dialect(def);
}

} // namespace tenon::tblgen
