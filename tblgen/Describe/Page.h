// The only ways in which the generator forms Markdown.

#ifndef TENON_TBLGEN_DESCRIBE_PAGE_H
#define TENON_TBLGEN_DESCRIBE_PAGE_H

#include "Support/Text.h"

namespace tenon::tblgen {

/// `text` on one line, with no markup but the code spans that it has.
std::string plainText(StringRef text);

/// `text` on one line as code; empty for no text.
std::string codeSpan(const Twine &text);

/// Joins blocks of Markdown, and leaves out those without content.
class Page {
public:
  using Row = std::vector<std::string>;

  void heading(unsigned level, const Twine &markdown);
  void paragraph(const Twine &markdown);
  void codeBlock(StringRef text);
  /// A table under a heading of its own.
  void table(unsigned level, StringRef title, const Row &head,
             ArrayRef<Row> rows);

  std::string text;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_DESCRIBE_PAGE_H
