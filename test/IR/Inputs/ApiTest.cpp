#include "Fixture.h"

using namespace tenon;
using namespace tenon::thin;

TEST_F(ThinTest, TypesAndAttributesAreUniqued) {
  Type f32 = builder.getF32Type();
  EXPECT_TRUE(RankedTensorType::get({2, ShapedType::kDynamic}, f32) ==
              parseType("tensor<2x?xf32>", &context));
  EXPECT_TRUE(builder.getIntegerType(8, /*isSigned=*/true) !=
              builder.getI8Type());
  EXPECT_TRUE(builder.getDenseI32ArrayAttr({1, -2}) ==
              parseAttribute("array<i32: 1, -2>", &context));
  EXPECT_TRUE(builder.getF32FloatAttr(0.0F) != builder.getF32FloatAttr(-0.0F));
}

TEST_F(ThinTest, BuildsAFunction) {
  auto module = ModuleOp::create(loc);
  top = module.getOperation();
  builder.setInsertionPointToEnd(module.getBody());
  Type i32 = builder.getI32Type();
  Block *entry = func::FuncOp::create(builder, loc, "twice",
                                      builder.getFunctionType(i32, i32))
                     .addEntryBlock();
  builder.setInsertionPointToEnd(entry);
  Value sum = arith::AddIOp::create(builder, loc, entry->getArgument(0),
                                    entry->getArgument(0));
  func::ReturnOp::create(builder, loc, sum);
  EXPECT_TRUE(succeeded(verify(module)));
  EXPECT_EQ(textOf(*sum.getDefiningOp()), "%0 = arith.addi %arg0, %arg0 : i32");
}

TEST_F(ThinTest, UseListsFollowOperands) {
  parse(
      R"(%a = "t.a"() : () -> i1  %b = "t.b"() : () -> i1  "t.use"(%a) : (i1) -> ())");
  Value a = find("t.a")->getResult(0), b = find("t.b")->getResult(0);
  Operation *user = find("t.use");
  user->insertOperands(0, {b, b, a});
  EXPECT_EQ(llvm::range_size(a.getUses()), 2U);
  user->eraseOperands(1, 2);
  EXPECT_TRUE(a.hasOneUse() && b.hasOneUse());
  a.replaceAllUsesWith(b);
  EXPECT_TRUE(a.use_empty());
  EXPECT_EQ(textOf(*user), R"("t.use"(%1, %1) : (i1, i1) -> ())");
}

TEST_F(ThinTest, MutableOperandsKeepTheSizes) {
  parse(
      R"(func.func @f(%c: i1) { cf.cond_br %c, ^a, ^b(%c : i1)  ^a: return  ^b(%x: i1): return })");
  auto branch = cast<cf::CondBranchOp>(find("cf.cond_br"));
  branch.getTrueDestOperandsMutable().append(
      {branch.getCondition(), branch.getCondition()});
  EXPECT_EQ(textOf(*branch->getInherentAttr("operandSegmentSizes")),
            "array<i32: 1, 2, 1>");
}

TEST_F(ThinTest, InherentAndDiscardableAttributesStayApart) {
  parse(R"(%c = arith.constant {t.note} 1 : i32)");
  Operation *op = find("arith.constant");
  EXPECT_FALSE(op->getDiscardableAttr("value"));
  EXPECT_FALSE(op->getInherentAttr("t.note"));
  op->setDiscardableAttrs(builder.getDictionaryAttr({}));
  EXPECT_EQ(textOf(*op), "%c1_i32 = arith.constant 1 : i32");

  std::string message;
  ScopedDiagnosticHandler handler(
      &context, [&](Diagnostic &diag) { message = diag.str(); });
  op->setDiscardableAttr("value", builder.getUnitAttr());
  EXPECT_TRUE(failed(verify(op)));
  EXPECT_TRUE(
      StringRef(message).contains("has a discardable attribute 'value'"));
}

TEST_F(ThinTest, ClonesCyclesAndBlocks) {
  parse(
      R"(flow.graph { %a = flow.next_iteration %b : i1  %b = flow.merge %a, %a : i1 }
           flow.stream { flow.send ^next  ^next: flow.send ^next })");
  OwningOpRef<Operation *> copy = top->clone();
  std::string original = textOf(*top.get());
  top = nullptr;
  EXPECT_TRUE(succeeded(verify(copy.get())));
  EXPECT_EQ(textOf(*copy.get()), original);
}

TEST_F(ThinTest, WalksInBothOrders) {
  parse(R"("t.a"() ({ "t.b"() : () -> () }) : () -> ()  "t.c"() : () -> ())");
  std::string seen;
  auto note = [&](Operation *op) {
    seen += op->getName().getStringRef().back();
  };
  top->walk(note);
  top->walk<WalkOrder::PreOrder>(note);
  EXPECT_EQ(seen, "baceeabc");
  EXPECT_TRUE(top->walk([](ModuleOp) { return WalkResult::interrupt(); })
                  .wasInterrupted());
}

TEST_F(ThinTest, OrderSurvivesManyInsertions) {
  parse(R"("t.first"() : () -> ()  "t.last"() : () -> ())");
  Operation *previous = find("t.first"), *last = find("t.last");
  builder.setInsertionPoint(last);
  for (int i = 0; i != 100; ++i) {
    Operation *op = builder.clone(*previous);
    EXPECT_TRUE(previous->isBeforeInBlock(op) && op->isBeforeInBlock(last));
    previous = op;
  }
}

TEST_F(ThinTest, SymbolTables) {
  parse("module @inner { func.func private @f() }  func.func private @f(i1)");
  auto nested = cast<SymbolRefAttr>(parseAttribute("@inner::@f", &context));
  Operation *inner = SymbolTable::lookupSymbolIn(top.get(), nested);
  ASSERT_TRUE(inner && inner != find("func.func"));
  SymbolTable table(top.get());
  EXPECT_EQ(table.insert(inner->clone()).str(), "f_0");
  EXPECT_TRUE(table.lookup<func::FuncOp>("f_0"));
  EXPECT_TRUE(succeeded(verify(top.get())));
}

TEST_F(ThinTest, InvalidOpsPrintInGenericForm) {
  parse("func.func @f(%x: i32) { %y = arith.addi %x, %x : i32  return }");
  Operation *sum = find("arith.addi");
  sum->eraseOperands(1);
  EXPECT_TRUE(
      StringRef(textOf(*sum)).starts_with("%0 = \"arith.addi\"(%arg0)"));
}
