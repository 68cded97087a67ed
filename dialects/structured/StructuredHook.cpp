// Gives a structured op the methods of its category, a builder that works out
// the result type, and a verifier.

#include "tenon/TableGen/Hook.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace tenon::tblgen;
using llvm::formatv;
using llvm::StringRef;

namespace {

/// C++ that makes an op's `LoopNest`.
struct NestCode {
  /// In a member of the op.
  std::string inMember;
  /// In the builder, which has `extraParameters` after the operands.
  std::string inBuilder;
  std::vector<Parameter> extraParameters = {};
};

} // namespace

static NestCode addElementwise(const Operator &op, OpClass &cls) {
  std::vector<Part> operands = op.getOperands();
  cls.addMethod("unsigned", "getArity")
      .makeStatic()
      .makeInline()
      .body("return " + llvm::Twine(operands.size()) + ";");
  auto nest = [&](const std::string &first) {
    return formatv("LoopNest::elementwise({0}, getArity())", first).str();
  };
  return {nest(operands[0].getGetterName() + "()"),
          nest(operands[0].getName().str())};
}

static NestCode addReduction(const Operator &op, OpClass &cls) {
  std::vector<Part> operands = op.getOperands();
  std::optional<Part> dimensions = op.findPart("dimensions");
  if (operands.size() != 1 || !dimensions ||
      dimensions->getConstraint().getDefName() != "DenseI64ArrayAttr")
    cls.emitError("a reduction takes one operand and a DenseI64ArrayAttr named "
                  "'dimensions'");
  std::string input = operands[0].getGetterName() + "()";
  cls.addMethod("bool", "isReduced", {{"int64_t", "dimension"}})
      .body("return ::llvm::is_contained(getDimensions(), dimension);");
  cls.addVerifier("return verifyDimensions(*this, " + input +
                  ", getDimensions());");
  return {
      formatv("LoopNest::reduction({0}, getDimensions())", input),
      formatv("LoopNest::reduction({0}, dimensions)", operands[0].getName()),
      {{"::llvm::ArrayRef<int64_t>", "dimensions"}}};
}

static NestCode addContraction(const Operator &op, OpClass &cls) {
  StringRef indexing = op.getDef("category").getString("indexing");
  auto [inputText, resultText] = indexing.split("->");
  llvm::SmallVector<StringRef> inputs(llvm::split(inputText, ','));
  if (!indexing.contains("->") || inputs.size() != op.getOperands().size() ||
      !llvm::all_of(llvm::join(inputs, "") + resultText.str(), llvm::isLower))
    cls.emitError("'" + indexing +
                  "' must give lower-case letters for each operand, then '->' "
                  "and the result's");
  for (char letter : resultText)
    if (!inputText.contains(letter) || resultText.count(letter) > 1)
      cls.emitError("the result's loop '" + llvm::Twine(letter) +
                    "' must index an operand, and the result only once");

  // The loops of the result come first.
  std::string loops = resultText.str();
  auto listOf = [&](StringRef letters) {
    std::vector<std::string> indices;
    for (char letter : letters) {
      if (!llvm::is_contained(loops, letter))
        loops += letter;
      indices.push_back(llvm::utostr(loops.find(letter)));
    }
    return "LoopNest::Loops{" + llvm::join(indices, ", ") + "}";
  };
  std::vector<std::string> lists;
  for (StringRef letters : inputs)
    lists.push_back(listOf(letters));
  cls.addMethod("::llvm::StringRef", "getIndexing")
      .makeStatic()
      .makeInline()
      .body("return " + quote(indexing) + ";");
  cls.addMethod("unsigned", "getNumContractedLoops")
      .makeStatic()
      .makeInline()
      .body("return " + llvm::Twine(loops.size() - resultText.size()) + ";");
  std::string nest = formatv("LoopNest{{{0}, {{{1}}, {2}}", loops.size(),
                             llvm::join(lists, ", "), listOf(resultText));
  return {nest, nest};
}

static void addInferringBuilder(const Operator &op, const NestCode &nest,
                                OpClass &cls) {
  std::vector<Parameter> parameters;
  std::vector<StringRef> operands, arguments;
  for (const Part &operand : op.getOperands()) {
    parameters.push_back({"::tenon::ir::Value", operand.getName().str()});
    operands.push_back(operand.getName());
  }
  llvm::append_range(parameters, nest.extraParameters);
  for (const Part &argument : op.getArguments())
    arguments.push_back(argument.getName());
  cls.addBuilder(parameters)
      .body(
          formatv("build($_builder, $_state, {0}.getResultType({{{1}}), {2});",
                  nest.inBuilder, llvm::join(operands, ", "),
                  llvm::join(arguments, ", ")));
}

static void extend(const Operator &op, OpClass &cls) {
  if (!op.hasField("category"))
    return;
  if (op.getOperands().empty())
    return cls.emitError("a structured op needs an operand");
  Def category = op.getDef("category");
  StringRef name =
      category.isA("Contraction") ? "Contraction" : category.getDefName();
  auto addMethods = name == "Elementwise"   ? addElementwise
                    : name == "Reduction"   ? addReduction
                    : name == "Contraction" ? addContraction
                                            : nullptr;
  if (!addMethods)
    return cls.emitError("the category '" + name + "' is unknown");
  NestCode nest = addMethods(op, cls);
  cls.addTrait("StructuredOpInterface");
  cls.addMethod("::tenon::structured::LoopNest", "getLoopNest")
      .body("return " + nest.inMember + ";");
  addInferringBuilder(op, nest, cls);
  cls.addVerifier("return getLoopNest().verify(*this);");
  cls.addNote("Category", name);
}

static ODSDialectHookRegistration hook("structured", extend);
