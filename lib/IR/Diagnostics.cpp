#include "tenon/IR/Diagnostics.h"

#include "ContextImpl.h"

namespace tenon::thin {

Diagnostic &Diagnostic::append(const Twine &text) {
  message += text.str();
  return *this;
}

Diagnostic &Diagnostic::append(Type type) {
  llvm::raw_string_ostream(message) << '\'' << type << '\'';
  return *this;
}

Diagnostic &Diagnostic::attachNote(std::optional<Location> noteLoc) {
  return notes.emplace_back(noteLoc.value_or(loc), DiagnosticSeverity::Note);
}

StringRef nameOf(DiagnosticSeverity severity) {
  static constexpr StringRef names[] = {"note", "warning", "error", "remark"};
  return names[std::to_underlying(severity)];
}

static void printPlainly(const Diagnostic &diag) {
  if (std::optional<Location> file = diag.getLocation().findFile())
    llvm::errs() << file->getName() << ':' << file->getLine() << ':'
                 << file->getColumn() << ": ";
  llvm::errs() << nameOf(diag.getSeverity()) << ": " << diag.str() << '\n';
  llvm::for_each(diag.getNotes(), printPlainly);
}

InFlightDiagnostic::InFlightDiagnostic(Location loc,
                                       DiagnosticSeverity severity,
                                       const Twine &message)
    : diag(new Diagnostic(loc, severity)) {
  *diag << message;
}

InFlightDiagnostic::~InFlightDiagnostic() {
  if (!diag)
    return;
  if (auto &handler = diag->getLocation().getContext()->getImpl().handler)
    handler(*diag);
  else
    printPlainly(*diag);
  delete diag;
}

InFlightDiagnostic emitError(Location loc, const Twine &message) {
  return {loc, DiagnosticSeverity::Error, message};
}
InFlightDiagnostic emitWarning(Location loc, const Twine &message) {
  return {loc, DiagnosticSeverity::Warning, message};
}
InFlightDiagnostic emitRemark(Location loc, const Twine &message) {
  return {loc, DiagnosticSeverity::Remark, message};
}

std::function<InFlightDiagnostic()>
detail::getDefaultDiagnosticEmitFn(const Location &loc) {
  return [loc] { return emitError(loc); };
}

ScopedDiagnosticHandler::ScopedDiagnosticHandler(Context *context,
                                                 Handler handler)
    : context(context),
      previous(std::exchange(context->getImpl().handler, std::move(handler))) {}

ScopedDiagnosticHandler::~ScopedDiagnosticHandler() {
  context->getImpl().handler = std::move(previous);
}

} // namespace tenon::thin
