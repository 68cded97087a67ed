#include "Fixture.h"

#include "tenon/Rewrite/Pass.h"
#include "tenon/Rewrite/PatternMatch.h"

using namespace tenon;
using namespace tenon::thin;

/// The names of the ops, with a bar between blocks.
static std::string outline(Region &region) {
  std::string text;
  for (Block &block : region) {
    text += block.isEntryBlock() ? "" : "| ";
    for (Operation &op : block)
      text += op.getName().getStringRef().drop_front(2).str() + " ";
  }
  return text;
}

TEST_F(ThinTest, MovesOpsAndSplitsBlocks) {
  parse(R"("t.box"() ({ "t.a"() : () -> ()  "t.b"() : () -> ()
                        "t.c"() : () -> () }) : () -> ())");
  Region &region = find("t.box")->getRegion(0);
  find("t.a")->moveAfter(find("t.b"));
  EXPECT_EQ(find("t.a")->getNextNode(), find("t.c"));
  EXPECT_EQ(find("t.c")->getNextNode(), nullptr);
  Block *rest = region.front().splitBlock(find("t.a")->getIterator());
  EXPECT_EQ(outline(region), "b | a c ");
  OpBuilder::atBlockBegin(rest).insert(find("t.b")->cloneWithoutRegions());
  OpBuilder::atBlockEnd(rest).insert(find("t.a")->cloneWithoutRegions());
  EXPECT_EQ(outline(region), "b | b a c a ");
}

TEST_F(ThinTest, RetargetsBranchesAndErasesArguments) {
  parse(R"("t.box"() ({ "t.jump"()[^a] : () -> ()
                        ^a: "t.a"() : () -> ()
                        ^b(%x: i1, %y: i8): "t.b"(%y) : (i8) -> () }) : () -> ())");
  Block *a = find("t.a")->getBlock(), *b = find("t.b")->getBlock();
  find("t.jump")->setSuccessor(b, 0);
  EXPECT_TRUE(a->hasNoPredecessors());
  EXPECT_EQ(b->getSinglePredecessor(), find("t.jump")->getBlock());
  b->eraseArgument(0);
  EXPECT_EQ(cast<BlockArgument>(find("t.b")->getOperand(0)).getArgNumber(), 0U);
}

TEST_F(ThinTest, CopiesAndMovesRegions) {
  parse(R"("t.box"() ({ ^entry(%x: i1): "t.a"(%x) : (i1) -> () },
                      { "t.b"() : () -> () }) : () -> ())");
  Region &first = find("t.box")->getRegion(0);
  Region &second = find("t.box")->getRegion(1);
  IRMapping mapping;
  first.cloneInto(&second, mapping);
  EXPECT_EQ(outline(second), "b | a ");
  EXPECT_TRUE(second.back().front().getOperand(0) ==
              mapping.lookupOrNull(first.getArgument(0)));
  PatternRewriter(&context).inlineRegionBefore(first, second, second.begin());
  EXPECT_EQ(outline(first) + "/ " + outline(second), "/ a | b | a ");
}

TEST_F(ThinTest, CopyOfIsolatedOpsUsesOnlyItsOwnValues) {
  parse(R"("t.box"() ({
             "t.early"(%a) : (i1) -> ()
             %b = "t.b"() : () -> i1
             builtin.module {
               "t.inner"(%c) : (i1) -> ()
               %c = "t.c"() : () -> i1
             }
             %a = "t.a"(%b) : (i1) -> i1 }) : () -> ())");
  OwningOpRef<Operation *> copy = find("t.box")->clone();
  unsigned numUses = 0;
  copy.get()->walk([&](Operation *op) {
    for (Value operand : op->getOperands())
      numUses += copy.get()->isAncestor(operand.getDefiningOp());
  });
  EXPECT_EQ(numUses, 3U);
}

TEST_F(ThinTest, OperandsGrowAgainAfterShrinking) {
  parse(R"(%a = "t.a"() : () -> i1  "t.use"(%a, %a, %a) : (i1, i1, i1) -> ())");
  Value a = find("t.a")->getResult(0);
  Operation *user = find("t.use");
  for (unsigned count : {1, 3, 9, 2, 17, 0, 5}) {
    user->setOperands(SmallVector<Value>(count, a));
    EXPECT_EQ(llvm::range_size(a.getUses()), count);
  }
}

namespace {
/// Erases every `return`, and may claim that it has changed nothing.
struct Breaker : Pass {
  explicit Breaker(bool deniesIt) : deniesIt(deniesIt) {}
  StringRef getArgument() const override { return "break"; }
  void runOnOperation() override {
    getOperation()->walk([](func::ReturnOp op) { op.erase(); });
    if (deniesIt)
      markAllAnalysesPreserved();
  }

  bool deniesIt;
};
} // namespace

TEST_F(ThinTest, VerifiesAfterAPassUnlessKnownToBeValid) {
  auto errorOf = [&](bool isFirst, bool deniesIt) {
    parse("func.func @f() { return }");
    std::string error;
    ScopedDiagnosticHandler handler(
        &context, [&](Diagnostic &diag) { error = diag.str(); });
    PassManager passes;
    if (!isFirst)
      passes.addPass(createCSEPass());
    passes.addPass(std::make_unique<Breaker>(deniesIt));
    bool hasFailed = failed(passes.run(top.get()));
    EXPECT_EQ(hasFailed, !error.empty());
    return error;
  };
  std::string broken = "empty block: expect at least a terminator";
  EXPECT_EQ(errorOf(/*isFirst=*/false, /*deniesIt=*/false), broken);
  EXPECT_EQ(errorOf(/*isFirst=*/true, /*deniesIt=*/true), broken);
  EXPECT_EQ(errorOf(/*isFirst=*/false, /*deniesIt=*/true), "");
}
