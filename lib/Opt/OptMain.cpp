#include "tenon/Opt/OptMain.h"

#include "SourceDiagnostics.h"
#include "tenon/IR/Parser.h"
#include "tenon/Rewrite/Pass.h"
#include "tenon/Version.h"

#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

#include <deque>

namespace tenon::thin {

namespace cl = llvm::cl;

static constexpr StringRef splitMarker = "// -----";

namespace {

struct OutputFormat {
  StringRef flag, description;
  OutputWriter write;
};

struct Flags {
  cl::OptionCategory category{"Tool options"}, passCategory{"Passes"};
  cl::cat cat{category};
  cl::opt<std::string> input{cl::Positional, cl::desc("<input file>"),
                             cl::init("-"), cat};
  cl::opt<std::string> output{"o", cl::desc("Output file"),
                              cl::value_desc("file"), cl::init("-"), cat};
  cl::opt<bool> splitInput{
      "split-input-file",
      cl::desc("Process each part between '// -----' lines on its own"), cat};
  cl::opt<bool> verifyDiagnostics{
      "verify-diagnostics",
      cl::desc("Check diagnostics against expected-* comments"), cat};
  cl::opt<bool> verifyEach{"verify-each",
                           cl::desc("Verify after each pass (default)"),
                           cl::init(true), cat};
  cl::opt<bool> allowUnregistered{
      "allow-unregistered-dialect",
      cl::desc("Allow ops, types and attributes of unknown dialects"), cat};
  cl::opt<bool> printGeneric{"mlir-print-op-generic",
                             cl::desc("Print ops in generic form"), cat};
  cl::opt<bool> printLocations{"mlir-print-debuginfo",
                               cl::desc("Print locations"), cat};
  cl::opt<bool> printAfterAll{"mlir-print-ir-after-all",
                              cl::desc("Print the IR after each pass"), cat};
  cl::opt<bool> disableThreading{
      "mlir-disable-threading",
      cl::desc("Does nothing; there is only one thread"), cat};
  cl::opt<bool> showDialects{"show-dialects",
                             cl::desc("List the dialects, and exit"), cat};
  cl::opt<std::string> pipeline{
      "pass-pipeline",
      cl::desc("Passes to run, such as 'builtin.module(func.func(cse))'"), cat};
  cl::opt<const OutputFormat *> format{cl::desc("Output format:"),
                                       cl::init(nullptr), cat};

  std::deque<cl::list<std::string>> passFlags;
  /// The passes that flags have named, as a pipeline.
  std::string passes;
};

} // namespace

static std::deque<OutputFormat> &outputFormats() {
  static std::deque<OutputFormat> formats;
  return formats;
}

void registerOutputFormat(StringRef flag, StringRef description,
                          OutputWriter write) {
  outputFormats().push_back({flag, description, write});
}

static void parseFlags(Flags &flags, int argc, char **argv,
                       StringRef toolName) {
  for (const auto &[name, create] : getRegisteredPasses())
    flags.passFlags
        .emplace_back(StringRef(name), cl::desc(create()->getDescription()),
                      cl::value_desc("options"), cl::ValueOptional,
                      cl::cat(flags.passCategory))
        .setCallback([&flags, &name](const std::string &options) {
          flags.passes += name + "{" + options + "},";
        });
  for (const OutputFormat &format : outputFormats())
    flags.format.getParser().addLiteralOption(format.flag, &format,
                                              format.description);
  cl::HideUnrelatedOptions({&flags.category, &flags.passCategory});
  cl::SetVersionPrinter([toolName](raw_ostream &os) {
    os << toolName << " (Tenon " TENON_VERSION ")\n";
  });
  cl::ParseCommandLineOptions(argc, argv, toolName);
}

static LogicalResult fail(const Twine &message) {
  llvm::WithColor::error() << message << '\n';
  return failure();
}

namespace {
class Tool {
public:
  Tool(const Flags &flags, const DialectRegistry &registry)
      : flags(flags), registry(registry) {
    printFlags.printGenericOpForm(flags.printGeneric)
        .enableDebugInfo(flags.printLocations);
  }

  LogicalResult run() {
    if (failed(buildPipeline()) || failed(readInput()))
      return failure();
    if (flags.output == "-" || (llvm::sys::fs::exists(flags.output) &&
                                !llvm::sys::fs::is_regular_file(flags.output)))
      return writeStream();
    // The old file stays unless the new one is complete.
    llvm::Expected<llvm::sys::fs::TempFile> temp =
        llvm::sys::fs::TempFile::create(flags.output + ".tmp-%%%%%%");
    if (!temp)
      return reportUnwritten(toString(temp.takeError()));
    llvm::raw_fd_ostream os(temp->FD, /*shouldClose=*/false);
    LogicalResult result = processInto(os);
    if (llvm::Error error =
            failed(result) ? temp->discard() : temp->keep(flags.output))
      return reportUnwritten(toString(std::move(error)));
    return result;
  }

private:
  LogicalResult reportUnwritten(const Twine &reason) {
    return fail("cannot write '" + flags.output + "': " + reason);
  }

  LogicalResult buildPipeline() {
    StringRef text = StringRef(flags.pipeline).trim();
    if (!text.empty() && !flags.passes.empty())
      return fail(
          "--pass-pipeline cannot be used with the flags of single passes");
    if (!text.empty() && !((text.consume_front("builtin.module(") ||
                            text.consume_front("any(")) &&
                           text.consume_back(")")))
      return fail(
          "expected the pass pipeline to be wrapped in 'builtin.module(...)'");
    passes.enableVerifier(flags.verifyEach);
    passes.printAfterEachPass(flags.printAfterAll ? &llvm::errs() : nullptr,
                              printFlags);
    std::string problem;
    return failed(
               passes.addPipeline(text.empty() ? flags.passes : text, problem))
               ? fail(problem)
               : success();
  }

  LogicalResult readInput() {
    auto file = llvm::MemoryBuffer::getFileOrSTDIN(flags.input);
    if (!file)
      return fail("cannot read '" + flags.input +
                  "': " + file.getError().message());
    // Columns do not count a byte order mark.
    if (StringRef text = (*file)->getBuffer();
        text.consume_front("\xEF\xBB\xBF"))
      file = llvm::MemoryBuffer::getMemBufferCopy(
          text, (*file)->getBufferIdentifier());
    sources.AddNewSourceBuffer(std::move(*file), SMLoc());
    return success();
  }

  LogicalResult writeStream() {
    std::error_code code;
    llvm::raw_fd_ostream os(flags.output, code);
    return code ? reportUnwritten(code.message()) : processInto(os);
  }

  LogicalResult processInto(llvm::raw_fd_ostream &os) {
    if (flags.verifyDiagnostics)
      diagnostics.readExpectations();
    StringRef text = sources.getMemoryBuffer(1)->getBuffer();
    bool processed = succeeded(flags.splitInput ? processParts(text, os)
                                                : process(text, 1, os));
    os.flush();
    if (std::error_code code = os.error()) {
      os.clear_error();
      return reportUnwritten(code.message());
    }
    return success(succeeded(diagnostics.finish()) &&
                   (processed || flags.verifyDiagnostics));
  }

  LogicalResult processParts(StringRef text, raw_ostream &os) {
    bool processed = true;
    unsigned line = 0, firstLine = 1;
    const char *start = text.begin();
    auto processUpTo = [&](const char *end) {
      processed &= succeeded(process(std::string(start, end), firstLine, os));
    };
    for (StringRef each : llvm::split(text, '\n')) {
      ++line;
      if (each.trim() != splitMarker)
        continue;
      processUpTo(each.begin());
      os << splitMarker << '\n';
      start = each.end();
      firstLine = line;
    }
    processUpTo(text.end());
    return success(processed);
  }

  LogicalResult process(StringRef text, unsigned firstLine, raw_ostream &os) {
    auto context = std::make_unique<Context>(registry);
    context->allowUnregisteredDialects(flags.allowUnregistered);
    ScopedDiagnosticHandler handler(
        context.get(), [&](Diagnostic &diag) { diagnostics.handle(diag); });
    ParserConfig config(context.get());
    config.fileName = sources.getMemoryBuffer(1)->getBufferIdentifier();
    config.firstLine = firstLine;
    OwningOpRef<Operation *> op = parseSourceBuffer(text, config);
    if (!op || failed(passes.run(op.get())) || failed(write(op.get(), os)))
      return failure();
    // The program is about to end, so freeing large IR would be wasted time.
    if (!flags.splitInput) {
      llvm::BuryPointer(op.release());
      llvm::BuryPointer(std::move(context));
    }
    return success();
  }

  LogicalResult write(Operation *op, raw_ostream &os) {
    if (flags.format)
      return flags.format->write(op, os);
    op->print(os, OpPrintingFlags(printFlags).assumeVerified(flags.verifyEach));
    os << "\n\n";
    return success();
  }

  const Flags &flags;
  const DialectRegistry &registry;
  OpPrintingFlags printFlags;
  PassManager passes;
  llvm::SourceMgr sources;
  SourceDiagnostics diagnostics{sources};
};
} // namespace

int optMain(int argc, char **argv, StringRef toolName,
            const DialectRegistry &registry) {
  llvm::InitLLVM init(argc, argv);
  registerGenericPasses();
  Flags flags;
  parseFlags(flags, argc, argv, toolName);
  if (!flags.showDialects)
    return failed(Tool(flags, registry).run());
  std::vector<StringRef> names = registry.getDialectNames();
  names.insert(llvm::lower_bound(names, "builtin"), "builtin");
  llvm::outs() << "Available Dialects: " << llvm::join(names, ",") << '\n';
  return 0;
}

} // namespace tenon::thin
