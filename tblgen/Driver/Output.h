// Writes generated files.

#ifndef TENON_TBLGEN_DRIVER_OUTPUT_H
#define TENON_TBLGEN_DRIVER_OUTPUT_H

#include "Support/Diagnostics.h"

namespace tenon::tblgen {

struct OutputFile {
  /// `-` is the standard output.
  std::string path;
  std::string text;
  /// Leaves a file that has this text already untouched.
  bool onlyIfChanged = false;
};

/// Replaces the files only once all of them have been written in full.
void writeFiles(ArrayRef<OutputFile> files, Diagnostics &diags);

/// A rule for Make or Ninja.
std::string dependencyRule(ArrayRef<std::string> targets,
                           ArrayRef<std::string> inputs);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_DRIVER_OUTPUT_H
