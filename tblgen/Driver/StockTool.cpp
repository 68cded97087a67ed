#include "Driver/StockTool.h"

#include "Driver/Actions.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Program.h"

#include <deque>

namespace cl = llvm::cl;

namespace tenon::tblgen {

/// `name` of `-name` or `--name=value`. Empty for any other argument.
static StringRef flagName(StringRef arg) {
  return arg.starts_with("-") ? arg.ltrim('-').split('=').first : "";
}

StringRef findForeignAction(ArrayRef<StringRef> args) {
  StringRef foreign;
  for (StringRef arg : args) {
    StringRef name = flagName(arg);
    if (llvm::is_contained(
            llvm::map_range(allActions(), std::mem_fn(&Action::flag)), name))
      return {};
    // A project's own generator may call its actions anything.
    if (name.starts_with("gen-") || name == "verify-openmp-ops" ||
        (name == "stock-tool" && foreign.empty()))
      foreign = arg;
  }
  return foreign;
}

void ignoreStockOptions() {
  static std::deque<cl::opt<std::string>> values;
  static std::deque<cl::opt<bool>> switches;
  for (StringRef name :
       {"bind-dialect", "bytecode-dialect", "dialect-extension",
        "directives-dialect", "name", "prefix"})
    values.emplace_back(name, cl::ReallyHidden);
  for (StringRef name : {"asmformat-error-is-fatal", "time-phases"})
    switches.emplace_back(name, cl::ReallyHidden);
}

static std::vector<StringRef> stockCommand(StringRef tool,
                                           ArrayRef<StringRef> args) {
  std::vector<StringRef> command = {tool};
  for (size_t i = 0; i < args.size(); ++i) {
    StringRef name = flagName(args[i]);
    if (name != "stock-tool" && name != "d")
      command.push_back(args[i]);
    else if (!args[i].contains('='))
      ++i;
  }
  return command;
}

bool runStockTool(StringRef tool, ArrayRef<StringRef> args,
                  Diagnostics &diags) {
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(tool);
  if (!path) {
    diags.error({}, "cannot run '" + tool + "': " + path.getError().message());
    return false;
  }
  std::string problem;
  int status = llvm::sys::ExecuteAndWait(*path, stockCommand(tool, args), {},
                                         {}, 0, 0, &problem);
  if (status < 0)
    diags.error({}, "cannot run '" + tool + "': " + problem);
  return status == 0;
}

} // namespace tenon::tblgen
