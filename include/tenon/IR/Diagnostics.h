// Errors, warnings and remarks, and where they go.

#ifndef TENON_IR_DIAGNOSTICS_H
#define TENON_IR_DIAGNOSTICS_H

#include "tenon/IR/Location.h"

#include <list>

namespace tenon::thin {

enum class DiagnosticSeverity : uint8_t { Note, Warning, Error, Remark };

StringRef nameOf(DiagnosticSeverity severity);

class Diagnostic {
public:
  Diagnostic(Location loc, DiagnosticSeverity severity)
      : loc(loc), severity(severity) {}

  /// A type is quoted, and the elements of a range are joined by commas.
  template <typename T>
  Diagnostic &operator<<(const T &value) {
    if constexpr (std::is_same_v<T, Twine>)
      return append(value);
    else if constexpr (std::is_base_of_v<Type, T>)
      return append(Type(value));
    else if constexpr (std::is_base_of_v<Attribute, T>)
      llvm::raw_string_ostream(message) << Attribute(value);
    else if constexpr (!detail::isList<T>)
      llvm::raw_string_ostream(message) << value;
    else
      llvm::interleave(
          value, [&](const auto &each) { *this << each; },
          [&] { append(", "); });
    return *this;
  }

  /// Without `noteLoc`, the note is where the diagnostic is.
  Diagnostic &attachNote(std::optional<Location> noteLoc = std::nullopt);

  Location getLocation() const { return loc; }
  DiagnosticSeverity getSeverity() const { return severity; }
  const std::list<Diagnostic> &getNotes() const { return notes; }
  const std::string &str() const { return message; }

  operator LogicalResult() const { return failure(); }

private:
  Diagnostic &append(const Twine &text);
  Diagnostic &append(Type type);

  Location loc;
  DiagnosticSeverity severity;
  std::string message;
  std::list<Diagnostic> notes;
};

/// A diagnostic that is reported when it goes out of scope. It converts to
/// failure.
class InFlightDiagnostic {
public:
  InFlightDiagnostic(Location loc, DiagnosticSeverity severity,
                     const Twine &message);
  InFlightDiagnostic(InFlightDiagnostic &&other) noexcept
      : diag(std::exchange(other.diag, nullptr)) {}
  ~InFlightDiagnostic();

  template <typename T>
  InFlightDiagnostic &operator<<(const T &value) & {
    *diag << value;
    return *this;
  }
  template <typename T>
  InFlightDiagnostic &&operator<<(const T &value) && {
    return std::move(*this << value);
  }

  Diagnostic &attachNote(std::optional<Location> loc = std::nullopt) {
    return diag->attachNote(loc);
  }

  operator LogicalResult() const { return failure(); }
  operator ParseResult() const { return failure(); }
  template <typename T>
  operator FailureOr<T>() const {
    return failure();
  }

private:
  Diagnostic *diag;
};

InFlightDiagnostic emitError(Location loc, const Twine &message = {});
InFlightDiagnostic emitWarning(Location loc, const Twine &message = {});
InFlightDiagnostic emitRemark(Location loc, const Twine &message = {});

/// Reports an error only if there is a location.
template <typename... Args>
LogicalResult emitOptionalError(std::optional<Location> loc,
                                const Args &...args) {
  if (loc)
    (emitError(*loc) << ... << args);
  return failure();
}

/// Takes a context's diagnostics while it lives. Without a handler, they go to
/// the standard error.
class ScopedDiagnosticHandler {
public:
  using Handler = std::function<void(Diagnostic &)>;

  ScopedDiagnosticHandler(Context *context, Handler handler);
  ScopedDiagnosticHandler(const ScopedDiagnosticHandler &) = delete;
  ~ScopedDiagnosticHandler();

private:
  Context *context;
  Handler previous;
};

} // namespace tenon::thin

#endif // TENON_IR_DIAGNOSTICS_H
