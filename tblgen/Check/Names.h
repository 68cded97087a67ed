// The checks on C++ names that all kinds of definitions share.

#ifndef TENON_TBLGEN_CHECK_NAMES_H
#define TENON_TBLGEN_CHECK_NAMES_H

#include "Model/Constraints.h"

#include "llvm/ADT/StringMap.h"

namespace tenon::tblgen {

bool isCppName(StringRef name);

void checkNamespace(const Record *def, StringRef cppNamespace,
                    Diagnostics &diags, StringRef field = "cppNamespace");

/// `owner` starts each message, as in `type 'T' has a builder`.
void checkParams(ArrayRef<Param> params, const Site &site, const Twine &owner,
                 Diagnostics &diags);

/// Reports each `$name` in `code` that is not `known`. `place` says where the
/// code is.
void checkSnippet(StringRef code, ArrayRef<StringRef> known, Site site,
                  const Twine &place, Diagnostics &diags);

/// Names that only one record may define.
class UniqueNames {
public:
  UniqueNames(StringRef noun, Diagnostics &diags) : noun(noun), diags(diags) {}

  /// Returns false, after an error, if another record has the name.
  bool claim(StringRef name, const Site &site);

private:
  StringRef noun;
  Diagnostics &diags;
  llvm::StringMap<Site> owners;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_CHECK_NAMES_H
