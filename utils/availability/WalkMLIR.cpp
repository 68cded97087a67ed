// Times a check of the standard input through the queries of MLIR's SPIR-V
// dialect: first of ops and their types, then of the ops alone.

#include "Measure.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace mlir::spirv;

template <typename Clauses>
static bool allowsAll(const TargetEnv &env, const Clauses &clauses) {
  return llvm::all_of(clauses,
                      [&](auto any) { return env.allows(any).has_value(); });
}

static bool allowsOp(const TargetEnv &env, Operation *op) {
  Version version = env.getVersion();
  if (auto query = dyn_cast<QueryMinVersionInterface>(op);
      query && query.getMinVersion().value_or(version) > version)
    return false;
  if (auto query = dyn_cast<QueryMaxVersionInterface>(op);
      query && query.getMaxVersion().value_or(version) < version)
    return false;
  if (auto query = dyn_cast<QueryCapabilityInterface>(op);
      query && !allowsAll(env, query.getCapabilities()))
    return false;
  auto query = dyn_cast<QueryExtensionInterface>(op);
  return !query || allowsAll(env, query.getExtensions());
}

static bool allowsTypes(const TargetEnv &env, TypeRange types) {
  return llvm::all_of(types, [&](Type type) {
    SmallVector<ArrayRef<Capability>> capabilities;
    SmallVector<ArrayRef<Extension>> extensions;
    cast<SPIRVType>(type).getCapabilities(capabilities);
    cast<SPIRVType>(type).getExtensions(extensions);
    return allowsAll(env, capabilities) && allowsAll(env, extensions);
  });
}

int main() {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<SPIRVDialect>();
  OwningOpRef<Operation *> module = parseSourceFile("-", &context);
  if (!module)
    return EXIT_FAILURE;
  TargetEnv env(lookupTargetEnv(*module));
  for (bool hasTypes : {true, false}) {
    auto check = [&](Operation *op) -> WalkResult {
      return success(allowsOp(env, op) &&
                     (!hasTypes || (allowsTypes(env, op->getOperandTypes()) &&
                                    allowsTypes(env, op->getResultTypes()))));
    };
    measure([&] { return !module->walk(check).wasInterrupted(); });
  }
}
