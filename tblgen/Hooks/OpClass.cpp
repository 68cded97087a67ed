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

void GeneratedClass::addTrait(StringRef defName) {
  const llvm::RecordKeeper &records = context->reader.records;
  if (const Record *def = records.getDef(defName))
    return addTrait(Def(def, *context));
  Site site(context->def, {}, defName);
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

void GeneratedClass::addTrait(const Def &trait) {
  if (!trait.record)
    return;
  if (!context->def->isSubClassOf("Op")) {
    if (!trait.isA("Trait") || trait.isA("NativeOpTrait"))
      return emitError(
          "'" + trait.getDefName() +
          "' is not a trait or an interface of types or attributes");
  } else if (!trait.isA("Trait") || trait.isA("AttrInterface") ||
             trait.isA("TypeInterface")) {
    return emitError("'" + trait.getDefName() +
                     "' is not an op trait or an op interface");
  }
  std::vector<const TraitModel *> added;
  context->reader.addTraits(trait.record, added);
  Additions &additions = context->additions;
  size_t numBefore = additions.traits.size();
  for (const TraitModel *each : added)
    addWithDependencies(*each, additions.traits);
  if (!trait.isA("TraitList"))
    llvm::append_range(additions.addedAlone,
                       llvm::drop_begin(additions.traits, numBefore));
}

static std::vector<Param> toParams(const std::vector<Parameter> &parameters) {
  std::vector<Param> params;
  params.reserve(parameters.size());
  for (const Parameter &each : parameters)
    params.push_back({each.type, each.name, each.defaultValue});
  return params;
}

Method GeneratedClass::addMethod(const Twine &returnType, const Twine &name,
                                 const std::vector<Parameter> &parameters) {
  context->additions.methods.push_back({context->hook.str(), returnType.str(),
                                        name.str(), toParams(parameters)});
  return Method(context->additions.methods.back());
}

Method EnumHelpers::addFunction(const Twine &returnType, const Twine &name,
                                const std::vector<Parameter> &parameters) {
  return GeneratedClass(*context).addMethod(returnType, name, parameters);
}

OpBuilder GeneratedClass::addBuilder(const std::vector<Parameter> &parameters) {
  context->additions.builders.push_back(
      {context->def, context->hook.str(), toParams(parameters), {}, {}});
  return OpBuilder(context->additions.builders.back());
}

void GeneratedClass::addVerifier(const Twine &code) {
  context->additions.verifierSteps.push_back(dedent(code.str()));
}

void HookOutput::addNote(const Twine &title, const Twine &markdown) {
  context->additions.notes.push_back(
      {context->hook.str(), title.str(), dedent(markdown.str())});
}

void HookOutput::emitError(const Def &def, const Twine &message) {
  context->error(def.record, message);
}

void HookOutput::emitError(const Twine &message) {
  context->error(context->def, message);
}

void OpClass::emitError(const Part &part, const Twine &message) {
  context->error(part.model->site, message);
}

} // namespace tenon::tblgen
