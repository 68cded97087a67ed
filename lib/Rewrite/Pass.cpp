#include "tenon/Rewrite/Pass.h"

#include "tenon/IR/DeclaredAttrs.h"
#include "tenon/IR/Parser.h"

namespace tenon::thin {

LogicalResult Pass::initializeOptions(StringRef text, std::string &problem) {
  SmallVector<StringRef> settings;
  text.split(settings, ' ', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  for (StringRef setting : settings) {
    auto [name, value] = setting.split('=');
    auto option = options.find(name);
    if (option != options.end() && option->second(value))
      continue;
    problem = ("pass '" + getArgument() + "' " +
               (option == options.end() ? "has no option '" + name
                                        : "cannot take '" + setting) +
               "'")
                  .str();
    return failure();
  }
  return success();
}

LogicalResult Pass::run(Operation *op) {
  current = op;
  hasFailed = isPreserving = false;
  runOnOperation();
  return failure(hasFailed);
}

static auto &registry() {
  static std::map<std::string, PassFactory, std::less<>> passes;
  return passes;
}

void registerPass(PassFactory create) {
  registry()[create()->getArgument().str()] = create;
}
const std::map<std::string, PassFactory, std::less<>> &getRegisteredPasses() {
  return registry();
}

void PassManager::addPass(std::unique_ptr<Pass> pass) {
  steps.push_back({std::move(pass)});
}

PassManager &PassManager::nest(StringRef opName) {
  steps.push_back({nullptr, opName.str(), std::make_unique<PassManager>()});
  return *steps.back().nested;
}

LogicalResult PassManager::parseSteps(StringRef &text, std::string &problem,
                                      unsigned depth) {
  auto fail = [&](const Twine &message) {
    problem = message.str();
    return failure();
  };
  if (depth == maxNestingDepth)
    return fail("the pipeline nests deeper than the limit of " +
                Twine(maxNestingDepth));
  for (text = text.ltrim(); !text.empty() && text.front() != ')';
       text = text.ltrim(", \n")) {
    StringRef name =
        text.take_until([](char c) { return StringRef("(){,").contains(c); });
    text = text.drop_front(name.size());
    if (text.consume_front("(")) {
      if (failed(nest(name.trim()).parseSteps(text, problem, depth + 1)))
        return failure();
      if (!text.consume_front(")"))
        return fail("the pipeline lacks a ')'");
      continue;
    }
    auto found = registry().find(name.trim());
    if (found == registry().end())
      return fail("'" + name.trim() + "' does not refer to a registered pass");
    addPass(found->second());
    StringRef options;
    if (text.consume_front("{")) {
      if (!text.contains('}'))
        return fail("the pipeline lacks a '}'");
      std::tie(options, text) = text.split('}');
    }
    if (failed(steps.back().pass->initializeOptions(options, problem)))
      return failure();
  }
  return success();
}

LogicalResult PassManager::addPipeline(StringRef text, std::string &problem) {
  if (failed(parseSteps(text, problem, 0)))
    return failure();
  problem = "the pipeline has a stray ')'";
  return success(text.empty());
}

LogicalResult PassManager::runNested(Operation *op, const Step &step,
                                     const Settings &with) {
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Operation &nested : block)
        if ((step.opName == "any" ||
             nested.getName().getStringRef() == step.opName) &&
            failed(step.nested->run(&nested, with)))
          return failure();
  return success();
}

LogicalResult PassManager::run(Operation *op, const Settings &with) {
  bool isVerified = false;
  for (const Step &step : steps) {
    if (!step.pass) {
      isVerified = false;
      if (failed(runNested(op, step, with)))
        return failure();
      continue;
    }
    if (failed(step.pass->run(op)) ||
        failed(reportOutlivingAttrs(op, step.pass->getArgument())))
      return failure();
    if (with.verifies && (!isVerified || step.pass->mayHaveChanged()) &&
        failed(verify(op)))
      return failure();
    isVerified = true;
    if (!with.printStream)
      continue;
    *with.printStream << "// -----// IR Dump After " << step.pass->getArgument()
                      << " //----- //\n";
    op->print(*with.printStream, with.printFlags);
    *with.printStream << "\n\n";
  }
  return success();
}

void PipelinePass::runOnOperation() {
  PassManager passes;
  std::string problem;
  if (failed(passes.addPipeline(pipeline, problem)))
    getOperation()->emitError("in pipeline '")
        << getArgument() << "': " << problem;
  else if (succeeded(passes.run(getOperation())))
    return;
  signalPassFailure();
}

} // namespace tenon::thin
