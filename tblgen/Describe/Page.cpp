#include "Describe/Page.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

static std::string oneLine(StringRef text) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  return llvm::join(words, " ");
}

static StringRef leadingTicks(StringRef text) {
  return text.take_while([](char c) { return c == '`'; });
}

/// The length of the code span that `text` starts with, or else zero.
static size_t spanLength(StringRef text) {
  size_t opening = leadingTicks(text).size();
  for (size_t i = opening;
       opening && (i = text.find('`', i)) != StringRef::npos;) {
    size_t closing = leadingTicks(text.drop_front(i)).size();
    i += closing;
    if (closing == opening)
      return i;
  }
  return 0;
}

std::string plainText(StringRef text) {
  std::string line = oneLine(text), escaped;
  for (StringRef rest = line; !rest.empty();) {
    size_t length = spanLength(rest);
    if (!length && StringRef("\\`*_[]<>&~#").contains(rest.front()))
      escaped += '\\';
    length = std::max<size_t>(length, 1);
    escaped += rest.take_front(length);
    rest = rest.drop_front(length);
  }
  return escaped;
}

/// More backticks than any run of them in `text`.
static std::string fenceFor(StringRef text, size_t length) {
  size_t run = 0;
  for (char c : text) {
    run = c == '`' ? run + 1 : 0;
    length = std::max(length, run + 1);
  }
  return std::string(length, '`');
}

std::string codeSpan(const Twine &text) {
  std::string line = oneLine(text.str());
  if (line.empty())
    return line;
  std::string fence = fenceFor(line, 1), padding = fence.size() > 1 ? " " : "";
  return fence + padding + line + padding + fence;
}

void Page::paragraph(const Twine &markdown) {
  if (std::string block = markdown.str(); !block.empty())
    text += "\n" + block + "\n";
}

void Page::heading(unsigned level, const Twine &markdown) {
  paragraph(std::string(level, '#') + " " + markdown);
}

void Page::codeBlock(StringRef code) {
  std::string fence = fenceFor(code, 3);
  paragraph(fence + "\n" + code + "\n" + fence);
}

static std::string tableRow(const Page::Row &cells) {
  return "|" + joinMapped(cells, "", [](const std::string &cell) {
           return " " + replaceAll(cell, "|", "\\|") + " |";
         });
}

void Page::table(unsigned level, StringRef title, const Row &head,
                 ArrayRef<Row> rows) {
  if (rows.empty())
    return;
  heading(level, title + ":");
  paragraph(tableRow(head) + "\n" + tableRow(Row(head.size(), "---")) + "\n" +
            joinMapped(rows, "\n", tableRow));
}

} // namespace tenon::tblgen
