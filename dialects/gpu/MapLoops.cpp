// Spreads the rounds of loops over the threads or blocks of a launch.

#include "Arith.h"
#include "GPU.h"
#include "SCF.h"

using namespace tenon;
using namespace tenon::ir;
using namespace tenon::gpu;

/// Worker `id` of `count` takes every `count`-th round, so that a launch of
/// any size covers the loop.
template <typename IdOp, typename CountOp>
static void distribute(scf::ForOp loop, Dimension dimension) {
  ImplicitLocOpBuilder builder(loop.getLoc(), loop.getOperation());
  Value step = loop.getStep();
  auto timesStep = [&](Value index) -> Value {
    if (!step.getType().isIndex())
      index = arith::IndexCastOp::create(builder, step.getType(), index);
    return arith::MulIOp::create(builder, index, step);
  };
  Value skipped = timesStep(IdOp::create(builder, dimension));
  loop.getLowerBoundMutable().set(
      arith::AddIOp::create(builder, loop.getLowerBound(), skipped));
  loop.getStepMutable().set(timesStep(CountOp::create(builder, dimension)));
}

namespace {
class MapLoops : public Pass {
public:
  explicit MapLoops(OpConfig::Callback callback)
      : mapping(*this, "mapping", GPUDialect::MappingAttrHelper::getNameStr(),
                std::move(callback)) {}

  StringRef getArgument() const override { return "map-loops-to-gpu"; }
  StringRef getDescription() const override {
    return "Spread the rounds of scf.for loops over GPU threads or blocks";
  }

private:
  void runOnOperation() override {
    mapped.clear();
    getOperation()->walk<WalkOrder::PreOrder>([&](scf::ForOp loop) {
      if (loop->getParentOfType<GPUFuncOp>() && failed(map(loop)))
        signalPassFailure();
    });
  }

  LogicalResult map(scf::ForOp loop) {
    // One id cannot serve a whole nest, so the option is for outermost loops.
    auto outer = loop->getParentOfType<scf::ForOp>();
    FailureOr<Attribute> id = mapping.take(loop, /*allowOption=*/!outer);
    if (failed(id) || !*id)
      return id;
    if (loop.getNumResults())
      return loop.emitOpError("carries values from round to round, so it "
                              "cannot be mapped to ")
             << *id;
    for (; outer; outer = outer->getParentOfType<scf::ForOp>())
      if (mapped.lookup(outer) == *id)
        return loop.emitOpError("is inside a loop that is also mapped to ")
               << *id;
    mapped[loop] = *id;
    auto [level, axis] = cast<StringAttr>(*id).getValue().split('_');
    Dimension dimension = symbolizeDimension(axis).value();
    if (level == "block")
      distribute<BlockIdOp, GridDimOp>(loop, dimension);
    else
      distribute<ThreadIdOp, BlockDimOp>(loop, dimension);
    return success();
  }

  OpConfig mapping;
  llvm::DenseMap<Operation *, Attribute> mapped;
};
} // namespace

std::unique_ptr<Pass> gpu::createMapLoopsPass(OpConfig::Callback mapping) {
  return std::make_unique<MapLoops>(std::move(mapping));
}
