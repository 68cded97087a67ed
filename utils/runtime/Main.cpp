// Prints the CPU seconds of each kind of work on the ops of Kit.td. It builds
// on both hosts, and from the output of both generators.

#include "tenon/Dialect.h"

#ifdef TENON_HOST_MLIR
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#else
#include "tenon/IR/Parser.h"
#include "tenon/Rewrite/Pass.h"
#endif

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

#include <ctime>

#include "KitDialect.h.inc"
#define GET_OP_CLASSES
#include "KitOps.h.inc"

#include "KitDialect.cpp.inc"
#define GET_OP_CLASSES
#include "KitOps.cpp.inc"

using namespace tenon::ir;
using namespace kit;

static bool loadsAllOps = false;

void Kit::initialize() {
  if (!loadsAllOps)
    return addOperations<AddOp, BodyOp, NumberOp, StoreOp>();
  addOperations<
#define GET_OP_LIST
#include "KitOps.cpp.inc"
      >();
}

Operation *Kit::materializeConstant(OpBuilder &builder, Attribute value, Type,
                                    Location loc) {
  return NumberOp::create(builder, loc, cast<IntegerAttr>(value));
}

OpFoldResult NumberOp::fold(FoldAdaptor) { return getValueAttr(); }

OpFoldResult AddOp::fold(FoldAdaptor adaptor) {
  return matchPattern(adaptor.getRhs(), m_Zero()) ? getLhs() : Value();
}

namespace {
#ifdef TENON_HOST_MLIR
struct OneThread : MLIRContext {
  OneThread() : MLIRContext(Threading::DISABLED) {}
  PassManager makePasses() { return PassManager(this); }
};
#else
struct OneThread : MLIRContext {
  PassManager makePasses() { return {}; }
};
#endif
} // namespace

static llvm::MapVector<StringRef, double> seconds;

static double now() {
  timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return double(time.tv_sec) + double(time.tv_nsec) * 1e-9;
}

template <typename Fn>
static void timed(StringRef name, Fn work) {
  double start = now();
  if (!work())
    llvm::reportFatalUsageError(name + " went wrong");
  seconds[name] += now() - start;
}

static void fill(ModuleOp module, int numBodies) {
  OpBuilder builder(module.getContext());
  Location loc = module.getLoc();
  for (int body = 0; body != numBodies; ++body) {
    builder.setInsertionPointToEnd(module.getBody());
    builder.createBlock(&BodyOp::create(builder, loc).getOps());
    Value last = NumberOp::create(builder, loc, body);
    for (unsigned i = 0; i != 25; ++i) {
      Value number = NumberOp::create(builder, loc, i % 4);
      Value sum = AddOp::create(builder, loc, last, number, i % 2 == 0);
      Value again = AddOp::create(builder, loc, last, number, i % 3 == 0);
      last = StoreOp::create(builder, loc, ValueRange{sum, last},
                             i % 2 ? number : Value(), again, "bank");
    }
  }
}

[[gnu::noinline]] static bool access(ArrayRef<StoreOp> stores) {
  size_t total = 0;
  for (int round = 0; round != 100; ++round)
    for (StoreOp store : stores)
      total += store.getIndices().size() + bool(store.getMask()) +
               bool(store.getData()) + store.getAlign() +
               store.getBank().size();
  return total;
}

static void timePass(OneThread &context, Operation *op, StringRef name,
                     std::unique_ptr<Pass> pass) {
  OwningOpRef<Operation *> copy = op->clone();
  PassManager passes = context.makePasses();
  passes.enableVerifier(false);
  passes.addPass(std::move(pass));
  timed(name, [&] { return succeeded(passes.run(copy.get())); });
}

static void timeAll(int numBodies) {
  OneThread context;
  context.loadDialect<Kit>();
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(&context));
  Operation *top = module.get();
  timed("create", [&] { return fill(*module, numBodies), true; });
  std::vector<StoreOp> stores;
  timed("walk", [&] {
    for (int round = 0; round != 20; ++round) {
      stores.clear();
      top->walk([&](StoreOp store) { stores.push_back(store); });
    }
    return !stores.empty();
  });
  timed("access", [&] { return access(stores); });
  timed("verify", [&] { return succeeded(verify(top)); });
  OwningOpRef<Operation *> copy, parsed;
  timed("clone", [&] { return bool(copy = top->clone()); });
  std::string text;
  llvm::raw_string_ostream os(text);
  timed("print", [&] {
    return top->print(os, OpPrintingFlags().assumeVerified()), true;
  });
  ParserConfig config(&context, /*verifyAfterParse=*/false);
  timed("parse",
        [&] { return bool(parsed = parseSourceString(text, config)); });
  timePass(context, top, "canonicalize", createCanonicalizerPass());
  timePass(context, top, "cse", createCSEPass());
#ifdef TENON_HOST_MLIR
  text.clear();
  timed("write-bytecode",
        [&] { return succeeded(writeBytecodeToFile(top, os)); });
  timed("read-bytecode",
        [&] { return bool(copy = parseSourceString(text, config)); });
#endif
}

static void timeLoading() {
  // Making a context would take far longer than the load itself.
  OneThread context;
  timed("load", [&] { return context.getOrLoadDialect<Kit>(); });
}

int main(int argc, char **argv) {
  StringRef work = argc == 3 ? argv[1] : "";
  bool onlyLoads = work == "load-few" || work == "load-all";
  int numBodies = 0, numRounds = 0;
  if ((!onlyLoads && !llvm::to_integer(work, numBodies)) ||
      !llvm::to_integer(argv[2], numRounds))
    llvm::reportFatalUsageError("expected load-few, load-all or the number of "
                                "bodies, then the number of rounds");
  loadsAllOps = work == "load-all";
  while (numRounds--)
    onlyLoads ? timeLoading() : timeAll(numBodies);
  for (auto [name, total] : seconds)
    llvm::outs() << name << ' ' << total << '\n';
}
