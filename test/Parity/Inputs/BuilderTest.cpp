// Each test has to compile and pass with the output of both generators.

#include "Fixture.h"

#include <deque>
#include <future>

using namespace shop;

TEST_F(ShopTest, ResultTypesAreGivenOrInferred) {
  EXPECT_EQ(GlueOp::create(b, loc, i32, x, y).getType(), i32);
  EXPECT_EQ(GlueOp::create(b, loc, TypeRange{i32}, x, y).getType(), i32);
  EXPECT_EQ(GlueOp::create(b, loc, x, y).getType(), i32);
  EXPECT_EQ(GlueOp::create(b, loc, ValueRange{x, y}).getType(), i32);
  EXPECT_EQ(CompareOp::create(b, loc, Wood::Oak, x, y).getType(),
            b.getI1Type());
  EXPECT_EQ(WidenOp::create(b, loc, x, 8).getType(), b.getIntegerType(40));
  EXPECT_EQ(ConstOp::create(b, loc, b.getF32FloatAttr(1)).getType(), f32);
  NamedAttribute of = b.getNamedAttr("of", TypeAttr::get(f32));
  EXPECT_EQ(BlankOp::create(b, loc, ValueRange(), of).getType(), f32);
}

TEST_F(ShopTest, TheLastMatchingOperandGivesTheResultType) {
  EXPECT_EQ(EitherOp::create(b, loc, x, real).getType(), f32);
}

TEST_F(ShopTest, ImplicitLocation) {
  ImplicitLocOpBuilder here(NameLoc::get(b.getStringAttr("here")), b);
  EXPECT_EQ(GlueOp::create(here, x, y).getLoc(), here.getLoc());
  EXPECT_EQ(SellOp::create(here, 1, 2).getLoc(), here.getLoc());
}

TEST_F(ShopTest, DefaultThatChanges) {
  for (lastSerial = 0; lastSerial != 3; ++lastSerial) {
    auto op = cast<SerialOp>(b.create(OperationState(loc, "shop.serial")));
    EXPECT_EQ(op.getSerialAttr(), b.getI32IntegerAttr(lastSerial));
    EXPECT_EQ(op.getWood(), Wood::Ash);
  }
}

TEST_F(ShopTest, FloatWithDefault) {
  EXPECT_EQ(fieldsOf(GaugeOp::create(b, loc, APFloat(1.0))),
            "{play = 1.000000e+00 : f64, tries = 2 : i32}");
}

TEST_F(ShopTest, AttributesOrPlainValues) {
  const char *expected =
      "{copies = 2 : i32, font = \"plain\", margin = 3 : i64, "
      "text = \"a\", wood = 1 : i32}";
  EXPECT_EQ(fieldsOf(LabelOp::create(b, loc, "a", 2, FloatAttr())), expected);
  EXPECT_EQ(fieldsOf(LabelOp::create(b, loc, b.getStringAttr("a"),
                                     b.getI32IntegerAttr(2), FloatAttr(),
                                     UnitAttr(), b.getI64IntegerAttr(3))),
            expected);
  EXPECT_EQ(
      fieldsOf(LabelOp::create(b, loc, "a", 2, FloatAttr(), true, 4, Wood::Oak,
                               "b")),
      "{bold, copies = 2 : i32, font = \"b\", margin = 4 : i64, text = \"a\", "
      "wood = 0 : i32}");
}

TEST_F(ShopTest, AttributesInOneList) {
  NamedAttribute attrs[] = {b.getNamedAttr("cents", b.getI32IntegerAttr(5)),
                            b.getNamedAttr("other", b.getUnitAttr())};
  EXPECT_EQ(fieldsOf(SellOp::create(b, loc, ValueRange(), attrs)),
            "{cents = 5 : i32}{other}");
}

TEST_F(ShopTest, PropertiesStruct) {
  SellOp::Properties properties;
  properties.cents = b.getI32IntegerAttr(7);
  auto op = SellOp::create(b, loc, TypeRange{i32}, ValueRange(), properties);
  EXPECT_EQ(op.getCents(), 7U);
  EXPECT_TRUE(op.getProperties() == properties);
  properties.setCents(b.getI32IntegerAttr(8));
  EXPECT_TRUE(op.getProperties() != properties);
}

TEST_F(ShopTest, SegmentsAreCounted) {
  EXPECT_EQ(fieldsOf(SortOp::create(b, loc, TypeRange{i32, i32}, Type(),
                                    ValueRange{x, y}, Value(), bit,
                                    ValueRange{real})),
            "{operandSegmentSizes = array<i32: 2, 0, 1, 1>, "
            "resultSegmentSizes = array<i32: 2, 0>}");
  Value both[] = {x, y};
  ValueRange lots[] = {both, {}, real};
  EXPECT_EQ(fieldsOf(BundleOp::create(b, loc, lots)),
            "{lot_sizes = array<i32: 2, 0, 1>}");
}

TEST_F(ShopTest, NativeProperties) {
  EXPECT_EQ(fieldsOf(OrderOp::create(b, loc, "Ann", 2, {3, 4}, Grain::Across)),
            "{count = 2 : i32, customer = \"Ann\", due = [], grain = 1 : i32, "
            "lengths = array<i64: 3, 4>, rush = false, wrapped = true}");
}

TEST_F(ShopTest, RegionsAndSuccessors) {
  EXPECT_EQ(RackOp::create(b, loc, 2).getShelves().size(), 2U);
  auto bench = BenchOp::create(b, loc, "bench");
  Block *first = b.createBlock(&bench.getWork()),
        *second = b.createBlock(&bench.getWork());
  auto jump = JumpOp::create(b, loc, first, BlockRange{second, first});
  EXPECT_EQ(jump.getUsual(), first);
  ASSERT_EQ(jump.getOthers().size(), 2U);
  EXPECT_EQ(jump.getOthers().front(), second);
}

TEST_F(ShopTest, WrittenBuilders) {
  EXPECT_EQ(SellOp::create(b, loc, 3, 20).getCents(), 320U);
  EXPECT_EQ(SellOp::create(b, loc, 3).getCents(), 350U);
  EXPECT_EQ(SellOp::create(b, loc, "42").getCents(), 42U);
}

TEST_F(ShopTest, BuildFillsAState) {
  OperationState state(loc, SellOp::getOperationName());
  SellOp::build(b, state, b.getI32IntegerAttr(5));
  state.getOrAddProperties<SellOp::Properties>().cents = b.getI32IntegerAttr(6);
  EXPECT_EQ(fieldsOf(b.create(state)), "{cents = 6 : i32}");
}

TEST_F(ShopTest, StatesKeepTheirPropertiesApart) {
  for (int round = 0; round != 2; ++round) {
    std::deque<OperationState> states;
    for (int cents : {1, 2, 3})
      SellOp::build(b, states.emplace_back(loc, SellOp::getOperationName()),
                    b.getI32IntegerAttr(cents));
    states.pop_front();
    OperationState &blank =
        states.emplace_back(loc, SellOp::getOperationName());
    SellOp::build(b, blank, IntegerAttr());
    EXPECT_FALSE(blank.getOrAddProperties<SellOp::Properties>().cents);
    EXPECT_EQ(fieldsOf(b.create(states[0])), "{cents = 2 : i32}");
    EXPECT_EQ(fieldsOf(b.create(states[1])), "{cents = 3 : i32}");
  }
}

TEST(ThreadsTest, ShareTheFirstUseOfAnOp) {
  for (int round = 0; round != 20; ++round) {
    MLIRContext context;
    context.loadDialect<ShopDialect>();
    std::vector<std::future<bool>> checks(4);
    for (auto &check : checks)
      check = std::async(std::launch::async, [&] {
        OpBuilder builder(&context);
        OwningOpRef<SellOp> op =
            SellOp::create(builder, builder.getUnknownLoc(), 3);
        return op->getCents() == 350 && isa<Priced>(op->getOperation()) &&
               (*op)->hasTrait<Priced::Trait>();
      });
    for (auto &check : checks)
      EXPECT_TRUE(check.get());
  }
}

TEST_F(ShopTest, AttributesInTheDictionary) {
  auto op = yard::PileOp::create(b, loc, ValueRange{x, y}, real, "me");
  EXPECT_EQ(fieldsOf(op), "{owner = \"me\", rows = 2 : i32}");
  EXPECT_EQ(op.getTarp(), real);
  op.setWet(true);
  op.getLogsMutable().erase(0);
  EXPECT_EQ(fieldsOf(op), "{owner = \"me\", rows = 2 : i32, wet}");
  EXPECT_EQ(yard::PileOp::Adaptor(op).getTarp(), real);
  op.setWet(false);
  EXPECT_FALSE(op.getWet());
}

TEST_F(ShopTest, OpsWithLikeBuilders) {
  EXPECT_EQ(DryOp::create(b, loc)->getName().getStringRef(), "shop.dry");
  EXPECT_EQ(SoakOp::create(b, loc)->getName().getStringRef(), "shop.soak");
  EXPECT_EQ(SoakOp::create(b, loc).getDays(), 7U);
  EXPECT_EQ(CureOp::create(b, loc).getDays(), 30U);
  EXPECT_EQ(AgeOp::create(b, loc).getDays(), 365U);
  SoakOp::Properties properties;
  properties.setDays(b.getI32IntegerAttr(2));
  EXPECT_EQ(SoakOp::create(b, loc, TypeRange(), {}, properties).getDays(), 2U);
}
