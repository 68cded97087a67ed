#include "Model/Op.h"

#include "llvm/TableGen/Record.h"

namespace tenon::tblgen {

StringRef nounOf(PartKind kind) {
  static constexpr StringRef nouns[] = {
      "operand",  "result", "attribute", "derived attribute",
      "property", "region", "successor"};
  return nouns[std::to_underlying(kind)];
}

std::vector<const PartModel *> OpModel::allParts() const {
  std::vector<const PartModel *> parts = arguments;
  for (const auto *list : {&derivedAttrs, &results, &regions, &successors})
    llvm::append_range(parts, llvm::make_pointer_range(*list));
  return parts;
}

std::vector<StringRef> OpModel::partNames() const {
  std::vector<StringRef> names;
  for (const PartModel *part : allParts())
    if (!part->name.empty())
      names.push_back(part->name);
  return names;
}

std::string OpModel::qualifiedClassName() const {
  return (cppNamespace + (cppNamespace.empty() ? "" : "::") + className).str();
}

std::string OpModel::describe() const {
  return "'" + name + "' (" + def->getName().str() + ")";
}

} // namespace tenon::tblgen
