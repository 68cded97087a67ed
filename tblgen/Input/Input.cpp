#include "Input/Input.h"

#include "Input/Prescan.h"
#include "Support/Snippet.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Parser.h"

using llvm::ErrorOr;
using llvm::MemoryBuffer;
namespace vfs = llvm::vfs;

namespace tenon::tblgen {

/// LLVM's parser recurses into each include, so a cycle would overflow it.
static constexpr unsigned maxIncludeDepth = 200;

/// The name by which the prelude includes the main file, whatever its path.
static constexpr llvm::StringLiteral mainFileAlias = "<main>";

namespace {
class BufferFile final : public vfs::File {
public:
  explicit BufferFile(std::unique_ptr<MemoryBuffer> buffer)
      : buffer(std::move(buffer)) {}

  ErrorOr<vfs::Status> status() override { return vfs::Status(); }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &, int64_t, bool,
                                                   bool) override {
    return std::move(buffer);
  }
  std::error_code close() override { return {}; }

private:
  std::unique_ptr<MemoryBuffer> buffer;
};

/// Serves files without their byte order mark and with LF line ends.
class SourceFiles final : public vfs::ProxyFileSystem {
public:
  explicit SourceFiles(std::unique_ptr<MemoryBuffer> mainFile)
      : ProxyFileSystem(vfs::getRealFileSystem()),
        mainFile(std::move(mainFile)) {}

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &path) override {
    if (mainFile)
      return serve(std::move(mainFile));
    // Another include folder must not stand in for a refused file.
    if (!refusal.empty())
      return std::make_error_code(std::errc::operation_canceled);
    // Most includes repeat a guarded file, which LLVM would read and skip.
    if (auto seen = guarded.find(path.str()); seen != guarded.end())
      return serve(MemoryBuffer::getMemBufferCopy("\n", seen->first()));
    auto buffer = MemoryBuffer::getFile(path);
    if (!buffer)
      return buffer.getError();
    if (includeDepth() >= maxIncludeDepth) {
      refusal = ("includes nest more than " + Twine(maxIncludeDepth) +
                 " deep; does a file include itself without a guard?")
                    .str();
      return std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    return serve(std::move(*buffer));
  }

  /// Why a file that exists was not served.
  std::string refusal;
  /// That file, and the place in it, if its own text is at fault.
  llvm::SourceMgr refused;
  llvm::SMLoc refusedAt;

private:
  /// The depth of the file that was opened last.
  static unsigned includeDepth() {
    const llvm::SourceMgr &sources = llvm::SrcMgr;
    unsigned depth = 0;
    for (llvm::SMLoc loc = sources.getParentIncludeLoc(sources.getNumBuffers());
         loc.isValid(); ++depth)
      loc = sources.getParentIncludeLoc(sources.FindBufferContainingLoc(loc));
    return depth;
  }

  ErrorOr<std::unique_ptr<vfs::File>>
  serve(std::unique_ptr<MemoryBuffer> file) {
    StringRef text = file->getBuffer();
    if (text.consume_front("\xEF\xBB\xBF") || text.contains('\r'))
      file = MemoryBuffer::getMemBufferCopy(replaceAll(text, "\r\n", "\n"),
                                            file->getBufferIdentifier());
    const char *bracket = findDeepBracket(file->getBuffer());
    if (!bracket) {
      if (hasIncludeGuard(file->getBuffer()))
        guarded.insert(file->getBufferIdentifier());
      return std::make_unique<BufferFile>(std::move(file));
    }
    refusal =
        "brackets nest more than " + llvm::itostr(maxBracketDepth) + " deep";
    refusedAt = llvm::SMLoc::getFromPointer(bracket);
    refused.AddNewSourceBuffer(std::move(file), {});
    return std::make_error_code(std::errc::value_too_large);
  }

  std::unique_ptr<MemoryBuffer> mainFile;
  llvm::StringSet<> guarded;
};

struct ParserMessages {
  const InputOptions &options;
  const SourceFiles &files;
  bool sawError = false;
};

} // namespace

/// Prints without the chain of includes, which would show the prelude.
static void printParserMessage(const llvm::SMDiagnostic &diag, void *context) {
  auto &messages = *static_cast<ParserMessages *>(context);
  bool isFirstError =
      diag.getKind() == llvm::SourceMgr::DK_Error && !messages.sawError;
  messages.sawError |= isFirstError;
  const SourceFiles &files = messages.files;
  if (!files.refusal.empty()) {
    bool isInside = files.refusedAt.isValid();
    if (isFirstError)
      (isInside ? files.refused : *diag.getSourceMgr())
          .GetMessage(isInside ? files.refusedAt : diag.getLoc(),
                      diag.getKind(), files.refusal)
          .print(nullptr, llvm::errs());
  } else if (messages.options.warnOnUnusedTemplateArgs ||
             !diag.getMessage().starts_with("unused template argument")) {
    diag.print(nullptr, llvm::errs());
  }
}

/// LLVM's library entry point takes no macros, so a prelude defines them.
static std::optional<std::string> makePrelude(const InputOptions &options) {
  std::string prelude;
  llvm::StringSet<> defined;
  for (const std::string &macro : options.macros) {
    if (!isIdentifier(macro)) {
      llvm::WithColor::error(llvm::errs(), "tenon-tblgen")
          << "invalid macro name '" << macro << "'\n";
      return std::nullopt;
    }
    if (defined.insert(macro).second)
      prelude += "#define " + macro + "\n";
  }
  return prelude + "include \"" + mainFileAlias.str() + "\"\n";
}

bool parseInput(const InputOptions &options, Input &input) {
  auto mainFile = MemoryBuffer::getFileOrSTDIN(options.path);
  if (!mainFile) {
    llvm::WithColor::error(llvm::errs(), "tenon-tblgen")
        << "cannot read '" << options.path
        << "': " << mainFile.getError().message() << "\n";
    return false;
  }
  std::optional<std::string> prelude = makePrelude(options);
  if (!prelude)
    return false;

  auto files = llvm::makeIntrusiveRefCnt<SourceFiles>(std::move(*mainFile));
  ParserMessages messages{options, *files};
  input.sources.setVirtualFileSystem(files);
  input.sources.setIncludeDirs(options.includeDirs);
  input.sources.setDiagHandler(printParserMessage, &messages);
  input.sources.AddNewSourceBuffer(
      MemoryBuffer::getMemBufferCopy(*prelude, options.path), llvm::SMLoc());
  if (llvm::TableGenParseFile(input.sources, input.records) ||
      messages.sawError)
    return false;
  input.sources.setDiagHandler(nullptr);

  llvm::SetVector<StringRef> names;
  for (unsigned id = Input::mainBuffer + (options.path == "-");
       id <= input.sources.getNumBuffers(); ++id)
    names.insert(input.sources.getMemoryBuffer(id)->getBufferIdentifier());
  input.files.assign(names.begin(), names.end());
  return true;
}

} // namespace tenon::tblgen
