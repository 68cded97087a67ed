#include "tenon/Availability.h"

#include TENON_HOST_PASSES_H

// MLIR cannot identify a class in an anonymous namespace.
namespace tenon::TENON_HOST::detail {

struct CheckTargetEnv : ir::PassWrapper<CheckTargetEnv, ir::OperationPass<>> {
  StringRef getArgument() const override { return "check-target-env"; }
  StringRef getDescription() const override {
    return "Report what needs more than its target has";
  }
  void runOnOperation() override {
    if (failed(checkTargetEnv(getOperation())))
      signalPassFailure();
  }
};

struct DeduceTargetEnv : ir::PassWrapper<DeduceTargetEnv, ir::OperationPass<>> {
  StringRef getArgument() const override { return "deduce-target-env"; }
  StringRef getDescription() const override {
    return "Set the smallest target that meets all requirements";
  }
  void runOnOperation() override {
    if (failed(deduceTargetEnv(getOperation())))
      signalPassFailure();
  }
};

} // namespace tenon::TENON_HOST::detail

void tenon::TENON_HOST::registerTargetEnvPasses() {
  ir::PassRegistration<detail::CheckTargetEnv>();
  ir::PassRegistration<detail::DeduceTargetEnv>();
}
