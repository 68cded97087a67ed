#include "Check/Names.h"

#include "Model/Fields.h"
#include "Support/Snippet.h"

namespace tenon::tblgen {

bool isCppName(StringRef name) {
  return isIdentifier(name) && !isCppKeyword(name) && !isCppMacro(name);
}

void checkNamespace(const Record *def, StringRef cppNamespace,
                    Diagnostics &diags, StringRef field) {
  StringRef path = cppNamespace;
  path.consume_front("::");
  if (!path.empty() && !llvm::all_of(llvm::split(path, "::"), isCppName))
    diags.error({def, field}, "'" + cppNamespace +
                                  "' is not a C++ namespace; set '" + field +
                                  "' to one");
}

void checkParams(ArrayRef<Param> params, const Site &site, const Twine &owner,
                 Diagnostics &diags) {
  llvm::StringSet<> names;
  bool sawDefault = false;
  for (const Param &param : params) {
    Site at = site;
    at.word = param.name;
    at.skip = names.contains(param.name);
    std::string subject =
        (owner + " whose parameter '" + param.name + "' ").str();
    if (sawDefault && param.defaultValue.empty())
      diags.error(at, subject + "has no default but follows one that has");
    if (!param.name.empty() && !isCppName(param.name))
      diags.error(at, subject + "is not a valid C++ name");
    else if (!param.name.empty() && !names.insert(param.name).second)
      diags.error(at, subject + "is declared twice");
    sawDefault |= !param.defaultValue.empty();
  }
}

void checkSnippet(StringRef code, ArrayRef<StringRef> known, Site site,
                  const Twine &place, Diagnostics &diags) {
  site.skip = 0;
  for (StringRef name : placeholdersOf(code)) {
    if (llvm::is_contained(known, name))
      continue;
    site.word = name;
    diags.error(site, "unknown placeholder '$" + name + "' in " + place);
    diags.suggest(site, known);
  }
}

bool UniqueNames::claim(StringRef name, const Site &site) {
  auto [entry, isNew] = owners.try_emplace(name, site);
  if (isNew)
    return true;
  const Site &first = entry->second;
  diags.error(site, "'" + site.def->getName() + "' and '" +
                        first.def->getName() + "' both define the " + noun +
                        " '" + name + "'");
  diags.note(first, "'" + first.def->getName() + "' is here");
  return false;
}

} // namespace tenon::tblgen
