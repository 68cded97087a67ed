#include "Support/Diagnostics.h"

#include "Support/Snippet.h"

#include "llvm/Support/WithColor.h"
#include "llvm/TableGen/Record.h"

using llvm::SMLoc;
using llvm::SMRange;
using llvm::SourceMgr;

namespace tenon::tblgen {

Site Site::inString(const Record *def, StringRef field, StringRef whole,
                    StringRef part) {
  Site site(def, field, part);
  site.whole = whole;
  return site;
}

/// `text` with spaces in place of its comments.
static std::string blankComments(StringRef text) {
  std::string blanked = text.str();
  for (size_t i = 0; i < text.size();) {
    size_t length = tableGenLiteralLength(text.drop_front(i));
    if (text[i] == '/')
      blanked.replace(i, length, length, ' ');
    i += std::max<size_t>(length, 1);
  }
  return blanked;
}

StringRef Diagnostics::statementAt(SMLoc loc) const {
  unsigned buffer = loc.isValid() ? sources.FindBufferContainingLoc(loc) : 0;
  if (!buffer)
    return {};
  const char *start = loc.getPointer();
  StringRef text(start,
                 sources.getMemoryBuffer(buffer)->getBufferEnd() - start);
  int depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (llvm::isAlnum(text[i]) || text[i] == ' ')
      continue;
    if (size_t length = tableGenLiteralLength(text.drop_front(i)))
      i += length - 1;
    else if (text[i] == '{')
      ++depth;
    else if ((text[i] == '}' && depth <= 1) || (text[i] == ';' && !depth))
      return text.take_front(i);
    else if (text[i] == '}')
      --depth;
  }
  return text;
}

static SMRange rangeOf(const char *start, size_t size) {
  return {SMLoc::getFromPointer(start), SMLoc::getFromPointer(start + size)};
}

/// The position of `word` after `skip` others.
static size_t findNth(StringRef text, StringRef word, unsigned skip) {
  size_t at = findWord(text, word);
  for (; skip && at != StringRef::npos; --skip)
    at = findWord(text, word, at + 1);
  return at;
}

/// How often `word` stands in the string of `site` before the site itself.
static unsigned countEarlier(const Site &site, StringRef word) {
  StringRef before =
      site.whole.take_front(site.word.data() - site.whole.data());
  unsigned count = 0;
  for (size_t at = 0; (at = findWord(before, word, at)) != StringRef::npos;
       ++at)
    ++count;
  return count;
}

static std::optional<SMRange> findIn(StringRef text, const Site &site) {
  std::string searched = blankComments(text);
  if (!site.whole.empty())
    if (size_t at = searched.find(site.whole); at != StringRef::npos)
      return rangeOf(text.data() + at + (site.word.data() - site.whole.data()),
                     site.word.size());
  if (site.word.empty())
    return std::nullopt;

  // A name is most likely meant where it has a sigil or quotes.
  for (StringRef sigil : {"$", "\"", ""}) {
    std::string word = (sigil + site.word).str();
    size_t at =
        findNth(searched, word,
                site.whole.empty() ? site.skip : countEarlier(site, word));
    if (at != StringRef::npos)
      return rangeOf(text.data() + at + sigil.size(), site.word.size());
  }
  return std::nullopt;
}

SMRange Diagnostics::locate(const Site &site) const {
  SMLoc defLoc = site.def->getLoc().front(), fieldLoc;
  if (const llvm::RecordVal *field =
          site.field.empty() ? nullptr : site.def->getValue(site.field))
    fieldLoc = field->getLoc();
  StringRef defText = statementAt(defLoc);
  bool ownsField = fieldLoc.getPointer() >= defText.begin() &&
                   fieldLoc.getPointer() < defText.end();
  SMLoc relatedLoc = site.related ? site.related->getLoc().front() : SMLoc();
  for (SMLoc loc :
       {ownsField ? fieldLoc : SMLoc(), defLoc, relatedLoc, fieldLoc})
    if (std::optional<SMRange> range = findIn(statementAt(loc), site))
      return *range;
  SMLoc loc = ownsField ? fieldLoc : defLoc;
  return {loc, loc};
}

void Diagnostics::print(const Site &site, SourceMgr::DiagKind kind,
                        const Twine &message) {
  SMRange range = site.def ? locate(site) : SMRange();
  // Several actions in one run, or ops that share a class, repeat mistakes.
  if (kind != SourceMgr::DK_Note)
    lastWasRepeat = !printed
                         .insert((Twine::utohexstr(reinterpret_cast<uintptr_t>(
                                      range.Start.getPointer())) +
                                  message)
                                     .str())
                         .second;
  if (lastWasRepeat)
    return;
  if (site.def)
    sources.GetMessage(range.Start, kind, message, range)
        .print(nullptr, llvm::errs());
  else
    llvm::SMDiagnostic("tenon-tblgen", kind, message.str())
        .print(nullptr, llvm::errs());
}

void Diagnostics::error(const Site &site, const Twine &message) {
  ++numErrors;
  print(site, SourceMgr::DK_Error, message);
}

void Diagnostics::warning(const Site &site, const Twine &message) {
  print(site, SourceMgr::DK_Warning, message);
}

void Diagnostics::note(const Site &site, const Twine &message) {
  print(site, SourceMgr::DK_Note, message);
}

StringRef closestName(StringRef word, ArrayRef<StringRef> candidates) {
  StringRef best;
  unsigned bestDistance = std::max<unsigned>(2, word.size() / 3) + 1;
  for (StringRef candidate : candidates) {
    unsigned distance = word.edit_distance_insensitive(candidate);
    if (distance < bestDistance && distance < candidate.size())
      std::tie(best, bestDistance) = std::pair(candidate, distance);
  }
  return best;
}

void Diagnostics::suggest(const Site &site, ArrayRef<StringRef> candidates) {
  if (StringRef best = closestName(site.word, candidates); !best.empty())
    note(site, "did you mean '" + best + "'?");
}

} // namespace tenon::tblgen
