#include "Model/Reader.h"

namespace tenon::tblgen {

static InterfaceMethodModel readMethod(ModelReader &reader, const Record *def,
                                       const Record *owner) {
  InterfaceMethodModel method;
  method.name = stringField(def, "name");
  method.site = {owner, "methods", method.name};
  method.site.related = def;
  method.returnType = codeField(def, "returnType");
  method.params =
      reader.params(fieldAs<llvm::DagInit>(def, "arguments"), method.site);
  for (auto [index, param] : llvm::enumerate(method.params))
    if (param.name.empty())
      param.name = "odsArg" + llvm::utostr(index);
  method.isStatic = def->isSubClassOf("StaticInterfaceMethod");
  method.description = stringField(def, "description");
  method.body = reader.snippet(def, "body").rtrim();
  method.defaultBody = reader.snippet(def, "defaultBody");
  return method;
}

static void readMethods(ModelReader &reader, InterfaceModel &model) {
  llvm::StringMap<unsigned> seen;
  for (const Record *def : defsField(model.def, "methods")) {
    InterfaceMethodModel method = readMethod(reader, def, model.def);
    method.site.skip = seen[method.name]++;
    method.slot = method.name;
    if (method.site.skip)
      method.slot += "_" + llvm::utostr(model.methods.size());
    model.methods.push_back(std::move(method));
  }
}

const InterfaceModel &ModelReader::interface(const Record *def) {
  auto [entry, isNew] = interfaces.try_emplace(def);
  InterfaceModel &model = entry->second;
  if (!isNew)
    return model;
  model.def = def;
  model.kind = def->isSubClassOf("TypeInterface")   ? &typeKind
               : def->isSubClassOf("AttrInterface") ? &attrKind
                                                    : &opKind;
  model.name = stringField(def, "cppInterfaceName");
  model.cppNamespace = codeField(def, "cppNamespace");
  model.description = stringField(def, "description");
  model.extraDeclaration = snippet(def, "extraClassDeclaration");
  model.extraSharedDeclaration = snippet(def, "extraSharedClassDeclaration");
  model.extraTraitDeclaration = snippet(def, "extraTraitClassDeclaration");
  model.extraClassOf = snippet(def, "extraClassOf").rtrim();
  model.verifier = snippet(def, "verify").rtrim();
  model.verifiesAfterRegions = bitField(def, "verifyWithRegions");
  readMethods(*this, model);
  // A base may be named through `DeclareOpInterfaceMethods`, another record.
  llvm::StringSet<> seen;
  for (const Record *baseDef : defsField(def, "baseInterfaces")) {
    const InterfaceModel &direct = interface(baseDef);
    std::vector<const InterfaceModel *> chain = direct.bases;
    chain.push_back(&direct);
    for (const InterfaceModel *base : chain)
      if (seen.insert(base->qualifiedName()).second)
        model.bases.push_back(base);
  }
  return model;
}

} // namespace tenon::tblgen
