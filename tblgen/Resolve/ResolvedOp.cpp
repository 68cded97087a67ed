#include "Resolve/ResolvedOp.h"

#include "Model/Reader.h"
#include "Support/Snippet.h"

namespace tenon::tblgen {

bool ResolvedOp::hasTrait(StringRef name) const {
  return llvm::any_of(traits,
                      [&](const TraitModel *trait) { return trait->is(name); });
}

bool ResolvedOp::hasTraitOfClass(StringRef className) const {
  return llvm::any_of(traits, [&](const TraitModel *trait) {
    return trait->def->isSubClassOf(className);
  });
}

bool ResolvedOp::declaresMethodsOf(const TraitModel &trait) const {
  return additions.declaresMethodsOf(trait);
}

bool ResolvedOp::mayDeclare(StringRef member) const {
  auto hasName = [&](const auto &method) { return method.name == member; };
  return mentions(extraDeclaration, member) ||
         llvm::any_of(additions.methods, hasName) ||
         llvm::any_of(traits, [&](const TraitModel *trait) {
           return declaresMethodsOf(*trait) &&
                  llvm::any_of(trait->methods, hasName);
         });
}

bool ResolvedOp::holdsNestedSizes(const PartModel &attr) const {
  return llvm::any_of(model.operands, [&](const PartModel &operand) {
    return operand.arity() == Arity::Nested &&
           operand.type().sizesAttr == attr.name;
  });
}

static void collectExtraText(ResolvedOp &op) {
  auto append = [&](std::string &text, StringRef more) {
    if (!more.trim().empty())
      text += dedent(replaceAll(more, "$cppClass", op.model.className)) + "\n";
  };
  for (const TraitModel *trait : op.traits) {
    append(op.extraDeclaration, trait->extraDeclaration);
    append(op.extraDefinition, trait->extraDefinition);
  }
  append(op.extraDeclaration, op.model.extraDeclaration);
  append(op.extraDefinition, op.model.extraDefinition);
}

/// Inference is generated only where the file includes its interface.
static void addInference(ResolvedOp &op, ModelReader &reader) {
  const Record *interface = reader.records.getDef("InferTypeOpInterface");
  if (!interface)
    return;
  op.inferredResults = inferResultTypes(op);
  if (!op.inferredResults.empty())
    reader.addTraits(interface, op.traits);
}

static void markDirectives(std::vector<FormatElement> &elements,
                           const OpModel &op, const Origins &origins) {
  for (FormatElement &element : elements) {
    if (element.kind == FormatElement::Custom)
      element.mark = origins.markOf(formatSite(op, element.token));
    markDirectives(element.children, op, origins);
    markDirectives(element.elseChildren, op, origins);
  }
}

static void addFormat(ResolvedOp &op, ModelReader &reader) {
  auto elements = parseFormat(op.model, reader.diags);
  if (!elements)
    return;
  expandIndexLists(op.model, *elements);
  FormatModel &format = op.format.emplace();
  format.elements = std::move(*elements);
  markDirectives(format.elements, op.model, reader.origins);
  resolveFormatTypes(op, format);
  planLookahead(op.model, format);
}

ResolvedOp resolveOp(const OpModel &model, Additions additions,
                     ModelReader &reader) {
  ResolvedOp op{model, std::move(additions)};
  op.traits = op.additions.traits;
  op.builders = model.builders;
  llvm::append_range(op.builders, op.additions.builders);
  llvm::append_range(op.slots, llvm::make_pointer_range(model.attrs));
  llvm::sort(op.slots, [](const PartModel *lhs, const PartModel *rhs) {
    return lhs->name < rhs->name;
  });
  collectExtraText(op);
  addInference(op, reader);
  resolveIndexLists(op);
  if (model.assemblyFormat)
    addFormat(op, reader);
  return op;
}

} // namespace tenon::tblgen
