// Shows diagnostics with their source, or checks them against comments in it.

#ifndef TENON_LIB_OPT_SOURCEDIAGNOSTICS_H
#define TENON_LIB_OPT_SOURCEDIAGNOSTICS_H

#include "tenon/IR/Diagnostics.h"

#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

#include <map>

namespace tenon::thin {

class SourceDiagnostics {
public:
  /// The input is the first buffer.
  explicit SourceDiagnostics(llvm::SourceMgr &sources) : sources(sources) {}

  /// Reads the comments such as `expected-error @below {{text}}`. From then on,
  /// only what is not expected is shown.
  void readExpectations();
  void handle(const Diagnostic &diag);
  /// Shows what was expected in vain. Succeeds if all was as expected.
  LogicalResult finish();

private:
  struct Expectation {
    DiagnosticSeverity severity;
    StringRef text;
    bool isRegex;
    SMLoc comment;
    bool wasSeen = false;
  };

  bool wasExpected(const Diagnostic &diag);
  void show(Location loc, DiagnosticSeverity severity, const Twine &message);
  void fail(SMLoc loc, const Twine &message);

  llvm::SourceMgr &sources;
  bool checks = false, hasFailed = false;
  /// By line; zero stands for an unknown location.
  std::multimap<unsigned, Expectation> expectations;
};

} // namespace tenon::thin

#endif // TENON_LIB_OPT_SOURCEDIAGNOSTICS_H
