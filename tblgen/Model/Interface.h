// An op, type or attribute interface, and a constraint with a C++ name.

#ifndef TENON_TBLGEN_MODEL_INTERFACE_H
#define TENON_TBLGEN_MODEL_INTERFACE_H

#include "Model/Def.h"

namespace tenon::tblgen {

struct InterfaceMethodModel : MethodSignature {
  Site site;
  /// Its name in the concept and the models, which have no overloads.
  std::string slot;
  StringRef description;
  /// The implementation for all classes; else empty.
  StringRef body;
  StringRef defaultBody;
};

struct InterfaceModel {
  std::string qualifiedName() const { return qualify(cppNamespace, name); }
  /// `interface 'Name'`, for diagnostics.
  std::string describe() const { return ("interface '" + name + "'").str(); }

  const Record *def = nullptr;
  const EntityKind *kind = nullptr;
  StringRef name;
  StringRef cppNamespace;
  StringRef description;
  std::vector<InterfaceMethodModel> methods;
  /// Direct and indirect bases, each after its own.
  std::vector<const InterfaceModel *> bases;
  StringRef extraDeclaration;
  StringRef extraSharedDeclaration;
  StringRef extraTraitDeclaration;
  StringRef extraClassOf;
  StringRef verifier;
  bool verifiesAfterRegions = false;
};

/// A constraint that sets `cppFunctionName`.
struct NamedConstraint {
  const Constraint *constraint;
  const EntityKind *kind;
  StringRef functionName;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_MODEL_INTERFACE_H
