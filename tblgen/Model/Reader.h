// Reads records into the model, each of them once.

#ifndef TENON_TBLGEN_MODEL_READER_H
#define TENON_TBLGEN_MODEL_READER_H

#include "Model/Fields.h"
#include "Model/Interface.h"
#include "Support/Origins.h"

#include <deque>
#include <unordered_map>

namespace tenon::tblgen {

/// Owns all that it returns.
class ModelReader {
public:
  ModelReader(const llvm::RecordKeeper &records, Diagnostics &diags)
      : records(records), diags(diags), origins(records, diags) {}

  const DialectModel &dialect(const Record *def);
  /// Null if the record is too broken to read, which is reported.
  const OpModel *op(const Record *def);

  const DefModel &typeOrAttr(const Record *def);
  const InterfaceModel &interface(const Record *def);

  const Constraint &constraint(const Record *def);
  const TypeConstraint &type(const Record *def);
  const AttrConstraint &attr(const Record *def);
  const PropertyConstraint &property(const Record *def);
  const EnumModel &enumModel(const Record *def);

  /// Appends the trait or trait list `def`, and base interfaces before it,
  /// unless `traits` has them.
  void addTraits(const Record *def, std::vector<const TraitModel *> &traits);

  /// Reads a dag of C++ types and `CArg`s.
  std::vector<Param> params(const llvm::DagInit *dag, const Site &site);

  /// A field that holds C++, with marks that lead back to the `.td`.
  StringRef snippet(const Record *def, StringRef field);
  BuilderModel builder(const Record *def, const Record *owner);

  const llvm::RecordKeeper &records;
  Diagnostics &diags;
  const Origins origins;

private:
  template <typename T>
  using Cache = std::unordered_map<const Record *, T>;

  const TraitModel &trait(const Record *def);
  void readInterface(TraitModel &trait);
  void readConstraint(const Record *def, Constraint &constraint);
  const std::string &predicate(const Record *def);
  /// Calls `read` for what `def` is made of, unless that nests too deep.
  void descend(const Record *def, StringRef nouns,
               llvm::function_ref<void()> read);

  void readParameters(DefModel &model);
  ParameterModel parameter(const llvm::Init *init, const Site &site);
  /// Null if no enum of the input has this C++ type.
  const EnumModel *enumOfType(StringRef cppType);

  unsigned depth = 0;
  std::deque<std::string> snippets;
  llvm::StringMap<const Record *> enumsByType;
  Cache<DefModel> defs;
  Cache<InterfaceModel> interfaces;
  Cache<DialectModel> dialects;
  Cache<OpModel> ops;
  Cache<Constraint> constraints;
  Cache<TypeConstraint> types;
  Cache<AttrConstraint> attrs;
  Cache<PropertyConstraint> properties;
  Cache<EnumModel> enums;
  Cache<TraitModel> traitModels;
  Cache<std::vector<const TraitModel *>> flatTraits;
  Cache<std::string> predicates;
};

Effect readEffect(const Record *def);

/// The full name of the op `def`, such as `dsp.fir`.
std::string operationName(const Record *def);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_MODEL_READER_H
