// The read-only view of an op that hooks and backends get. Views are cheap to
// copy, and valid while the hook runs.

#ifndef TENON_TABLEGEN_OPERATOR_H
#define TENON_TABLEGEN_OPERATOR_H

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace llvm {
class Record;
} // namespace llvm

namespace tenon::tblgen {

struct HookContext;
struct OpModel;
struct PartModel;

/// A TableGen def. Reading a field that it lacks, leaves unset or holds as
/// another type reports an error in the `.td` and gives an empty value.
class Def {
public:
  Def(const llvm::Record *record, HookContext &context)
      : record(record), context(&context) {}

  /// Its own name or, for an anonymous def, that of its class.
  llvm::StringRef getDefName() const;
  /// Equal for two views of one def, in any hook.
  const void *getId() const { return record; }
  bool isA(llvm::StringRef className) const;
  /// Whether the field exists and is set.
  bool hasField(llvm::StringRef field) const;

  llvm::StringRef getString(llvm::StringRef field) const;
  int64_t getInt(llvm::StringRef field) const;
  bool getBit(llvm::StringRef field) const;
  Def getDef(llvm::StringRef field) const;
  std::vector<llvm::StringRef> getStrings(llvm::StringRef field) const;
  std::vector<int64_t> getInts(llvm::StringRef field) const;
  std::vector<Def> getDefs(llvm::StringRef field) const;

  /// C++ that tests whether the variable `self` satisfies this constraint.
  std::string getCondition(llvm::StringRef self) const;

protected:
  /// Null after an error.
  const llvm::Record *record;
  HookContext *context;

  friend class GeneratedClass;
  friend class HookOutput;
  friend class Model;
};

/// A C++ parameter.
struct Parameter {
  std::string type;
  std::string name;
  std::string defaultValue = {};
};

/// A method, function or builder that a hook has added.
struct AddedFunction {
  std::string hook;
  /// These two are empty for a builder.
  std::string returnType;
  std::string name;
  std::vector<Parameter> parameters;
  bool isStatic = false;
  bool isConst = false;
};

/// A section that a hook has added to the reference docs.
struct AddedNote {
  std::string hook;
  std::string title;
  std::string markdown;
};

/// An op, type, attribute or enum, with what hooks have added to it so far.
class Definition : public Def {
public:
  /// With trait lists flattened.
  std::vector<Def> getTraits() const;
  /// Whether it has the trait, interface or whole trait list that is the def
  /// `name`, or any trait of the TableGen class `name`.
  bool hasTrait(llvm::StringRef name) const;

  std::vector<AddedFunction> getAddedMethods() const;
  std::vector<AddedFunction> getAddedBuilders() const;
  std::vector<AddedNote> getAddedNotes() const;

  /// Every def of the input that derives from `className`, sorted by name.
  std::vector<Def> getAllDefs(llvm::StringRef className) const;

protected:
  explicit Definition(HookContext &context);
};

struct EnumCase {
  /// Its C++ name.
  llvm::StringRef symbol;
  /// Its name in IR text.
  llvm::StringRef spelling;
  int64_t value;
  Def def;
};

/// An operand, attribute, property, result, region or successor of an op.
class Part {
public:
  enum class Kind : uint8_t {
    Operand,
    Result,
    Attribute,
    DerivedAttribute,
    Property,
    Region,
    Successor
  };

  Part(const PartModel &model, HookContext &context)
      : model(&model), context(&context) {}

  Kind getKind() const;
  /// Empty if the `.td` gives none.
  llvm::StringRef getName() const;
  /// The op's accessor, such as `getRowCount`.
  std::string getGetterName() const;
  bool isOptional() const;
  bool isVariadic() const;
  /// The class of a value's type or of an attribute, or the interface type of
  /// a property. Empty for a region or successor.
  llvm::StringRef getCppType() const;
  Def getConstraint() const;
  /// The decorators of an `Arg<>` or `Res<>`.
  std::vector<Def> getDecorators() const;

  /// Empty unless it is an enum attribute or property.
  std::vector<EnumCase> getEnumCases() const;
  bool isBitEnum() const;

private:
  const PartModel *model;
  HookContext *context;

  friend class OpClass;
};

/// An op as its `.td` defines it. As a `Def`, it gives the op's own fields.
class Operator : public Definition {
public:
  Operator(const OpModel &model, HookContext &context)
      : Definition(context), model(&model) {}

  /// Such as `dsp.fir`.
  llvm::StringRef getOperationName() const;
  llvm::StringRef getDialectName() const;
  llvm::StringRef getCppClassName() const;
  llvm::StringRef getCppNamespace() const;
  llvm::StringRef getSummary() const;
  llvm::StringRef getDescription() const;
  Def getDialect() const;

  /// Operands, attributes and properties, in declared order.
  std::vector<Part> getArguments() const;
  std::vector<Part> getOperands() const;
  std::vector<Part> getAttributes() const;
  std::vector<Part> getProperties() const;
  std::vector<Part> getResults() const;
  std::vector<Part> getRegions() const;
  std::vector<Part> getSuccessors() const;
  std::optional<Part> findPart(llvm::StringRef name) const;

private:
  const OpModel *model;
};

} // namespace tenon::tblgen

#endif // TENON_TABLEGEN_OPERATOR_H
