// Prints each `// -----` section of the standard input in custom form, and says
// whether that text reads back as the same IR.

#include "Host.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;

static std::string print(Operation *op, OpPrintingFlags flags) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, flags);
  return text;
}

static void roundTrip(const std::string &source, MLIRContext &context) {
  OwningOpRef<Operation *> op = parseSourceString(source, &context);
  if (!op)
    return;
  auto generic = OpPrintingFlags().printGenericOpForm();
  auto readsBack = [&](OpPrintingFlags flags) {
    std::string text = print(op.get(), flags);
    OwningOpRef<Operation *> again = parseSourceString(text, &context);
    return again && print(again.get(), generic) == print(op.get(), generic);
  };
  llvm::outs() << llvm::StringRef(print(op.get(), {})).rtrim() << "\n";
  bool isSame = readsBack({}) && readsBack(OpPrintingFlags().enableDebugInfo());
  llvm::outs() << (isSame ? "// reads back\n" : "// DIFFERS\n");
}

int main() {
  MLIRContext context;
  context.allowUnregisteredDialects();
  loadDialects(context);
  ScopedDiagnosticHandler handler(&context, [](Diagnostic &diag) {
    llvm::outs() << "// error: " << diag.str() << "\n";
  });
  auto input = llvm::MemoryBuffer::getSTDIN();
  if (!input)
    return 1;
  for (llvm::StringRef section :
       llvm::split((*input)->getBuffer(), "// -----\n")) {
    roundTrip(("module {\n" + section + "\n}").str(), context);
    llvm::outs() << "// -----\n";
    llvm::outs().flush();
  }
}
