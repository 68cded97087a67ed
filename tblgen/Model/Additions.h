// What hooks add to an op.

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

struct Additions {
  /// The op's own traits, then the added ones.
  std::vector<const TraitModel *> traits;
  // Lists, because hooks keep handles to the elements.
  std::list<AddedMethod> methods;
  std::list<BuilderModel> builders;
  std::vector<std::string> verifierSteps;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_MODEL_ADDITIONS_H
