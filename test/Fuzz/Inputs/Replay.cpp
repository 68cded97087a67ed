// Runs a fuzzer on the files named, where libFuzzer is not linked.

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int argc, char **argv) {
  llvm::ExitOnError orExit("cannot read an input: ");
  for (int i = 1; i != argc; ++i) {
    auto file =
        orExit(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(argv[i])));
    LLVMFuzzerTestOneInput(file->getBuffer().bytes_begin(),
                           file->getBufferSize());
  }
}
