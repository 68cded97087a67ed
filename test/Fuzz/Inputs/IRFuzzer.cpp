// Takes its input as IR text. What parses must read back from each form that it
// prints in, and must still verify after the generic passes.

#include "Dialects.h"

#include "tenon/IR/Parser.h"
#include "tenon/Rewrite/Pass.h"

using namespace tenon;
using namespace tenon::thin;

static std::string print(Operation *op, OpPrintingFlags flags) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, flags);
  return text;
}

[[noreturn]] static void fail(const llvm::Twine &what, StringRef text) {
  llvm::errs() << what << "\n" << text << "\n";
  std::abort();
}

static void checkReadsBack(Operation *op, const std::string &lastError) {
  auto generic = OpPrintingFlags().printGenericOpForm();
  std::string expected = print(op, generic);
  for (OpPrintingFlags flags :
       {generic, OpPrintingFlags(), OpPrintingFlags().enableDebugInfo()}) {
    std::string text = print(op, flags);
    OwningOpRef<Operation *> again = parseSourceString(text, op->getContext());
    // Printing can add levels, such as the module around it all.
    if (!again && StringRef(lastError).contains("nest"))
      return;
    if (!again)
      fail("does not read back: " + lastError, text);
    if (print(again.get(), generic) != expected)
      fail("reads back as something else than\n" + expected, text);
  }
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Context context(allDialects());
  context.allowUnregisteredDialects();
  std::string lastError;
  ScopedDiagnosticHandler handler(
      &context, [&](Diagnostic &diag) { lastError = diag.str(); });

  OwningOpRef<Operation *> op = parseSourceString(
      StringRef(reinterpret_cast<const char *>(data), size), &context);
  if (!op)
    return 0;
  checkReadsBack(op.get(), lastError);
  PassManager passes;
  passes.addPass(createCanonicalizerPass());
  passes.addPass(createCSEPass());
  if (failed(passes.run(op.get())))
    fail("a pass failed: " + lastError, print(op.get(), {}));
  checkReadsBack(op.get(), lastError);
  return 0;
}
