// Times `checkTargetEnv` on the standard input.

#include "Measure.h"
#include "SPIRVTypes.h"

#include "tenon/IR/Parser.h"

#include "llvm/Support/MemoryBuffer.h"

using namespace tenon;

int main() {
  ir::Context context;
  context.loadDialect<spirv::SPIRVDialect>();
  auto input = llvm::MemoryBuffer::getSTDIN();
  auto module = ir::parseSourceBuffer((*input)->getBuffer(), &context);
  if (!module)
    return EXIT_FAILURE;
  measure([&] { return llvm::succeeded(thinhost::checkTargetEnv(*module)); });
}
