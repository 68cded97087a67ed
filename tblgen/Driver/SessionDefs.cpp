// Selects, checks and plans all that is not an op or a dialect.

#include "Driver/Session.h"

#include "Check/Check.h"
#include "Hooks/Hooks.h"
#include "Support/Snippet.h"

#include "llvm/ADT/SetVector.h"

namespace tenon::tblgen {

std::vector<const Record *> Session::defsOf(StringRef className) const {
  std::vector<const Record *> defs =
      records.getAllDerivedDefinitionsIfDefined(className);
  llvm::sort(defs, llvm::LessRecordByID());
  return defs;
}

bool Session::isInMainFile(const Record *def) const {
  return llvm::any_of(def->getLoc(), [&](llvm::SMLoc loc) {
    return sources.FindBufferContainingLoc(loc) == Input::mainBuffer;
  });
}

bool Session::isOwn(const Record *def) const {
  if (isInMainFile(def))
    return true;
  StringRef outer = openableNamespace(codeField(ownDialect, "cppNamespace"));
  StringRef inner = openableNamespace(codeField(def, "cppNamespace"));
  // The root namespace and the IR's hold the definitions of other libraries.
  if (outer.empty() || canonicalType(outer).empty() ||
      outer == openableNamespace(host.text("${ir}")))
    return false;
  return inner.consume_front(outer) &&
         (inner.empty() || inner.starts_with("::"));
}

ArrayRef<const ExtendedEnum *> Session::enums() {
  if (enumModels)
    return *enumModels;
  unsigned errorsBefore = diags.errorCount();
  enumModels.emplace();
  for (const Record *def : defsOf("EnumInfo"))
    if (!isNarrowed || isOwn(def))
      enumModels->push_back(
          &extendedEnums.emplace_back(runHooks(reader, reader.enumModel(def))));
  checkEnums(*enumModels, classes, diags);
  checkHelpers(*enumModels, diags);
  if (diags.errorCount() != errorsBefore)
    enumModels->clear();
  return *enumModels;
}

std::optional<DefPlan> Session::planSoundDef(const DefModel &written) {
  unsigned errorsBefore = diags.errorCount();
  const DefModel &model = extendedDefs.emplace_back(runHooks(reader, written));
  auto isSound = [&] { return diags.errorCount() == errorsBefore; };
  checkDef(model, diags);
  DefFormat format;
  if (model.assemblyFormat) {
    if (auto elements = parseFormat(model, diags)) {
      format.elements = std::move(*elements);
      checkDefFormat(model, format.elements, diags);
    }
    if (isSound())
      planLookahead(model, format, diags);
  }
  if (!isSound())
    return std::nullopt;
  DefPlan plan = planDef(model, format, host);
  checkMembers(plan, diags);
  return plan;
}

const DefsPlan &Session::defs(const EntityKind &kind) {
  auto [entry, isNew] = defPlans.try_emplace(&kind, DefsPlan{&kind});
  DefsPlan &plan = entry->second;
  if (!isNew)
    return plan;
  std::vector<const Record *> all = defsOf(kind.shortName.str() + "Def");
  StringRef name =
      &kind == &typeKind ? selection.typesDialect : selection.attrsDialect;
  llvm::SetVector<const Record *> dialects;
  for (const Record *def : all)
    dialects.insert(defField(def, "dialect"));
  if (!name.empty())
    dialects.insert_range(defsOf("Dialect"));
  const Record *chosen =
      isNarrowed ? ownDialect
                 : findDialect(dialects.getArrayRef(), name,
                               "-" + kind.shortName.lower() + "defs-dialect");
  std::vector<const DefModel *> models;
  for (const Record *def : all)
    if (chosen && defField(def, "dialect") == chosen)
      models.push_back(&reader.typeOrAttr(def));
  if (!chosen || (models.empty() && !isNarrowed))
    return plan;
  plan.dialect = &reader.dialect(chosen);
  check(*plan.dialect);
  checkDefNames(models, classes, diags);
  for (const DefModel *model : models)
    if (std::optional<DefPlan> sound = planSoundDef(*model))
      plan.defs.push_back(std::move(*sound));
  return plan;
}

ArrayRef<InterfacePlan> Session::interfaces(const EntityKind *kind) {
  auto [entry, isNew] = interfacePlans.try_emplace(kind);
  if (!isNew)
    return entry->second;
  std::vector<const InterfaceModel *> models;
  for (const Record *def :
       defsOf(kind ? kind->shortName.str() + "Interface" : "Interface"))
    if (isOwn(def) && !def->isSubClassOf("DeclareInterfaceMethods") &&
        !def->isSubClassOf("DialectInterface"))
      models.push_back(&reader.interface(def));
  checkInterfaces(models, classes, diags);
  for (const InterfaceModel *model : models)
    entry->second.push_back(planInterface(*model, host));
  return entry->second;
}

std::vector<NamedConstraint> Session::constraints(const EntityKind *kind) {
  std::vector<NamedConstraint> named;
  for (const EntityKind *each : {&typeKind, &attrKind}) {
    if (kind && kind != each)
      continue;
    for (const Record *def : defsOf(each->shortName.str() + "Constraint"))
      if (StringRef name = stringField(def, "cppFunctionName");
          !name.empty() && isOwn(def))
        named.push_back({&reader.constraint(def), each, name});
  }
  checkConstraints(named, diags);
  return named;
}

} // namespace tenon::tblgen
