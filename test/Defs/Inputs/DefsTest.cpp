#include "Loom.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/ScopedPrinter.h"

#include <gtest/gtest.h>

using namespace loom;
using namespace mlir;

namespace {

struct DefsTest : testing::Test {
  DefsTest() { context.loadDialect<LoomDialect>(); }

  /// The printed form of `text`, or else the errors.
  std::string reprint(StringRef text) {
    errors.clear();
    Attribute attr = parseAttribute(text, &context);
    return attr ? llvm::to_string(attr) : errors;
  }

  void expectStable(std::initializer_list<const char *> texts) {
    for (const char *text : texts)
      EXPECT_EQ(reprint(text), text);
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  Builder b{&context};
  std::string errors;
  ScopedDiagnosticHandler handler{
      &context, [this](Diagnostic &diag) { errors += diag.str(); }};
};

struct LongInteger : Long::ExternalModel<LongInteger, IntegerType> {
  int getYards(Type type) const { return int(type.getIntOrFloatBitWidth()); }
  int getFeet(Type, int perYard) const { return -perYard; }
};

struct SoftFallback : Soft::FallbackModel<SoftFallback> {
  int getNap(Attribute) const { return 9; }
};

} // namespace

TEST_F(DefsTest, ArraysStopBeforeWhatFollows) {
  expectStable({"#loom.card<holes = 2, 4, nap = 3>",
                "#loom.card<holes = , nap = 3>", "#loom.reel<1, 2>",
                R"(#loom.reel<1, 2, "red">)", "#loom.reel<>"});
}

TEST_F(DefsTest, OptionalPartsReadBack) {
  expectStable({"#loom.pin<65>", R"(#loom.pin<65 "a">)", "#loom.seam<at>",
                "#loom.seam<at, low 1>", "#loom.seam<at, 2>",
                R"(#loom.seam<at, "me">)", R"(#loom.seam<at, low 1, 2, "me">)",
                "#loom.hem<>", "#loom.hem<2>", R"(#loom.hem<"me">)",
                R"(#loom.hem<"me", 2>)", "#loom.knot<rows 1>",
                "#loom.knot<woad rows 1 to 5>"});
  EXPECT_EQ(reprint("#loom.knot<rows 1 to 2>"), "#loom.knot<rows 1>");
}

TEST_F(DefsTest, TextAndEnumsReadBack) {
  expectStable({R"(#loom.label<"two words" "a\22b"[1, 2]>)",
                R"(#loom.vat<"rose madder", "two \"d\" \\", "warp|weft">)",
                R"(#loom.vat<woad, top, "">)"});
}

TEST_F(DefsTest, StorageOwnsViews) {
  std::string note = "old";
  std::vector<int> codes = {1};
  auto label = LabelAttr::get(&context, "", note, codes);
  note[0] = 'c';
  codes[0] = 2;
  EXPECT_EQ(label.getNote(), "old");
  EXPECT_EQ(label.getCodes()[0], 1);
}

TEST_F(DefsTest, EnumsUseAllTheirBits) {
  EXPECT_EQ(uint64_t(Mark::Top), 1ULL << 63);
  EXPECT_EQ(getMaxEnumValForMark(), 1ULL << 63);
  EXPECT_EQ(~Ply::Warp, Ply::Weft);
  EXPECT_EQ(symbolizePly(2), std::nullopt);
  EXPECT_EQ(symbolizePly("warp|"), std::nullopt);
  EXPECT_EQ(symbolizeEnum<Mark>("two \"d\" \\"), Mark::_2D);
  EXPECT_EQ(PlyAttr::get(&context, Ply::Weft).getValue(), Ply::Weft);
  EXPECT_EQ(DyeAttr::get(&context, Dye::Woad), b.getI32IntegerAttr(-1));
  EXPECT_FALSE(isa<DyeAttr>(b.getI32IntegerAttr(0)));
  EXPECT_FALSE(isa<DyeAttr>(b.getI64IntegerAttr(1)));
  EXPECT_TRUE(DenseSet<Mark>({Mark::Top}).contains(Mark::Top));
}

TEST_F(DefsTest, ConstraintsAreChecked) {
  EXPECT_EQ(reprint("!loom.bolt<1, f32>"),
            "failed to verify 'default': 1-bit signless integer or 8-bit "
            "signless integer");
  EXPECT_EQ(reprint("!loom.bolt<-1, i8>"),
            "failed to verify that it is not negative");
  EXPECT_FALSE(BoltType::getChecked(
      [&] { return emitError(b.getUnknownLoc()); }, b.getF32Type()));
  EXPECT_TRUE(isThread(b.getI8Type()) && !isThread(b.getI32Type()));
  EXPECT_TRUE(isTag(b.getStringAttr("")) && !isTag(b.getUnitAttr()));
}

TEST_F(DefsTest, InterfacesInherit) {
  auto woven = cast<Woven>(Type(BoltType::get(&context, 4, b.getI8Type())));
  EXPECT_EQ(woven.getArea(5), 20);
  EXPECT_EQ(woven.getArea(), 1);
  EXPECT_EQ(woven.getFeet(), 12);
  EXPECT_EQ(woven.getGauge(), 7);
  Long base = woven;
  EXPECT_EQ(base.getYards(), 4);
  EXPECT_FALSE(woven.isShort());
  EXPECT_TRUE(BoltType::get(b.getI8Type()).isShort());
  EXPECT_FALSE(isa<Woven>(Type(BoltType::get(&context, 0, b.getI8Type()))));
}

TEST_F(DefsTest, ModelsAttachToOtherClasses) {
  IntegerType::attachInterface<LongInteger>(context);
  UnitAttr::attachInterface<SoftFallback>(context);
  EXPECT_EQ(cast<Long>(Type(b.getI8Type())).getYards(), 8);
  EXPECT_EQ(cast<Long>(Type(b.getI8Type())).getFeet(), -3);
  EXPECT_EQ(cast<Long>(Type(b.getI8Type())).getGauge(), 7);
  EXPECT_EQ(cast<Soft>(Attribute(b.getUnitAttr())).getNap(), 9);
  EXPECT_EQ(cast<Soft>(Attribute(CardAttr::get(&context, {}, 3))).getNap(), 3);
}

TEST_F(DefsTest, OpInterfacesVerify) {
  OpBuilder builder(&context);
  OwningOpRef<SpinOp> op = SpinOp::create(builder, b.getUnknownLoc());
  EXPECT_TRUE(succeeded(verify(*op)));
  (*op)->setAttr("extra", b.getUnitAttr());
  EXPECT_TRUE(failed(verify(*op)));
  EXPECT_EQ(errors, "'loom.spin' op must be bare");
}
