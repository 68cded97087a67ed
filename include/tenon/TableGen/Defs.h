// The read-only views of types, attributes and enums that hooks and backends
// get.

#ifndef TENON_TABLEGEN_DEFS_H
#define TENON_TABLEGEN_DEFS_H

#include "tenon/TableGen/Operator.h"

namespace tenon::tblgen {

struct DefModel;
struct EnumModel;

struct DefParameter {
  llvm::StringRef name;
  llvm::StringRef cppType;
  /// The accessor, such as `getBitWidth`.
  std::string getterName;
  /// Empty unless the parameter is optional.
  llvm::StringRef defaultValue;
  /// None for a parameter that is written as a plain C++ type.
  std::optional<Def> def;
};

/// A `TypeDef` or an `AttrDef`.
class AttrOrTypeDef : public Definition {
public:
  AttrOrTypeDef(const DefModel &model, HookContext &context)
      : Definition(context), model(&model) {}

  /// Such as `dsp.fixed`.
  llvm::StringRef getName() const;
  /// Empty if it has none.
  llvm::StringRef getMnemonic() const;
  llvm::StringRef getDialectName() const;
  llvm::StringRef getCppClassName() const;
  llvm::StringRef getCppNamespace() const;
  llvm::StringRef getSummary() const;
  llvm::StringRef getDescription() const;
  Def getDialect() const;
  std::vector<DefParameter> getParameters() const;

private:
  const DefModel *model;
};

class Enum : public Definition {
public:
  Enum(const EnumModel &model, HookContext &context)
      : Definition(context), model(&model) {}

  llvm::StringRef getCppClassName() const;
  llvm::StringRef getCppNamespace() const;
  llvm::StringRef getUnderlyingType() const;
  llvm::StringRef getSummary() const;
  bool isBitEnum() const;
  std::vector<EnumCase> getCases() const;

private:
  const EnumModel *model;
};

} // namespace tenon::tblgen

#endif // TENON_TABLEGEN_DEFS_H
