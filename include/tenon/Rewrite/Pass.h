// Passes, and pipelines of them.

#ifndef TENON_REWRITE_PASS_H
#define TENON_REWRITE_PASS_H

#include "tenon/IR/OpDefinition.h"

#include "llvm/ADT/StringExtras.h"

#include <map>

namespace tenon::thin {

class Pass {
public:
  /// A setting that a pipeline gives as `pass{name=value}`. `T` is `bool`, an
  /// integer or `std::string`.
  template <typename T>
  class Option {
  public:
    Option(Pass &pass, StringRef name, T initial = {})
        : value(std::move(initial)) {
      pass.options[name] = [this](StringRef text) { return parse(text); };
    }
    Option(const Option &) = delete;

    const T &getValue() const { return value; }
    operator const T &() const { return value; }
    Option &operator=(T other) {
      value = std::move(other);
      return *this;
    }

  private:
    bool parse(StringRef text) {
      if constexpr (std::is_same_v<T, bool>) {
        value = text != "false" && text != "0";
        return !value || llvm::is_contained({"", "true", "1"}, text);
      } else if constexpr (std::is_integral_v<T>) {
        return llvm::to_integer(text, value);
      } else {
        value = text.str();
        return true;
      }
    }

    T value;
  };

  virtual ~Pass() = default;

  /// Its name on the command line.
  virtual StringRef getArgument() const = 0;
  virtual StringRef getDescription() const { return {}; }

  /// Takes `name=value` pairs, separated by spaces.
  LogicalResult initializeOptions(StringRef text, std::string &problem);
  LogicalResult run(Operation *op);
  /// Whether its last run may have changed the IR.
  bool mayHaveChanged() const { return !isPreserving; }

protected:
  virtual void runOnOperation() = 0;

  Operation *getOperation() const { return current; }
  Context &getContext() const { return *current->getContext(); }
  /// Report why beforehand.
  void signalPassFailure() { hasFailed = true; }
  /// Says that this run changed nothing, so the IR need not be verified again.
  void markAllAnalysesPreserved() { isPreserving = true; }

private:
  std::map<StringRef, std::function<bool(StringRef)>> options;
  Operation *current = nullptr;
  bool hasFailed = false;
  bool isPreserving = false;
};

// These let a pass for both hosts derive from what MLIR asks for:
// `PassWrapper<MyPass, OperationPass<>>`.
template <typename AnyOp = void>
using OperationPass = std::enable_if_t<std::is_void_v<AnyOp>, Pass>;
template <typename PassT, typename BaseT>
using PassWrapper = BaseT;

using PassFactory = std::unique_ptr<Pass> (*)();

/// Lets pipelines and the command line name a pass.
void registerPass(PassFactory create);
const std::map<std::string, PassFactory, std::less<>> &getRegisteredPasses();

template <typename PassT>
struct PassRegistration {
  PassRegistration() {
    registerPass(
        []() -> std::unique_ptr<Pass> { return std::make_unique<PassT>(); });
  }
};

/// Runs passes in order. After each it verifies the IR, and reports the
/// attributes that belong to the pass and are still there.
class PassManager {
public:
  void addPass(std::unique_ptr<Pass> pass);
  /// Adds a pipeline that runs on each op of this name directly inside.
  PassManager &nest(StringRef opName);
  /// Adds text such as `cse,func.func(canonicalize,my-pass{level=2})`.
  LogicalResult addPipeline(StringRef text, std::string &problem);

  /// Null for no printing.
  void printAfterEachPass(raw_ostream *os, OpPrintingFlags flags = {}) {
    settings.printStream = os;
    settings.printFlags = flags;
  }
  void enableVerifier(bool enable) { settings.verifies = enable; }

  LogicalResult run(Operation *op) { return run(op, settings); }

private:
  struct Settings {
    raw_ostream *printStream = nullptr;
    OpPrintingFlags printFlags;
    bool verifies = true;
  };
  /// A pass, or else a nested pipeline.
  struct Step {
    std::unique_ptr<Pass> pass;
    std::string opName = {};
    std::unique_ptr<PassManager> nested = {};
  };

  LogicalResult run(Operation *op, const Settings &with);
  LogicalResult runNested(Operation *op, const Step &step,
                          const Settings &with);
  LogicalResult parseSteps(StringRef &text, std::string &problem,
                           unsigned depth);

  std::vector<Step> steps;
  Settings settings;
};

/// Gives a pipeline a name, under which it can be registered as a pass and can
/// own attributes.
class PipelinePass : public Pass {
protected:
  /// `pipeline` is text for `PassManager::addPipeline`.
  explicit PipelinePass(StringRef pipeline) : pipeline(pipeline) {}

private:
  void runOnOperation() final;

  std::string pipeline;
};

// The passes that work on any dialect, and the functions behind them.

/// Applies the folders and canonicalization patterns of all loaded dialects.
std::unique_ptr<Pass> createCanonicalizerPass();
std::unique_ptr<Pass> createCSEPass();
std::unique_ptr<Pass> createDeadCodePass();
void registerGenericPasses();

/// Gives whether it erased any op.
bool eliminateCommonSubexpressions(Operation *root);
/// Erases unreachable blocks, and ops and block arguments that nothing live
/// uses, also where they use each other. Gives whether there were any.
bool eliminateDeadCode(Operation *root, PatternRewriter &rewriter);

} // namespace tenon::thin

#endif // TENON_REWRITE_PASS_H
