#ifndef TENON_TEST_PARITY_FIXTURE_H
#define TENON_TEST_PARITY_FIXTURE_H

#include "Shop.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/Verifier.h"

#include <gtest/gtest.h>

namespace shop {

using namespace mlir;

/// A block to build ops in, with some values to use.
struct ShopTest : testing::Test {
  ShopTest() {
    context.loadDialect<ShopDialect>();
    b.setInsertionPointToEnd(&block);
  }

  /// The op's generic form without its operands and types, if it verifies.
  static std::string fieldsOf(Operation *op) {
    std::string text;
    llvm::raw_string_ostream os(text);
    if (failed(verify(op)))
      return "invalid";
    if (Attribute properties = op->getPropertiesAsAttribute())
      os << properties;
    if (!op->getRawDictionaryAttrs().empty())
      os << op->getRawDictionaryAttrs();
    return text;
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  OpBuilder b{&context};
  Location loc = b.getUnknownLoc();
  Block block;
  Type i32 = b.getI32Type(), f32 = b.getF32Type();
  Value x = block.addArgument(i32, loc), y = block.addArgument(i32, loc);
  Value real = block.addArgument(f32, loc),
        bit = block.addArgument(b.getI1Type(), loc);
};

} // namespace shop

#endif // TENON_TEST_PARITY_FIXTURE_H
