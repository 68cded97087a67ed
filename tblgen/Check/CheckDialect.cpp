#include "Check/Check.h"

#include "Check/Names.h"
#include "Model/Fields.h"

namespace tenon::tblgen {

static void checkDiscardableAttrs(const DialectModel &dialect,
                                  Diagnostics &diags) {
  llvm::StringSet<> helpers;
  for (const Param &attr : dialect.discardableAttrs) {
    Site site(dialect.def, "discardableAttrs", attr.name);
    std::string helper = accessorName("", attr.name) + "AttrHelper";
    if (attr.name.empty())
      diags.error(site, "a discardable attribute of dialect '" + dialect.name +
                            "' has no name");
    else if (!helpers.insert(helper).second)
      diags.error(site, "dialect '" + dialect.name +
                            "' has two discardable attributes with the "
                            "helper '" +
                            helper + "'");
  }
}

void checkDialect(const DialectModel &dialect, UniqueNames &classes,
                  Diagnostics &diags) {
  checkNamespace(dialect.def, dialect.cppNamespace, diags);
  if (!dialect.name.empty() &&
      (!isKeyword(dialect.name) || dialect.name.contains('.')))
    diags.error({dialect.def, "name"},
                "dialect name '" + dialect.name +
                    "' must be a letter or '_', followed by letters, digits, "
                    "'_' and '$'");
  if (dialect.def->isAnonymous() || !isCppName(dialect.className))
    diags.error(dialect.def,
                "dialect '" + dialect.def->getName() +
                    "' needs a def name that gives a C++ class name");
  classes.claim(
      openableNamespace(qualify(dialect.cppNamespace, dialect.className)),
      dialect.def);
  checkDiscardableAttrs(dialect, diags);
  checkDeclaredAttrs(dialect, diags);
}

} // namespace tenon::tblgen
