#include "Driver/Output.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace fs = llvm::sys::fs;

namespace tenon::tblgen {

static bool isUpToDate(const OutputFile &file) {
  if (!file.onlyIfChanged || !fs::is_regular_file(file.path))
    return false;
  auto old = llvm::MemoryBuffer::getFile(file.path);
  return old && (*old)->getBuffer() == file.text;
}

static llvm::Error finish(llvm::raw_fd_ostream &os, StringRef text) {
  os << text;
  os.flush();
  std::error_code code = os.error();
  os.clear_error();
  return llvm::errorCodeToError(code);
}

/// The standard output, a device or a pipe cannot be replaced.
static bool isStream(StringRef path) {
  return path == "-" || (fs::exists(path) && !fs::is_regular_file(path));
}

static llvm::Error writeStream(const OutputFile &file) {
  std::error_code code;
  llvm::raw_fd_ostream os(file.path, code);
  return code ? llvm::errorCodeToError(code) : finish(os, file.text);
}

namespace {
/// A file that is complete, under another name.
struct StagedFile {
  fs::TempFile temp;
  std::string path;
};
} // namespace

static llvm::Error stage(const OutputFile &file,
                         std::vector<StagedFile> &staged) {
  // A symbolic link stays, and the file behind it is replaced.
  llvm::SmallString<128> path;
  if (fs::real_path(file.path, path))
    path = file.path;
  llvm::Expected<fs::TempFile> temp =
      fs::TempFile::create(path + ".tmp-%%%%%%");
  if (!temp)
    return temp.takeError();
  staged.push_back({std::move(*temp), path.str().str()});
  llvm::raw_fd_ostream os(staged.back().temp.FD, /*shouldClose=*/false);
  return finish(os, file.text);
}

void writeFiles(ArrayRef<OutputFile> files, Diagnostics &diags) {
  auto report = [&](StringRef path, llvm::Error error) {
    if (error)
      diags.error({},
                  "cannot write '" + path + "': " + toString(std::move(error)));
  };
  std::vector<StagedFile> staged;
  for (const OutputFile &file : files)
    if (!diags.hasErrors() && !isUpToDate(file))
      report(file.path,
             isStream(file.path) ? writeStream(file) : stage(file, staged));
  for (StagedFile &file : staged)
    report(file.path,
           diags.hasErrors() ? file.temp.discard() : file.temp.keep(file.path));
}

static std::string escapePath(StringRef path) {
  std::string escaped;
  for (char c : path) {
    if (c == ' ' || c == '#' || c == '$')
      escaped += c == '$' ? '$' : '\\';
    escaped += c;
  }
  return escaped;
}

std::string dependencyRule(ArrayRef<std::string> targets,
                           ArrayRef<std::string> inputs) {
  return joinMapped(targets, " ", escapePath) + ": " +
         joinMapped(inputs, " \\\n  ", escapePath) + "\n";
}

} // namespace tenon::tblgen
