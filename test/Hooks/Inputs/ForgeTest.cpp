#include "Forge.h"

#include "tenon/IR/Parser.h"
#include "gtest/gtest.h"

using namespace forge;
using namespace mlir;

namespace {
struct Forge : testing::Test {
  Forge() {
    context.loadDialect<ForgeDialect>();
    builder.setInsertionPointToEnd(&block);
  }

  WeldOp weld() {
    Value bar = block.addArgument(builder.getF32Type(), loc);
    return WeldOp::create(builder, loc, bar, bar);
  }

  std::string errorsOf(Operation *op) {
    std::string errors;
    ScopedDiagnosticHandler handler(
        &context, [&](Diagnostic &diag) { errors += diag.str(); });
    bool isValid = succeeded(verify(op));
    EXPECT_EQ(isValid, errors.empty());
    return errors;
  }

  MLIRContext context;
  mlir::OpBuilder builder{&context};
  Location loc = builder.getUnknownLoc();
  Block block;
};
} // namespace

TEST_F(Forge, Methods) {
  const WeldOp op = weld();
  EXPECT_EQ(op.scale(4), 8);
  EXPECT_EQ(op.scale(4, 3), 12);
  EXPECT_STREQ(WeldOp::getMotto(), "strike \"while\" C:\\ is $_hot");
}

TEST_F(Forge, Interface) {
  auto heated = llvm::dyn_cast<Heated>(weld().getOperation());
  ASSERT_TRUE(heated);
  EXPECT_EQ(heated.getHeat(), 1300);
  EXPECT_EQ(heated.getFuel(), 7);
}

TEST_F(Forge, TraitsTakeEffect) {
  WeldOp op = weld();
  EXPECT_EQ(op.getJoint().getType(), builder.getF32Type());
  EXPECT_TRUE(isMemoryEffectFree(op));
  EXPECT_FALSE(isMemoryEffectFree(QuenchOp::create(builder, loc, 9U)));
  op.getJoint().setType(builder.getIndexType());
  EXPECT_NE(errorsOf(op).find("requires the same type"), std::string::npos);
}

TEST_F(Forge, Builder) {
  QuenchOp op = QuenchOp::create(builder, loc, /*minutes=*/1.5);
  EXPECT_EQ(op.getSeconds(), 90U);
  EXPECT_TRUE(op.isLong());
}

TEST_F(Forge, EveryVerifierRuns) {
  EXPECT_EQ(errorsOf(QuenchOp::create(builder, loc, 9U)), "");
  EXPECT_EQ(errorsOf(QuenchOp::create(builder, loc, 1U)),
            "'forge.quench' op is brief");
}

TEST_F(Forge, VerifiersFollowConstraints) {
  QuenchOp op = QuenchOp::create(builder, loc, 9U);
  op.setSecondsAttr({});
  EXPECT_EQ(errorsOf(op), "'forge.quench' op requires attribute 'seconds'");
}
