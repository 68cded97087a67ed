#include "Model/Reader.h"

namespace tenon::tblgen {

Effect readEffect(const Record *def) {
  return {qualify(codeField(def, "cppNamespace"),
                  stringField(def, "interfaceTrait")),
          stringField(def, "baseEffectName"),
          stringField(def, "effect"),
          stringField(def, "resource"),
          intField(def, "stage"),
          bitField(def, "effectOnFullRegion")};
}

static TypeRelation readTypeRelation(const Record *def) {
  if (def->isSubClassOf("AllTypesMatch"))
    return {stringsField(def, "values"), {}};
  if (def->isSubClassOf("TypesMatchWith"))
    return {{stringField(def, "lhs"), stringField(def, "rhs")},
            codeField(def, "transformer")};
  if (def->isSubClassOf("ShapedTypeMatchesElementCountAndTypes"))
    return {{stringField(def, "shaped"), stringField(def, "elements")},
            "::llvm::SmallVector<::mlir::Type>("
            "::llvm::cast<::mlir::ShapedType>($_self).getNumElements(), "
            "::llvm::cast<::mlir::ShapedType>($_self).getElementType())",
            /*onlyForParsing=*/true};
  return {};
}

std::vector<Param> ModelReader::params(const llvm::DagInit *dag,
                                       const Site &site) {
  std::vector<Param> params;
  for (unsigned i = 0, e = dag ? dag->getNumArgs() : 0; i != e; ++i) {
    const llvm::Init *arg = dag->getArg(i);
    StringRef name = dag->getArgNameStr(i);
    const Record *def = defOf(arg);
    if (const auto *type = llvm::dyn_cast<llvm::StringInit>(arg))
      params.push_back({type->getValue().trim().str(), name.str()});
    else if (def && def->isSubClassOf("CArg"))
      params.push_back({codeField(def, "type").str(), name.str(),
                        codeField(def, "defaultValue").str()});
    else
      diags.error({site.def, site.field, name},
                  "parameter '" + name + "' in '" + displayName(site.def) +
                      "' must be a C++ type in quotes or a CArg, not '" +
                      (def ? displayName(def).str() : arg->getAsString()) +
                      "'");
  }
  return params;
}

void ModelReader::readInterface(TraitModel &trait) {
  const Record *def = trait.def;
  trait.declaresMethods = def->isSubClassOf("DeclareInterfaceMethods");
  std::vector<StringRef> overridden =
      stringsField(def, "alwaysOverriddenMethods");
  trait.unknownOverrides = overridden;
  for (const Record *base : defsField(def, "baseInterfaces"))
    for (const Record *method : defsField(base, "methods"))
      llvm::erase(trait.unknownOverrides, stringField(method, "name"));
  for (const Record *method : defsField(def, "methods")) {
    StringRef name = stringField(method, "name");
    llvm::erase(trait.unknownOverrides, name);
    if (!codeField(method, "body").empty())
      continue;
    if (!codeField(method, "defaultBody").empty() &&
        !llvm::is_contained(overridden, name))
      trait.inheritedMethods.push_back(name);
    else
      trait.methods.push_back(
          {codeField(method, "returnType"), name,
           params(fieldAs<llvm::DagInit>(method, "arguments"), def),
           method->isSubClassOf("StaticInterfaceMethod")});
  }
  if (!def->isSubClassOf("SideEffectsTraitBase"))
    return;
  trait.baseEffect = stringField(def, "baseEffectName");
  for (const Record *effect : defsField(def, "effects"))
    trait.effects.push_back(readEffect(effect));
}

const TraitModel &ModelReader::trait(const Record *def) {
  auto [entry, isNew] = traitModels.try_emplace(def);
  TraitModel &trait = entry->second;
  if (!isNew)
    return trait;
  trait.def = def;
  for (const Record *dependency : defsField(def, "dependentTraits"))
    addTraits(dependency, trait.dependencies);
  if (def->isSubClassOf("PredTrait")) {
    trait.kind = TraitModel::Predicate;
    trait.predicate = predicate(defField(def, "predicate"));
    trait.summary = stringField(def, "summary");
    trait.types = readTypeRelation(def);
    return trait;
  }
  trait.cppName =
      qualify(codeField(def, "cppNamespace"), stringField(def, "trait"));
  trait.isPlain = def->isSubClassOf("PlainOpTrait");
  trait.isStructural = def->isSubClassOf("StructuralOpTrait");
  trait.extraDeclaration = snippet(def, "extraConcreteClassDeclaration");
  trait.extraDefinition = snippet(def, "extraConcreteClassDefinition");
  if (def->isSubClassOf("InterfaceTrait")) {
    trait.kind = TraitModel::Interface;
    readInterface(trait);
  } else if (!def->isSubClassOf("NativeTrait")) {
    trait.kind = TraitModel::Internal;
  }
  return trait;
}

void ModelReader::addTraits(const Record *def,
                            std::vector<const TraitModel *> &traits) {
  // Lists may share lists, so each is flattened only once.
  auto [entry, isNew] = flatTraits.try_emplace(def);
  std::vector<const TraitModel *> &flat = entry->second;
  if (isNew)
    descend(def, "traits", [&] {
      bool isList = def->isSubClassOf("TraitList");
      for (const Record *each :
           defsField(def, isList ? "traits" : "baseInterfaces"))
        addTraits(each, flat);
      if (!isList)
        flat.push_back(&trait(def));
    });
  for (const TraitModel *model : flat)
    if (!llvm::is_contained(traits, model))
      traits.push_back(model);
}

} // namespace tenon::tblgen
