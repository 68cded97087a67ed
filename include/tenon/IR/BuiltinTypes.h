// The types that every context has.

#ifndef TENON_IR_BUILTINTYPES_H
#define TENON_IR_BUILTINTYPES_H

#include "tenon/IR/Ranges.h"

namespace llvm {
struct fltSemantics;
} // namespace llvm

namespace tenon::thin {

class IntegerType : public Type::TypeBase<IntegerType, Type, TypeStorage> {
public:
  using Base::Base;
  static constexpr StringLiteral name = "builtin.integer";
  static constexpr unsigned kMaxWidth = 65536;
  enum SignednessSemantics : uint8_t { Signless, Signed, Unsigned };

  static IntegerType get(Context *context, unsigned width,
                         SignednessSemantics signedness = Signless);

  unsigned getWidth() const;
  SignednessSemantics getSignedness() const;
  bool isSignless() const { return getSignedness() == Signless; }
  bool isSigned() const { return getSignedness() == Signed; }
  bool isUnsigned() const { return getSignedness() == Unsigned; }
};

class IndexType : public Type::TypeBase<IndexType, Type, TypeStorage> {
public:
  using Base::Base;
  static constexpr StringLiteral name = "builtin.index";
  static constexpr unsigned kInternalStorageBitWidth = 64;
};

class NoneType : public Type::TypeBase<NoneType, Type, TypeStorage> {
public:
  using Base::Base;
};

class FloatType : public Type {
public:
  using Type::Type;
  static bool classof(Type type) { return type.isFloat(); }

  unsigned getWidth() const;
  const llvm::fltSemantics &getFloatSemantics() const;
};

class BFloat16Type
    : public Type::TypeBase<BFloat16Type, FloatType, TypeStorage> {
public:
  using Base::Base;
};
class Float16Type : public Type::TypeBase<Float16Type, FloatType, TypeStorage> {
public:
  using Base::Base;
};
class Float32Type : public Type::TypeBase<Float32Type, FloatType, TypeStorage> {
public:
  using Base::Base;
};
class Float64Type : public Type::TypeBase<Float64Type, FloatType, TypeStorage> {
public:
  using Base::Base;
};

class FunctionType : public Type::TypeBase<FunctionType, Type, TypeStorage> {
public:
  using Base::Base;
  static constexpr StringLiteral name = "builtin.function";

  static FunctionType get(Context *context, TypeRange inputs,
                          TypeRange results);

  ArrayRef<Type> getInputs() const;
  ArrayRef<Type> getResults() const;
  unsigned getNumInputs() const { return getInputs().size(); }
  unsigned getNumResults() const { return getResults().size(); }
  Type getInput(unsigned index) const { return getInputs()[index]; }
  Type getResult(unsigned index) const { return getResults()[index]; }
};

/// A tensor, memref or vector.
class ShapedType : public Type {
public:
  using Type::Type;
  static bool classof(Type type);

  static constexpr int64_t kDynamic = INT64_MIN;
  static constexpr bool isDynamic(int64_t size) { return size == kDynamic; }
  static constexpr bool isStatic(int64_t size) { return size != kDynamic; }

  Type getElementType() const;
  bool hasRank() const;
  ArrayRef<int64_t> getShape() const;
  int64_t getRank() const { return getShape().size(); }
  int64_t getDimSize(unsigned index) const { return getShape()[index]; }
  bool isDynamicDim(unsigned index) const {
    return isDynamic(getDimSize(index));
  }
  bool hasStaticShape() const {
    return hasRank() && llvm::none_of(getShape(), isDynamic);
  }
  /// The shape must be static. A count that is too large gives `INT64_MAX`.
  int64_t getNumElements() const;

  /// The same type with other elements.
  ShapedType clone(Type elementType) const;
};

class TensorType : public ShapedType {
public:
  using ShapedType::ShapedType;
  static bool classof(Type type);
};

class RankedTensorType
    : public Type::TypeBase<RankedTensorType, TensorType, TypeStorage> {
public:
  using Base::Base;
  static constexpr StringLiteral name = "builtin.tensor";

  static RankedTensorType get(ArrayRef<int64_t> shape, Type elementType,
                              Attribute encoding = {});
  Attribute getEncoding() const;
};

class UnrankedTensorType
    : public Type::TypeBase<UnrankedTensorType, TensorType, TypeStorage> {
public:
  using Base::Base;
  static UnrankedTensorType get(Type elementType);
};

class BaseMemRefType : public ShapedType {
public:
  using ShapedType::ShapedType;
  static bool classof(Type type);

  Attribute getMemorySpace() const;
};

class MemRefType
    : public Type::TypeBase<MemRefType, BaseMemRefType, TypeStorage> {
public:
  using Base::Base;
  static constexpr StringLiteral name = "builtin.memref";

  static MemRefType get(ArrayRef<int64_t> shape, Type elementType,
                        Attribute layout = {}, Attribute memorySpace = {});
  /// A `StridedLayoutAttr`, or null for the row-major layout.
  Attribute getLayout() const;
};

class UnrankedMemRefType
    : public Type::TypeBase<UnrankedMemRefType, BaseMemRefType, TypeStorage> {
public:
  using Base::Base;
  static UnrankedMemRefType get(Type elementType, Attribute memorySpace);
};

class VectorType : public Type::TypeBase<VectorType, ShapedType, TypeStorage> {
public:
  using Base::Base;
  static constexpr StringLiteral name = "builtin.vector";

  static VectorType get(ArrayRef<int64_t> shape, Type elementType,
                        ArrayRef<bool> scalableDims = {});
  ArrayRef<bool> getScalableDims() const;
  bool isScalable() const {
    return llvm::is_contained(getScalableDims(), true);
  }
};

/// A type of a dialect that is not loaded, kept as text.
class OpaqueType : public Type::TypeBase<OpaqueType, Type, TypeStorage> {
public:
  using Base::Base;
  static OpaqueType get(Context *context, StringRef dialect, StringRef data);

  StringRef getDialectNamespace() const;
  StringRef getTypeData() const;
};

/// The elements of a shaped type, or else the type itself.
Type getElementTypeOrSelf(Type type);
inline Type getElementTypeOrSelf(Value value) {
  return getElementTypeOrSelf(value.getType());
}

/// Succeeds if neither is shaped, or if no size that both know differs.
LogicalResult verifyCompatibleShape(Type lhs, Type rhs);

} // namespace tenon::thin

#endif // TENON_IR_BUILTINTYPES_H
