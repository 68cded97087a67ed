#include "Input/Input.h"

#include "llvm/ADT/SmallPtrSet.h"

using llvm::dyn_cast;

namespace tenon::tblgen {
namespace {

/// Finds the deprecated defs that a named def uses, directly or through
/// anonymous defs.
class UseFinder {
public:
  explicit UseFinder(const llvm::SmallPtrSetImpl<const Record *> &deprecated)
      : deprecated(deprecated) {}

  /// Null if `init` uses none.
  const Record *find(const llvm::Init *init) {
    if (const auto *def = dyn_cast<llvm::DefInit>(init))
      return findInUse(def->getDef());
    if (const auto *list = dyn_cast<llvm::ListInit>(init))
      return findInAny(list->getElements());
    if (const auto *dag = dyn_cast<llvm::DagInit>(init)) {
      const Record *found = find(dag->getOperator());
      return found ? found : findInAny(dag->getArgs());
    }
    return nullptr;
  }

private:
  const Record *findInAny(ArrayRef<const llvm::Init *> inits) {
    for (const llvm::Init *init : inits)
      if (const Record *found = find(init))
        return found;
    return nullptr;
  }

  const Record *findInUse(const Record *def) {
    if (deprecated.contains(def))
      return def;
    if (!def->isAnonymous())
      return nullptr;
    if (auto [known, isNew] = cache.try_emplace(def); !isNew)
      return known->second;
    for (const llvm::RecordVal &field : def->getValues())
      if (const Record *found = find(field.getValue()))
        return cache[def] = found;
    return nullptr;
  }

  const llvm::SmallPtrSetImpl<const Record *> &deprecated;
  llvm::DenseMap<const Record *, const Record *> cache;
};

} // namespace

static void report(const Site &use, const Record &def, OnDeprecated action,
                   Diagnostics &diags) {
  StringRef name = def.isAnonymous()
                       ? def.getDirectSuperClasses().back().first->getName()
                       : def.getName();
  Site site(use.def, use.field, name);
  std::string message = ("Using deprecated def `" + name + "`").str();
  if (action == OnDeprecated::Error)
    diags.error(site, message);
  else
    diags.warning(site, message);
  if (const auto *reason =
          dyn_cast<llvm::StringInit>(def.getValue("odsDeprecated")->getValue()))
    diags.note(site, reason->getValue());
}

void reportDeprecatedUses(const llvm::RecordKeeper &records,
                          OnDeprecated action, Diagnostics &diags) {
  if (action == OnDeprecated::None)
    return;
  llvm::SmallPtrSet<const Record *, 16> deprecated(
      llvm::from_range,
      records.getAllDerivedDefinitionsIfDefined("Deprecated"));
  // A named def that the text never mentions cannot be in use.
  if (llvm::all_of(deprecated, [](const Record *def) {
        return !def->isAnonymous() && def->getReferenceLocs().empty();
      }))
    return;
  UseFinder finder(deprecated);
  for (const auto &[name, def] : records.getDefs()) {
    if (def->isAnonymous() && !def->isSubClassOf("Pattern"))
      continue;
    if (deprecated.contains(def.get()))
      continue;
    for (const llvm::RecordVal &field : def->getValues())
      if (const Record *used = finder.find(field.getValue()))
        report({def.get(), field.getName()}, *used, action, diags);
  }
}

} // namespace tenon::tblgen
