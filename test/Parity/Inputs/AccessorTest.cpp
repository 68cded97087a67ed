// Each test has to compile and pass with the output of both generators.

#include "Fixture.h"

using namespace shop;

TEST_F(ShopTest, GroupsOfEqualSize) {
  auto op = PairOp::create(b, loc, TypeRange{i32}, TypeRange{f32},
                           ValueRange{x, y}, bit, ValueRange{real, real});
  EXPECT_EQ(op.getPins().back(), y);
  EXPECT_EQ(op.getTight(), bit);
  EXPECT_EQ(op.getTails().size(), 2U);
  EXPECT_EQ(op.getOutsOut().front().getType(), f32);
  EXPECT_EQ(op.getODSOperandIndexAndLength(PairOp::odsIndex_tails),
            std::pair(3U, 2U));
}

TEST_F(ShopTest, MutableOperandsKeepTheSizes) {
  auto op = SortOp::create(b, loc, TypeRange(), b.getI64Type(), x, Value(), bit,
                           real);
  EXPECT_FALSE(op.getLimit());
  op.getGoodMutable().append(y);
  op.getLimitMutable().assign(real);
  EXPECT_EQ(op.getStrictMutable().getOperandNumber(), 3U);
  EXPECT_EQ(op.getLimit().getType().getWidth(), 32U);
  EXPECT_TRUE(op.getCount());
  EXPECT_EQ(fieldsOf(op), "{operandSegmentSizes = array<i32: 2, 1, 1, 1>, "
                          "resultSegmentSizes = array<i32: 0, 1>}");
}

TEST_F(ShopTest, NestedOperands) {
  ValueRange lots[] = {x, real};
  auto op = BundleOp::create(b, loc, lots);
  op.getLotsMutable()[0].append(y);
  EXPECT_EQ(op.getLots()[0].back(), y);
  EXPECT_EQ(BundleOp::Adaptor(op).getLots()[1].front(), real);
}

TEST_F(ShopTest, AttributeValues) {
  auto op = LabelOp::create(b, loc, "a", 2, FloatAttr());
  EXPECT_FALSE(op.getScale());
  op.setScale(APFloat(0.5F));
  EXPECT_EQ(op.getScale(), APFloat(0.5F));
  op.setMargin(std::nullopt);
  EXPECT_FALSE(op.getMarginAttr());
  EXPECT_EQ(op.getMargin(), 3U);
  op.setBold(true);
  EXPECT_TRUE(op.removeBoldAttr());
  EXPECT_FALSE(op.getBold());
  op.setWood(Wood::RedPine);
  EXPECT_EQ(op.getWood(), Wood::RedPine);
  op->setAttr(op.getTextAttrName(), b.getStringAttr("b"));
  EXPECT_EQ(op.getText(), "b");
  EXPECT_EQ(LabelOp::getAttributeNames().front(), "bold");
}

TEST_F(ShopTest, PropertyValues) {
  auto op = OrderOp::create(b, loc, "Ann", 2, {3}, Grain::Along);
  auto copy = cast<OrderOp>(b.clone(*op));
  EXPECT_EQ(op->hashProperties(), copy->hashProperties());
  copy.setCustomer("a name that is too long to be stored inline");
  copy.setDue(9);
  EXPECT_NE(op->hashProperties(), copy->hashProperties());
  EXPECT_EQ(op.getCustomer(), "Ann");
  EXPECT_EQ(OrderOp::Adaptor(copy).getDue(), 9);
}

TEST_F(ShopTest, Adaptors) {
  auto op =
      SortOp::create(b, loc, TypeRange(), Type(), x, real, bit, ValueRange());
  int numbers[] = {10, 11, 12};
  SortOp::GenericAdaptor<ArrayRef<int>> adaptor(numbers, op);
  EXPECT_EQ(adaptor.getLimit(), 11);
  EXPECT_EQ(adaptor.getStrict(), 12);
  EXPECT_TRUE(adaptor.getBad().empty());
  EXPECT_TRUE(LabelOp::FoldAdaptor({}).getOperands().empty());

  std::string message;
  ScopedDiagnosticHandler handler(
      &context, [&](Diagnostic &diag) { message = diag.str(); });
  LabelOp::Properties properties;
  properties.copies = b.getI32IntegerAttr(1);
  EXPECT_TRUE(
      failed(LabelOpAdaptor(ValueRange(), nullptr, properties).verify(loc)));
  EXPECT_EQ(message, "'shop.label' op requires attribute 'text'");
}

TEST_F(ShopTest, DerivedAttributes) {
  Value stock = block.addArgument(RankedTensorType::get({2, 3}, f32), loc);
  auto op =
      cast<DerivedAttributeOpInterface>(*MeasureOp::create(b, loc, stock));
  EXPECT_TRUE(op.isDerivedAttribute("rank"));
  EXPECT_FALSE(op.isDerivedAttribute("stock"));
  DictionaryAttr attrs = op.materializeDerivedAttributes();
  EXPECT_EQ(attrs.get("rank"), b.getI64IntegerAttr(2));
  EXPECT_EQ(attrs.get("element"), TypeAttr::get(f32));
}

TEST_F(ShopTest, TraitsAndInterfaces) {
  Operation *glue = GlueOp::create(b, loc, x, y),
            *sell = SellOp::create(b, loc, 2, 0);
  EXPECT_TRUE(glue->hasTrait<OpTrait::IsCommutative>());
  EXPECT_FALSE(sell->hasTrait<OpTrait::IsCommutative>());
  EXPECT_TRUE(isPure(glue));
  EXPECT_FALSE(isa<Priced>(glue));
  EXPECT_TRUE(isa<SellOp>(sell));
  EXPECT_FALSE(isa<SellOp>(glue));
  EXPECT_TRUE((isa<SellOp, GlueOp>(glue)));
  EXPECT_EQ(cast<Priced>(sell).getTax(10), 20);
  EXPECT_EQ(cast<Priced>(sell).getPayer(), "buyer");
}

TEST_F(ShopTest, AnInterfaceReachesItsBase) {
  static_assert(sizeof(ClearOp) > sizeof(void *));
  Reduced reduced = ClearOp::create(b, loc);
  EXPECT_EQ(reduced.getOperation(), &block.back());
  EXPECT_EQ(reduced.getRebate(), 20);
  EXPECT_EQ(reduced.getTax(10), 8);
}

TEST_F(ShopTest, ALaterModelLeavesTheOpsOwnInPlace) {
  struct Never : ConditionallySpeculatable::ExternalModel<Never, GlueOp> {
    static Speculation::Speculatability getSpeculatability(Operation *) {
      return Speculation::NotSpeculatable;
    }
  };
  GlueOp::attachInterface<Never>(context);
  EXPECT_TRUE(isSpeculatable(GlueOp::create(b, loc, x, y)));
}

TEST(Shop, CastingAnOpOfAnUnloadedDialectIsFatal) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  OwningOpRef<Operation *> op =
      Operation::create(OperationState(UnknownLoc::get(&context), "shop.glue"));
  EXPECT_FALSE(isa<SellOp>(*op));
  EXPECT_DEATH((void)isa<GlueOp>(*op),
               "classof on 'shop.glue' failed due to the operation not being "
               "registered");
}

TEST_F(ShopTest, CastingOpsWithInterfaces) {
  Operation *move = MoveOp::create(b, loc, i32, x, ValueRange(), nullptr);
  Operation *clear = ClearOp::create(b, loc);
  EXPECT_EQ(cast<MoveOp>(move).getFrom(), x);
  EXPECT_EQ(ClearOp::priceOf(clear), 80);
  EXPECT_DEATH((void)cast<MoveOp>(clear), "argument of incompatible type");
  EXPECT_DEATH(ClearOp::priceOf(move), "argument of incompatible type");
}

TEST_F(ShopTest, SideEffects) {
  auto bin = FlatSymbolRefAttr::get(&context, "bin");
  auto op = MoveOp::create(b, loc, i32, x, ValueRange{y, real}, bin);
  SmallVector<MemoryEffects::EffectInstance> effects;
  cast<MemoryEffectOpInterface>(*op).getEffects(effects);
  ASSERT_EQ(effects.size(), 6U);
  EXPECT_EQ(effects[0].getResource(), FloorResource::get());
  EXPECT_EQ(effects[0].getStage(), 2);
  EXPECT_TRUE(isa<MemoryEffects::Read>(effects[1].getEffect()));
  EXPECT_EQ(effects[3].getValue(), real);
  EXPECT_TRUE(effects[3].getEffectOnFullRegion());
  EXPECT_EQ(effects[4].getSymbolRef(), bin);
  EXPECT_EQ(effects[5].getValue(), op.getCrate());
}
