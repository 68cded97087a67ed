#include "Support/Origins.h"

#include "Support/Snippet.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Record.h"

using llvm::SMLoc;
namespace path = llvm::sys::path;

namespace tenon::tblgen {

static StringRef fileOf(SMLoc loc, const llvm::SourceMgr &sources) {
  unsigned buffer = loc.isValid() ? sources.FindBufferContainingLoc(loc) : 0;
  return buffer ? sources.getMemoryBuffer(buffer)->getBufferIdentifier() : "";
}

Origins::Origins(const llvm::RecordKeeper &records, const Diagnostics &diags)
    : diags(diags) {
  if (const Record *base = records.getClass("CPred"))
    baseFolder =
        path::parent_path(fileOf(base->getLoc().front(), diags.sources));
}

std::string Origins::markOf(SMLoc loc) const {
  StringRef file = fileOf(loc, diags.sources);
  if (file.empty() || path::parent_path(file) == baseFolder)
    return "";
  return (" /* " + path::filename(file) + ":" +
          Twine(diags.sources.FindLineNumber(loc)) + " */")
      .str();
}

/// Splits `code` at the line breaks that a comment may stand before.
static std::vector<StringRef> logicalLines(StringRef code) {
  std::vector<StringRef> lines;
  size_t start = 0;
  for (size_t i = 0; i < code.size();) {
    if (code[i] == '\n' && !code.take_front(i).ends_with("\\")) {
      lines.push_back(code.slice(start, i));
      start = i + 1;
    }
    i += std::max<size_t>(1, opaqueLength(code.drop_front(i)));
  }
  lines.push_back(code.drop_front(start));
  return lines;
}

static bool deservesMark(StringRef line) {
  return !line.starts_with("//") && !line.ends_with("\\") &&
         llvm::any_of(canonicalType(line), llvm::isAlnum);
}

std::string Origins::mark(StringRef code, const Record *def, StringRef field,
                          SMLoc fallback) const {
  llvm::SmallVector<StringRef> texts = {
      diags.statementAt(def->getValue(field)->getLoc())};
  for (SMLoc loc : def->getLoc())
    texts.push_back(diags.statementAt(loc));
  // Equal lines are told apart by where the whole snippet starts.
  for (StringRef text : texts)
    if (size_t at = text.find(code.trim()); at != StringRef::npos) {
      texts = {text.drop_front(at)};
      break;
    }

  auto find = [&](StringRef line) {
    for (StringRef &text : texts)
      if (size_t at = text.find(line); at != StringRef::npos) {
        text = text.drop_front(at + line.size());
        return SMLoc::getFromPointer(text.begin());
      }
    return fallback;
  };
  return joinMapped(logicalLines(code), "\n", [&](StringRef line) {
    SMLoc loc = find(line.trim());
    return deservesMark(line.trim()) ? line.rtrim().str() + markOf(loc)
                                     : line.str();
  });
}

std::string withoutMarks(StringRef code) {
  std::string text;
  for (size_t at; (at = code.find(" /* ")) != StringRef::npos;) {
    StringRef comment = code.substr(at, 1 + opaqueLength(code.substr(at + 1)));
    StringRef line = comment.drop_back(3).rsplit(':').second;
    bool isMark = !line.empty() && llvm::all_of(line, llvm::isDigit);
    text += code.take_front(at + (isMark ? 0 : comment.size()));
    code = code.drop_front(at + comment.size());
  }
  return text + code.str();
}

} // namespace tenon::tblgen
