#include "Cases.h"

#include "gtest/gtest.h"

using namespace cases;
using namespace mlir;

namespace {
struct Cases : testing::Test {
  Cases() {
    loadDialects(context);
    builder.setInsertionPointToEnd(&block);
  }

  Value make(Type type) { return block.addArgument(type, loc); }
  Value makeInt() { return make(builder.getI32Type()); }

  MLIRContext context;
  OpBuilder builder{&context};
  Location loc = builder.getUnknownLoc();
  Block block;
};
} // namespace

TEST_F(Cases, NamesThatCppHasTaken) {
  Value value = makeInt();
  auto op = KeywordsOp::create(builder, loc, "space", true, 2U, value, 3U);
  EXPECT_EQ(op.getNamespace(), "space");
  EXPECT_TRUE(op.getRegister());
  EXPECT_EQ(op.getErrno(), 2U);
  EXPECT_EQ(op.getUnix(), 3U);
  EXPECT_EQ(op->getOperand(0), value);
}

TEST_F(Cases, NamesOfGeneratedVariables) {
  Value first = makeInt(), second = makeInt(), third = makeInt();
  auto op = LocalsOp::create(builder, loc, first, second, third, 4U, "here");
  EXPECT_EQ(Value(op.getBuilder()), first);
  EXPECT_EQ(Value(op.getOdsState()), third);
  EXPECT_EQ(op.getLocation(), "here");
  EXPECT_EQ(ops::v2::NestedOp::create(builder, loc)->getName().getStringRef(),
            "cases.nested");
}

TEST_F(Cases, ManyOperands) {
  std::vector<Value> values(200);
  llvm::for_each(values, [&](Value &value) { value = makeInt(); });
  auto op = WideOp::create(builder, loc, TypeRange(), values);
  EXPECT_EQ(Value(op.getIn199()), values.back());
}

TEST_F(Cases, TextStaysText) {
  auto op = TextOp::create(builder, loc, Value());
  EXPECT_EQ(op.getPattern(), "\"{1}\" */ \\ \n");
  EXPECT_EQ(op.getNote(), "$9 in $PATH, naïve");
  EXPECT_STREQ(TextOp::getBanner(), "one\n  two");
}

TEST_F(Cases, InfersFromAnOperandAfterAList) {
  Value original = make(builder.getF32Type());
  for (std::vector<Value> hints; hints.size() != 3;
       hints.push_back(make(builder.getIndexType()))) {
    auto op = CloneOp::create(builder, loc, hints, original, IntegerAttr());
    EXPECT_EQ(op.getClone().getType(), original.getType());
    EXPECT_TRUE(succeeded(verify(op)));
  }
}

TEST_F(Cases, InfersNothingFromANullType) {
  llvm::SmallVector<Type> types;
  EXPECT_TRUE(failed(
      UnmadeOp::inferReturnTypes(&context, loc, {}, {}, nullptr, {}, types)));
}

TEST_F(Cases, NamesAnAttributeOfTheWrongKind) {
  NamedAttribute depth = builder.getNamedAttr("depth", builder.getUnitAttr());
  Value original = makeInt();
  EXPECT_DEATH(CloneOp::create(builder, loc, ValueRange(original),
                               llvm::ArrayRef(depth)),
               "depth");
}
