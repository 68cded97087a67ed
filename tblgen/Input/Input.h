// Parses a `.td` file and what it includes.

#ifndef TENON_TBLGEN_INPUT_INPUT_H
#define TENON_TBLGEN_INPUT_INPUT_H

#include "Support/Diagnostics.h"

#include "llvm/TableGen/Record.h"

namespace tenon::tblgen {

struct InputOptions {
  /// `-` is the standard input.
  std::string path;
  std::vector<std::string> includeDirs;
  std::vector<std::string> macros;
  bool warnOnUnusedTemplateArgs = true;
};

struct Input {
  /// The main file in `sources`, where a prelude comes first.
  static constexpr unsigned mainBuffer = 2;

  llvm::SourceMgr sources;
  llvm::RecordKeeper records;
  /// Every file that was read, the main one first.
  std::vector<std::string> files;
};

/// Prints any errors, and returns whether there were none.
bool parseInput(const InputOptions &options, Input &input);

enum class OnDeprecated : uint8_t { None, Warn, Error };

/// Reports each use of a def that is marked `Deprecated`.
void reportDeprecatedUses(const llvm::RecordKeeper &records,
                          OnDeprecated action, Diagnostics &diags);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_INPUT_INPUT_H
