// Gathers what the docs, the JSON and users' backends describe.

#include "Driver/Session.h"

namespace tenon::tblgen {

bool Session::isSelected(const Record *def) const {
  const Record *owner = defField(def, "dialect");
  return owner && (!isNarrowed || owner == ownDialect);
}

std::vector<DefPlan> Session::defsOfAnyDialect(const EntityKind &kind) {
  std::vector<DefPlan> plans;
  for (const Record *def : defsOf(kind.shortName.str() + "Def"))
    if (isSelected(def))
      if (std::optional<DefPlan> plan = planSoundDef(reader.typeOrAttr(def)))
        plans.push_back(std::move(*plan));
  return plans;
}

std::vector<const Constraint *> Session::plainConstraints(StringRef className) {
  std::vector<const Constraint *> constraints;
  for (const Record *def : defsOf(className))
    if (isSelected(def) && !def->isAnonymous() &&
        !def->isSubClassOf("AttrOrTypeDef"))
      constraints.push_back(&reader.constraint(def));
  return constraints;
}

Catalog Session::catalog() {
  narrowToDialect();
  return {dialect(),
          ops(),
          defsOfAnyDialect(typeKind),
          defsOfAnyDialect(attrKind),
          enums(),
          plainConstraints("DialectType"),
          plainConstraints("DialectAttr")};
}

std::string Session::run(const RegisteredBackend &backend) {
  return runBackend(backend, catalog(), reader);
}

} // namespace tenon::tblgen
