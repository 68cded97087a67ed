#include "Fixture.h"

#include "tenon/IR/Dominance.h"

using namespace tenon::thin;

static_assert(!std::is_convertible_v<Dominance, bool> &&
              !std::is_convertible_v<Dominance, int>);

static constexpr StringRef cfgInGraphInCfg = R"(
  func.func @f() {
    %outer = "t.outer"() : () -> i1
    cf.br ^next
  ^next:
    flow.graph {
      %middle = "t.middle"() : () -> i1
    ^other:
      flow.sequence {
        %early = "t.early"(%outer) : (i1) -> i1
        cf.br ^end
      ^end:
        "t.late"(%middle, %early) : (i1, i1) -> ()
        flow.yield
      }
    }
    return
  })";

TEST_F(ThinTest, DominanceHasThreeAnswers) {
  parse(cfgInGraphInCfg);
  DominanceInfo info;
  Operation *outer = find("t.outer"), *middle = find("t.middle"),
            *early = find("t.early"), *late = find("t.late");
  EXPECT_EQ(info.dominates(outer, middle), Dominance::Yes);
  EXPECT_EQ(info.dominates(outer, late), Dominance::Yes);
  EXPECT_EQ(info.dominates(early, late), Dominance::Yes);
  EXPECT_EQ(info.dominates(late, early), Dominance::No);
  EXPECT_EQ(info.dominates(late, outer), Dominance::No);
  EXPECT_EQ(info.dominates(middle, late), Dominance::NotDefined);
  EXPECT_EQ(info.dominates(late, middle), Dominance::NotDefined);
  EXPECT_EQ(info.properlyDominates(middle->getResult(0), late),
            Dominance::NotDefined);
  EXPECT_EQ(info.dominates(middle->getBlock(), late->getBlock()),
            Dominance::NotDefined);
}

TEST_F(ThinTest, WalksFilterByRegionProperties) {
  parse(cfgInGraphInCfg);
  std::string seen;
  top->walk(
      [&](Operation *op) {
        if (!op->isRegistered())
          seen += op->getName().getStringRef();
      },
      RegionProperties::CFG);
  EXPECT_EQ(seen, "t.outert.earlyt.late");
}

TEST_F(ThinTest, UnknownRegionsHaveNoProperties) {
  parse(R"("t.unknown"() ({ flow.lockstep { flow.yield } }) : () -> ())");
  EXPECT_EQ(find("t.unknown")->getRegion(0).getProperties(),
            RegionProperties::None);
  EXPECT_EQ(find("flow.lockstep")->getRegion(0).getProperties(),
            RegionProperties::SIMT);
}

TEST_F(ThinTest, EffectsCoverBlocksWithoutPredecessors) {
  parse("%t = arith.constant true  flow.graph { ^a: ^b: cf.assert %t, "
        "\"holds\" }");
  auto effects = getEffectsRecursively(find("flow.graph"));
  ASSERT_TRUE(effects && effects->size() == 1);
  EXPECT_TRUE(isa<MemoryEffects::Write>(effects->front().getEffect()));
}
