#include "Hooks/Hooks.h"

#include "tenon/TableGen/Hook.h"

namespace tenon::tblgen {

std::string quote(StringRef text) { return stringLiteral(text); }

Method &Method::body(const Twine &code) {
  method->body = dedent(code.str());
  return *this;
}

Method &Method::comment(const Twine &text) {
  method->comment = text.str();
  return *this;
}

Method &Method::makeStatic() {
  method->isStatic = true;
  return *this;
}

Method &Method::makeConst() {
  method->isConst = true;
  return *this;
}

Method &Method::makeInline() {
  method->isInline = true;
  return *this;
}

OpBuilder &OpBuilder::body(const Twine &code) {
  builder->body = dedent(code.str());
  return *this;
}

void OpClass::addTrait(StringRef defName) {
  const llvm::RecordKeeper &records = context->reader.records;
  if (const Record *def = records.getDef(defName))
    return addTrait(Def(def, *context));
  Site site(context->op.def, {}, defName);
  context->error(site, "there is no trait or interface '" + defName +
                           "'; does this file include its definition?");
  std::vector<StringRef> names;
  for (const Record *trait : records.getAllDerivedDefinitionsIfDefined("Trait"))
    names.push_back(trait->getName());
  context->reader.diags.suggest(site, names);
}

static void addWithDependencies(const TraitModel &trait,
                                std::vector<const TraitModel *> &traits) {
  // Two lists of side effects share a C++ trait, but both count.
  if (trait.effects.empty() ? containsTrait(traits, trait)
                            : llvm::is_contained(traits, &trait))
    return;
  for (const TraitModel *dependency : trait.dependencies)
    addWithDependencies(*dependency, traits);
  traits.push_back(&trait);
}

void OpClass::addTrait(const Def &trait) {
  if (!trait.record)
    return;
  if (!trait.isA("Trait") || trait.isA("AttrInterface") ||
      trait.isA("TypeInterface"))
    return emitError("'" + trait.getDefName() +
                     "' is not an op trait or an op interface");
  std::vector<const TraitModel *> added;
  context->reader.addTraits(trait.record, added);
  for (const TraitModel *each : added)
    addWithDependencies(*each, context->additions.traits);
}

static std::vector<Param> toParams(const std::vector<Parameter> &parameters) {
  std::vector<Param> params;
  params.reserve(parameters.size());
  for (const Parameter &each : parameters)
    params.push_back({each.type, each.name, each.defaultValue});
  return params;
}

Method OpClass::addMethod(const Twine &returnType, const Twine &name,
                          const std::vector<Parameter> &parameters) {
  context->additions.methods.push_back({context->hook.str(), returnType.str(),
                                        name.str(), toParams(parameters)});
  return Method(context->additions.methods.back());
}

OpBuilder OpClass::addBuilder(const std::vector<Parameter> &parameters) {
  context->additions.builders.push_back(
      {context->op.def, context->hook.str(), toParams(parameters), {}, {}});
  return OpBuilder(context->additions.builders.back());
}

void OpClass::addVerifier(const Twine &code) {
  context->additions.verifierSteps.push_back(dedent(code.str()));
}

void OpClass::emitError(const Twine &message) {
  context->error(context->op.def, message);
}

void OpClass::emitError(const Part &part, const Twine &message) {
  context->error(part.model->site, message);
}

} // namespace tenon::tblgen
