// What the actions that describe a dialect, and do not implement it, read.

#ifndef TENON_TBLGEN_DESCRIBE_CATALOG_H
#define TENON_TBLGEN_DESCRIBE_CATALOG_H

#include "Plan/Def/DefPlan.h"
#include "Plan/Plan.h"

namespace tenon::tblgen {

/// Definitions that have passed their checks, with what hooks added.
struct Catalog {
  const DialectModel *dialect = nullptr;
  std::vector<OpPlan> ops;
  std::vector<DefPlan> types, attrs;
  ArrayRef<const ExtendedEnum *> enums;
  /// The dialect's constraints that no `TypeDef` or `AttrDef` defines.
  std::vector<const Constraint *> typeConstraints, attrConstraints;
};

std::string describeAsJson(const Catalog &catalog);

struct DocOptions {
  /// Left out of the C++ names in headings.
  std::string stripPrefix;
  bool forHugo = false;
};

/// A whole page if the catalog has a dialect, or else sections to include.
std::string describeAsMarkdown(const Catalog &catalog,
                               const DocOptions &options);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_DESCRIBE_CATALOG_H
