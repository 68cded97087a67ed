#include "Arith.h"
#include "GPU.h"
#include "Hint.h"
#include "SCF.h"

#include "tenon/IR/Parser.h"

#include "gtest/gtest.h"

using namespace tenon;
using namespace tenon::ir;

namespace {
struct Attributes : testing::Test {
  Attributes() {
    context.loadDialect<gpu::GPUDialect, hint::HintDialect, scf::SCFDialect>();
  }

  template <typename OpT>
  SmallVector<OpT> all() {
    SmallVector<OpT> ops;
    module->walk([&](OpT op) { ops.push_back(op); });
    return ops;
  }

  Context context;
  Builder builder{&context};
  std::string messages;
  ScopedDiagnosticHandler handler{
      &context, [this](Diagnostic &diag) { messages += diag.str(); }};
  OwningOpRef<Operation *> module;
};
} // namespace

TEST_F(Attributes, HaveTypedAccessors) {
  module = parseSourceString("module {}", &context);
  auto tile =
      context.getLoadedDialect<hint::HintDialect>()->getTileAttrHelper();
  EXPECT_FALSE(tile.isAttrPresent(*module));
  tile.setAttr(*module, DenseIndexArrayAttr::get(&context, {4, 8}));
  EXPECT_EQ(tile.getAttr(*module)[1], 8);
  EXPECT_EQ(module->getDiscardableAttr("hint.tile"),
            parseAttribute("array<index: 4, 8>", &context));
}

TEST_F(Attributes, AreNotLostSilentlyByAPatternWithoutAMap) {
  module = parseSourceString(R"(
    %a = arith.constant 1.0 : f32
    %b = arith.mulf %a, %a {hint.uniform = array<index: 1>, note} : f32)",
                             &context);
  auto product = all<arith::MulFOp>().front();
  PatternRewriter rewriter(product.getOperation());
  auto negation =
      rewriter.replaceOpWithNewOp<arith::NegFOp>(product, product.getLhs());
  EXPECT_EQ(negation->getDiscardableAttrDictionary(),
            parseAttribute("{note}", &context));
  EXPECT_EQ(messages, "attribute 'hint.uniform' is dropped, because a pattern "
                      "replaces 'arith.mulf' without 'rebuildOp'");
}

TEST_F(Attributes, ComeBeforeTheCallbackAndThatBeforeTheOption) {
  module = parseSourceString(R"(
    gpu.module @m {
      gpu.func @k(%n: index) kernel {
        scf.for %i = %n to %n step %n {} {gpu.mapping = "thread_x", asked}
        scf.for %i = %n to %n step %n {} {asked}
        scf.for %i = %n to %n step %n {}
        gpu.return
      }
    })",
                             &context);
  auto pass = gpu::createMapLoopsPass([&](Operation *loop) {
    return loop->getDiscardableAttr("asked") ? builder.getStringAttr("thread_y")
                                             : Attribute();
  });
  std::string problem;
  ASSERT_TRUE(succeeded(pass->initializeOptions("mapping=thread_z", problem)));
  ASSERT_TRUE(succeeded(pass->run(*module)));
  SmallVector<gpu::ThreadIdOp> ids = all<gpu::ThreadIdOp>();
  ASSERT_EQ(ids.size(), 3U);
  for (auto [id, dimension] : llvm::zip(ids, gpu::allDimensions))
    EXPECT_EQ(id.getDimension(), dimension);
}
