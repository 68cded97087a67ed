// Reports mistakes at the author's own text.

#ifndef TENON_TBLGEN_SUPPORT_DIAGNOSTICS_H
#define TENON_TBLGEN_SUPPORT_DIAGNOSTICS_H

#include "Support/Text.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SourceMgr.h"

namespace llvm {
class Record;
class RecordKeeper;
} // namespace llvm

namespace tenon::tblgen {

using llvm::Record;

/// A place in a `.td`. TableGen keeps positions only for records and fields, so
/// a site names a word to look for there, once a diagnostic needs it.
struct Site {
  Site(const Record *def = nullptr, StringRef field = {}, StringRef word = {})
      : def(def), field(field), word(word) {}

  /// The site of a part of the string that `field` holds.
  static Site inString(const Record *def, StringRef field, StringRef whole,
                       StringRef part);

  const Record *def;
  StringRef field;
  StringRef word;
  /// How many matches of `word` to pass over.
  unsigned skip = 0;
  /// Another record whose text may hold `word`, such as a trait of `def`.
  const Record *related = nullptr;
  /// The string that `word` points into, if any.
  StringRef whole;
};

/// The candidate that `word` is likely a misspelling of; else empty.
StringRef closestName(StringRef word, ArrayRef<StringRef> candidates);

class Diagnostics {
public:
  explicit Diagnostics(const llvm::SourceMgr &sources) : sources(sources) {}

  void error(const Site &site, const Twine &message);
  void warning(const Site &site, const Twine &message);
  /// Adds to the last error or warning.
  void note(const Site &site, const Twine &message);
  /// Notes the candidate closest to `site.word`, if one is close.
  void suggest(const Site &site, ArrayRef<StringRef> candidates);

  bool hasErrors() const { return numErrors != 0; }
  unsigned errorCount() const { return numErrors; }

  llvm::SMRange locate(const Site &site) const;
  /// The text from `loc` to the end of its definition or `let`.
  StringRef statementAt(llvm::SMLoc loc) const;

  const llvm::SourceMgr &sources;

private:
  void print(const Site &site, llvm::SourceMgr::DiagKind kind,
             const Twine &message);

  llvm::StringSet<> printed;
  bool lastWasRepeat = false;
  unsigned numErrors = 0;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_SUPPORT_DIAGNOSTICS_H
