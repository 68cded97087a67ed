// Reads record fields. Unlike LLVM's accessors, these never end the program:
// a field that is missing, unset or of another type reads as empty.

#ifndef TENON_TBLGEN_MODEL_FIELDS_H
#define TENON_TBLGEN_MODEL_FIELDS_H

#include "Support/Diagnostics.h"

#include "llvm/TableGen/Record.h"

namespace tenon::tblgen {

template <typename InitT>
const InitT *fieldAs(const Record *def, StringRef name) {
  const llvm::RecordVal *field = def ? def->getValue(name) : nullptr;
  return field ? llvm::dyn_cast<InitT>(field->getValue()) : nullptr;
}

inline const Record *defOf(const llvm::Init *init) {
  const auto *def = llvm::dyn_cast_if_present<llvm::DefInit>(init);
  return def ? def->getDef() : nullptr;
}

inline std::optional<StringRef> optionalField(const Record *def,
                                              StringRef name) {
  const auto *init = fieldAs<llvm::StringInit>(def, name);
  return init ? std::optional(init->getValue()) : std::nullopt;
}

inline StringRef stringField(const Record *def, StringRef name) {
  return optionalField(def, name).value_or(StringRef());
}

/// A string that holds C++, without the blanks around it.
inline StringRef codeField(const Record *def, StringRef name) {
  return stringField(def, name).trim();
}

inline bool bitField(const Record *def, StringRef name) {
  const auto *init = fieldAs<llvm::BitInit>(def, name);
  return init && init->getValue();
}

inline int64_t intField(const Record *def, StringRef name) {
  const auto *init = fieldAs<llvm::IntInit>(def, name);
  return init ? init->getValue() : 0;
}

inline const Record *defField(const Record *def, StringRef name) {
  return defOf(fieldAs<llvm::DefInit>(def, name));
}

inline ArrayRef<const llvm::Init *> listField(const Record *def,
                                              StringRef name) {
  const auto *list = fieldAs<llvm::ListInit>(def, name);
  return list ? list->getElements() : ArrayRef<const llvm::Init *>();
}

inline std::vector<const Record *> defsField(const Record *def,
                                             StringRef name) {
  std::vector<const Record *> defs;
  for (const llvm::Init *init : listField(def, name))
    if (const Record *element = defOf(init))
      defs.push_back(element);
  return defs;
}

inline std::vector<StringRef> stringsField(const Record *def, StringRef name) {
  std::vector<StringRef> strings;
  for (const llvm::Init *init : listField(def, name))
    if (const auto *element = llvm::dyn_cast<llvm::StringInit>(init))
      strings.push_back(element->getValue());
  return strings;
}

inline bool isForThinHost(const llvm::RecordKeeper &records) {
  return records.getClass("PlainOpTrait");
}

/// The name by which an author knows `def`: its own, or else its class's.
inline StringRef displayName(const Record *def) {
  return def->isAnonymous() && !def->getDirectSuperClasses().empty()
             ? def->getDirectSuperClasses().back().first->getName()
             : def->getName();
}

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_MODEL_FIELDS_H
