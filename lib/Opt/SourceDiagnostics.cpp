#include "SourceDiagnostics.h"

#include "llvm/ADT/StringExtras.h"

namespace tenon::thin {

using Severity = DiagnosticSeverity;

static constexpr std::pair<Severity, llvm::SourceMgr::DiagKind> kinds[] = {
    {Severity::Note, llvm::SourceMgr::DK_Note},
    {Severity::Warning, llvm::SourceMgr::DK_Warning},
    {Severity::Error, llvm::SourceMgr::DK_Error},
    {Severity::Remark, llvm::SourceMgr::DK_Remark}};

void SourceDiagnostics::show(Location loc, Severity severity,
                             const Twine &message) {
  llvm::SourceMgr::DiagKind kind = kinds[std::to_underlying(severity)].second;
  std::optional<Location> file = loc.findFile();
  SMLoc place;
  if (file && file->getLine() &&
      file->getName() == sources.getMemoryBuffer(1)->getBufferIdentifier())
    place =
        sources.FindLocForLineAndColumn(1, file->getLine(), file->getColumn());
  if (place.isValid())
    return sources.PrintMessage(llvm::errs(), place, kind, message);
  std::string where = file ? (file->getName() + ":" + Twine(file->getLine()) +
                              ":" + Twine(file->getColumn()))
                                 .str()
                           : "<unknown>:0";
  llvm::SMDiagnostic(where, kind, message.str()).print(nullptr, llvm::errs());
}

void SourceDiagnostics::fail(SMLoc loc, const Twine &message) {
  sources.PrintMessage(llvm::errs(), loc, llvm::SourceMgr::DK_Error, message);
  hasFailed = true;
}

void SourceDiagnostics::readExpectations() {
  checks = true;
  llvm::Regex pattern(
      "expected-(error|note|remark|warning)(-re)? "
      "*(@([+-][0-9]+|above|below|unknown))? *[{][{](.*)[}][}]");
  unsigned line = 0, lastCode = 0;
  std::vector<Expectation> waiting;
  for (StringRef text :
       llvm::split(sources.getMemoryBuffer(1)->getBuffer(), '\n')) {
    ++line;
    SmallVector<StringRef, 6> parts;
    if (!text.contains("expected-") || !pattern.match(text, &parts)) {
      for (const Expectation &expectation : std::exchange(waiting, {}))
        expectations.emplace(line, expectation);
      lastCode = line;
      continue;
    }
    Severity severity = llvm::find_if(kinds, [&](auto kind) {
                          return nameOf(kind.first) == parts[1];
                        })->first;
    Expectation expectation = {severity, parts[5], !parts[2].empty(),
                               SMLoc::getFromPointer(parts[0].begin())};
    int offset = 0;
    if (StringRef target = parts[4]; target == "below")
      waiting.push_back(expectation);
    else if (target == "above" || target == "unknown")
      expectations.emplace(target == "above" ? lastCode : 0, expectation);
    else if (target.empty() || llvm::to_integer(target.ltrim('+'), offset))
      expectations.emplace(line + offset, expectation);
  }
  for (const Expectation &expectation : waiting)
    fail(expectation.comment, "no line follows this expectation");
}

/// In a pattern, only what stands in `{{...}}` is a regular expression.
static bool matchesPattern(StringRef pattern, StringRef message) {
  std::string regex;
  while (!pattern.empty()) {
    auto [plain, rest] = pattern.split("{{");
    auto [inner, after] = rest.split("}}");
    regex += llvm::Regex::escape(plain) +
             (inner.empty() ? "" : ("(" + inner + ")").str());
    pattern = after;
  }
  return llvm::Regex(regex).match(message);
}

bool SourceDiagnostics::wasExpected(const Diagnostic &diag) {
  std::optional<Location> file = diag.getLocation().findFile();
  bool found = false;
  for (auto &[line, expected] :
       llvm::make_range(expectations.equal_range(file ? file->getLine() : 0))) {
    if (expected.severity != diag.getSeverity() ||
        !(expected.isRegex ? matchesPattern(expected.text, diag.str())
                           : StringRef(diag.str()).contains(expected.text)))
      continue;
    if (!std::exchange(expected.wasSeen, true))
      return true;
    found = true;
  }
  return found;
}

void SourceDiagnostics::handle(const Diagnostic &diag) {
  if (!checks) {
    show(diag.getLocation(), diag.getSeverity(), diag.str());
    hasFailed |= diag.getSeverity() == Severity::Error;
  } else if (!wasExpected(diag)) {
    show(diag.getLocation(), Severity::Error,
         "unexpected " + nameOf(diag.getSeverity()) + ": " + diag.str());
    hasFailed = true;
  }
  for (const Diagnostic &note : diag.getNotes())
    handle(note);
}

LogicalResult SourceDiagnostics::finish() {
  for (const auto &[line, expected] : expectations)
    if (!expected.wasSeen)
      fail(expected.comment, "expected " + nameOf(expected.severity) + " \"" +
                                 expected.text + "\" was not produced");
  return failure(hasFailed);
}

} // namespace tenon::thin
