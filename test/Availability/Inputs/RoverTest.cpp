#include "Rover.h"

#include "llvm/Support/Process.h"
#include "gtest/gtest.h"

#include <random>

using namespace rover;
using namespace tenon;
using namespace tenon::availability;
using namespace tenon::TENON_HOST;

static std::string textOf(const Requirement &requirement) {
  std::string text;
  for (const Clause &clause : requirement)
    text += "(" + clause.str() + ")";
  return text;
}

static std::string interfacesOf(Operation *op) {
  return std::string(llvm::isa<QueryMinVersionInterface>(op) ? "min " : "") +
         (llvm::isa<QueryMaxVersionInterface>(op) ? "max " : "") +
         (llvm::isa<QueryCapabilityInterface>(op) ? "cap " : "") +
         (llvm::isa<QueryExtensionInterface>(op) ? "ext " : "");
}

namespace {
struct Availability : testing::Test {
  Availability() {
    context.loadDialect<RoverDialect>();
    builder.setInsertionPointToEnd(module->getBody());
  }

  template <typename OpT, typename... Args>
  OpT create(Args... args) {
    return OpT::create(builder, builder.getUnknownLoc(), args...);
  }

  ir::MLIRContext context;
  OpBuilder builder{&context};
  ir::OwningOpRef<ir::ModuleOp> module = create<ir::ModuleOp>();
};
} // namespace

TEST_F(Availability, OpsHaveOnlyTheInterfacesThatTheyNeed) {
  EXPECT_EQ(interfacesOf(create<IdleOp>()), "");
  EXPECT_EQ(interfacesOf(create<CrankOp>()), "max ");
  EXPECT_EQ(interfacesOf(create<DigOp>()), "min cap ext ");
  EXPECT_EQ(interfacesOf(create<DriveOp>(Gear::Slow)), "min cap ");
  EXPECT_EQ(interfacesOf(create<SnapOp>(Filter::Dark, FilterAttr())),
            "cap ext ");
}

TEST_F(Availability, AMixedClauseComesWhole) {
  auto dig = create<DigOp>();
  EXPECT_EQ(textOf(dig.getMinVersion()),
            "(version Mk2 or later, or extension Kit)");
  EXPECT_EQ(textOf(dig.getExtensions()), textOf(dig.getMinVersion()));
  EXPECT_EQ(textOf(dig.getCapabilities()), "(capability Arm or Scoop)");
}

TEST_F(Availability, QueriesMergeTheValuesOfAttributes) {
  EXPECT_EQ(textOf(create<DriveOp>(Gear::Slow).getMinVersion()),
            "(version Mk2 or later)");
  EXPECT_EQ(textOf(create<DriveOp>(Gear::Fast).getMinVersion()),
            "(version Mk3 or later)");
  EXPECT_TRUE(create<DriveOp>(Gear::Fast).getCapabilities().empty());

  auto snap = create<SnapOp>(Filter::Red, FilterAttr());
  EXPECT_TRUE(snap.getExtensions().empty());
  snap.setRight(Filter::Red | Filter::Blue);
  EXPECT_EQ(textOf(snap.getCapabilities()), "(capability Camera)");
  EXPECT_EQ(textOf(snap.getExtensions()), "(extension Kit)");
}

TEST_F(Availability, QueriesDoNotAllocate) {
  auto snap = create<SnapOp>(Filter::Red | Filter::Blue, FilterAttr());
  size_t before = llvm::sys::Process::GetMallocUsage();
  Requirement capabilities = snap.getCapabilities();
  EXPECT_EQ(llvm::sys::Process::GetMallocUsage(), before);
  EXPECT_EQ(textOf(capabilities), "(capability Camera)");
}

TEST_F(Availability, TypesMergeTheirParameters) {
  Type crate = CrateType::get(&context, builder.getI64Type(), Filter::Red);
  EXPECT_EQ(textOf(llvm::cast<QueryTypeInterface>(crate).getRequirement()),
            "(capability Scoop)(capability Camera)");
}

TEST_F(Availability, ANestedOpFindsItsTarget) {
  auto zap = create<ZapOp>();
  EXPECT_FALSE(lookupTargetEnv<TargetEnvAttr>(zap));
  ASSERT_TRUE(succeeded(deduceTargetEnv(*module)));
  auto target = lookupTargetEnv<TargetEnvAttr>(zap);
  EXPECT_EQ(target,
            TargetEnvAttr::get(&context, Model::Mk2, Tool::Laser, Addon::Mast));
  EXPECT_TRUE(toTargetEnv(target).allows(create<WakeOp>().getCapabilities()));
  EXPECT_FALSE(toTargetEnv(target).allows(requirementOf(Gear::Fast)));
}

static bool isValid(const TargetEnv &env, ArrayRef<Alternatives> clauses) {
  return env.hasAll(clauses) &&
         llvm::all_of(env.getListed(), [&](Feature each) {
           return env.hasAll(env.getVocabulary()[each].needs);
         });
}

/// Tries all targets, for one of the lowest version with the fewest features.
static std::optional<TargetEnv> tryAll(ArrayRef<Feature> features,
                                       ArrayRef<Alternatives> clauses) {
  std::optional<TargetEnv> best;
  for (unsigned version = 0; version < 3 && !best; ++version) {
    for (unsigned mask = 0; mask < 1U << features.size(); ++mask) {
      SmallVector<Feature> listed;
      for (auto [index, each] : llvm::enumerate(features))
        if (mask >> index & 1)
          listed.push_back(each);
      TargetEnv env(TargetEnvAttr::getVocabulary(), version, listed);
      if (isValid(env, clauses) &&
          (!best || listed.size() < best->getListed().size()))
        best = env;
    }
  }
  return best;
}

TEST(Solver, AgreesWithTryingAllTargets) {
  const Vocabulary &vocabulary = TargetEnvAttr::getVocabulary();
  SmallVector<Feature> all;
  for (Kind kind :
       {Kind::MinVersion, Kind::MaxVersion, Kind::Capability, Kind::Extension})
    for (size_t index = 0; index < vocabulary.getCases(kind).size(); ++index)
      all.push_back({kind, static_cast<uint16_t>(index)});
  ArrayRef<Feature> listable =
      ArrayRef(all).drop_while([](Feature each) { return each.isVersion(); });
  Solver solver(vocabulary);
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    std::vector<std::vector<Feature>> storage(random() % 7);
    for (std::vector<Feature> &clause : storage)
      std::sample(all.begin(), all.end(), std::back_inserter(clause),
                  1 + random() % 2, random);
    SmallVector<Alternatives> clauses(storage.begin(), storage.end());
    std::optional<TargetEnv> found = solver.findSmallest(clauses),
                             best = tryAll(listable, clauses);
    ASSERT_EQ(found.has_value(), best.has_value()) << round;
    SmallVector<Alternatives> conflict;
    for (size_t index : solver.findConflict(clauses))
      conflict.push_back(clauses[index]);
    if (!found || !best) {
      EXPECT_FALSE(tryAll(listable, conflict)) << round;
      EXPECT_TRUE(tryAll(listable, ArrayRef(conflict).drop_front())) << round;
      EXPECT_TRUE(tryAll(listable, ArrayRef(conflict).drop_back())) << round;
      continue;
    }
    EXPECT_TRUE(conflict.empty() && isValid(*found, clauses)) << round;
    EXPECT_EQ(found->getVersion(), best->getVersion()) << round;
    EXPECT_EQ(found->getListed().size(), best->getListed().size()) << round;
  }
}
