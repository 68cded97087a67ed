// Prints what the generated queries say, one line for each line of input:
//
//   #attr, !type        its requirement
//   op.name #attr ...   each query of an op with these enum attributes
//   ?op.name            whether it is registered
//   Capability          all that it implies

#include "SPIRVTypes.h"

#include "tenon/IR/Parser.h"

#include "llvm/ADT/StringExtras.h"

#include <iostream>

using namespace tenon;
using namespace tenon::ir;
using namespace tenon::thinhost;
using availability::Feature;
using availability::Kind;

static void print(StringRef query, const availability::Requirement &needs) {
  static constexpr const char *prefixes[] = {"min:", "max:", "cap:", "ext:"};
  llvm::outs() << query << "=";
  for (const availability::Clause &clause : needs) {
    for (Feature each : clause.getAlternatives())
      llvm::outs() << prefixes[static_cast<int>(each.kind)]
                   << clause.getVocabulary()[each].name << "|";
    llvm::outs() << "&";
  }
  llvm::outs() << " ";
}

template <typename InterfaceT>
static void printQuery(StringRef query, Operation *op) {
  if (auto interface = dyn_cast<InterfaceT>(op))
    print(query, InterfaceT::ask(interface));
}

/// A slot stays null if it is of another kind.
static bool setInFreeSlot(Operation *op, Attribute attr) {
  return llvm::any_of(op->getName().getAttributeNames(), [&](StringAttr name) {
    if (op->getInherentAttr(name).value_or(Attribute()))
      return false;
    op->setInherentAttr(name, attr);
    return op->getInherentAttr(name) == attr;
  });
}

static void printOp(StringRef line, Context &context) {
  SmallVector<StringRef> words(llvm::split(line, ' '));
  OwningOpRef<Operation *> op(Operation::create(
      OperationState(UnknownLoc::get(&context), words.front())));
  for (StringRef word : llvm::drop_begin(words))
    if (!setInFreeSlot(*op, parseAttribute(word, &context)))
      llvm::reportFatalUsageError("no attribute of " + words.front() +
                                  " takes " + word);
  printQuery<QueryMinVersionInterface>("min", *op);
  printQuery<QueryMaxVersionInterface>("max", *op);
  printQuery<QueryCapabilityInterface>("cap", *op);
  printQuery<QueryExtensionInterface>("ext", *op);
}

static void printImplied(StringRef name) {
  const availability::Vocabulary &vocabulary =
      spirv::TargetEnvAttr::getVocabulary();
  availability::TargetEnv env(
      vocabulary, 0,
      vocabulary.getFeature(Kind::Capability,
                            spirv::symbolizeCapability(name).value()));
  for (auto [index, each] : llvm::enumerate(vocabulary.capabilities))
    if (env.has({Kind::Capability, static_cast<uint16_t>(index)}))
      llvm::outs() << each.name << " ";
}

template <typename InterfaceT, typename Family>
static void printUniqued(Family parsed) {
  if (!parsed)
    llvm::reportFatalUsageError("cannot parse the input");
  if (auto query = dyn_cast<InterfaceT>(parsed))
    print("all", query.getRequirement());
}

int main() {
  Context context;
  context.loadDialect<spirv::SPIRVDialect>();
  for (std::string line; std::getline(std::cin, line);
       (llvm::outs() << "\n").flush()) {
    if (line[0] == '#')
      printUniqued<QueryAttrInterface>(parseAttribute(line, &context));
    else if (line[0] == '!')
      printUniqued<QueryTypeInterface>(parseType(line, &context));
    else if (line[0] == '?')
      llvm::outs() << (OperationName::lookup(line.substr(1), &context)
                           ? "registered"
                           : "missing");
    else if (StringRef(line).starts_with("spirv."))
      printOp(line, context);
    else
      printImplied(line);
  }
}
