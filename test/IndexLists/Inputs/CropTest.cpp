#include "Crop.h"

#include "gtest/gtest.h"

using namespace mlir;
using Mixed = llvm::SmallVector<OpFoldResult>;

TEST(IndexList, HasElementsOfOneType) {
  MLIRContext context;
  context.loadDialect<crop::CropDialect>();
  OpBuilder builder(&context);
  Location loc = builder.getUnknownLoc();
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  builder.setInsertionPointToEnd(module->getBody());
  Attribute two = builder.getIndexAttr(2),
            wideTwo = builder.getI64IntegerAttr(2);
  Value value = crop::ConstantOp::create(builder, loc, builder.getIndexAttr(2))
                    .getResult();

  auto op = crop::WindowOp::create(builder, loc, Mixed{value, wideTwo},
                                   Mixed{wideTwo});
  EXPECT_TRUE(op.getMixedSizes() == (Mixed{value, two}));
  EXPECT_TRUE(op.getMixedShifts() ==
              Mixed{builder.getIntegerAttr(builder.getI8Type(), 2)});

  PatternRewriter rewriter(&context);
  ASSERT_TRUE(succeeded(op.foldIndexLists(rewriter)));
  EXPECT_TRUE(op.getMixedSizes() == (Mixed{two, two}));
  EXPECT_TRUE(failed(op.foldIndexLists(rewriter)));

  op.setMixedSizes(Mixed{two, value, value});
  EXPECT_EQ(op.getSizes().size(), 2U);
  EXPECT_TRUE(op.getMixedSizes() == (Mixed{two, value, value}));
}
