// What hooks add to an op, type, attribute or enum.

#ifndef TENON_TBLGEN_MODEL_ADDITIONS_H
#define TENON_TBLGEN_MODEL_ADDITIONS_H

#include "Model/Op.h"

#include <list>

namespace tenon::tblgen {

struct AddedMethod {
  std::string hook;
  std::string returnType;
  std::string name;
  std::vector<Param> params;
  std::optional<std::string> body = {};
  std::string comment = {};
  bool isStatic = false;
  bool isConst = false;
  bool isInline = false;
};

/// A section of the reference docs.
struct Note {
  std::string hook;
  std::string title;
  std::string markdown;
};

struct Additions {
  ArrayRef<const TraitModel *> addedTraits() const {
    return ArrayRef(traits).drop_front(numOwnTraits);
  }
  /// Whether the class declares the methods that an interface requires.
  bool declaresMethodsOf(const TraitModel &trait) const {
    return trait.declaresMethods || llvm::is_contained(addedAlone, &trait);
  }

  /// The def's own traits, then the added ones.
  std::vector<const TraitModel *> traits = {};
  size_t numOwnTraits = 0;
  /// Those not added through a list. In a list such as `Pure`, one trait
  /// implements the interface of another.
  std::vector<const TraitModel *> addedAlone = {};
  // Lists, because hooks keep handles to the elements.
  std::list<AddedMethod> methods = {};
  std::list<BuilderModel> builders = {};
  std::vector<std::string> verifierSteps = {};
  std::vector<Note> notes = {};
};

struct ExtendedEnum : EnumModel {
  Additions additions;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_MODEL_ADDITIONS_H
