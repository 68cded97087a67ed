#include "Structured.h"

#include "tenon/IR/Parser.h"

#include "gtest/gtest.h"

using namespace tenon::ir;
using namespace tenon::structured;

template <typename OpT>
using Arity = decltype(OpT::getArity());
template <typename OpT>
using Indexing = decltype(OpT::getIndexing());
static_assert(llvm::is_detected<Arity, AddOp>::value &&
              !llvm::is_detected<Arity, MatmulOp>::value);
static_assert(llvm::is_detected<Indexing, DotOp>::value &&
              !llvm::is_detected<Indexing, SumOp>::value);

namespace {
struct Structured : testing::Test {
  Structured() { context.loadDialect<StructuredDialect>(); }

  Value tensor(StringRef type) {
    return block.addArgument(parseType(type, &context), loc);
  }

  template <typename OpT, typename... Args>
  OpT build(StringRef expectedType, const Args &...args) {
    builder.setInsertionPointToEnd(&block);
    auto op = OpT::create(builder, loc, args...);
    EXPECT_EQ(op.getType(), parseType(expectedType, &context));
    EXPECT_TRUE(succeeded(verify(op)));
    return op;
  }

  Context context;
  OpBuilder builder{&context};
  Location loc = builder.getUnknownLoc();
  Block block;
};
} // namespace

TEST_F(Structured, Elementwise) {
  build<AddOp>("tensor<2x3xf32>", tensor("tensor<?x3xf32>"),
               tensor("tensor<2x?xf32>"));
  EXPECT_EQ(AddOp::getArity(), 2U);
  EXPECT_EQ(ExpOp::getArity(), 1U);
}

TEST_F(Structured, Reduction) {
  auto sum = build<SumOp>("tensor<3xi32>", tensor("tensor<2x3x4xi32>"),
                          SmallVector<int64_t>{0, 2});
  EXPECT_TRUE(sum.isReduced(2));
  EXPECT_FALSE(sum.isReduced(1));
}

TEST_F(Structured, Contraction) {
  build<DotOp>("tensor<f32>", tensor("tensor<4xf32>"), tensor("tensor<4xf32>"));
  Operation *op =
      build<BatchMatmulOp>("tensor<8x2x?xf32>", tensor("tensor<?x2x4xf32>"),
                           tensor("tensor<8x4x?xf32>"));
  LoopNest nest = cast<StructuredOpInterface>(op).getLoopNest();
  EXPECT_EQ(nest.numLoops, 4U);
  EXPECT_TRUE(nest.isReduction(3));
  EXPECT_FALSE(nest.isReduction(0));
  EXPECT_EQ(BatchMatmulOp::getIndexing(), "bmk,bkn->bmn");
  EXPECT_EQ(BatchMatmulOp::getNumContractedLoops(), 1U);
}
