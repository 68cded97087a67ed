// Marks the author's C++ with its place in the `.td`. A compiler shows the line
// of an error, and so the mark. `#line` would need a way back to the generated
// file, whose path differs between builds.

#ifndef TENON_TBLGEN_SUPPORT_ORIGINS_H
#define TENON_TBLGEN_SUPPORT_ORIGINS_H

#include "Support/Diagnostics.h"

namespace tenon::tblgen {

class Origins {
public:
  Origins(const llvm::RecordKeeper &records, const Diagnostics &diags);

  /// A comment such as ` /* Dsp.td:14 */`; empty in the base `.td` files.
  std::string markOf(llvm::SMLoc loc) const;
  std::string markOf(const Site &site) const {
    return markOf(diags.locate(site).Start);
  }

  /// `code`, which `field` of `def` holds, with a mark on each line that has
  /// more than punctuation and comments. Text that TableGen has computed gets
  /// the mark of `fallback`.
  std::string mark(StringRef code, const Record *def, StringRef field,
                   llvm::SMLoc fallback) const;

private:
  const Diagnostics &diags;
  /// The folder that holds the host's base `.td` files.
  StringRef baseFolder;
};

/// Takes the marks out of `code` again.
std::string withoutMarks(StringRef code);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_SUPPORT_ORIGINS_H
