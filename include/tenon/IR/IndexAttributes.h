// Attributes for sizes and indices. See docs/index-lists.md.

#ifndef TENON_IR_INDEXATTRIBUTES_H
#define TENON_IR_INDEXATTRIBUTES_H

#include "tenon/IR/BuiltinAttributes.h"

namespace tenon::thin {

/// A number without a type, written `int<5>`.
class UntypedIntAttr
    : public Attribute::AttrBase<UntypedIntAttr, Attribute, AttributeStorage> {
public:
  using Base::Base;
  using ValueType = int64_t;

  static UntypedIntAttr get(Context *context, int64_t value);
  int64_t getValue() const;
};

/// Written `array<index: 1, 2>`.
class DenseIndexArrayAttr : public DenseArrayAttr {
public:
  using DenseArrayAttr::DenseArrayAttr;
  static bool classof(Attribute attr);

  static DenseIndexArrayAttr get(Context *context, ArrayRef<int64_t> elements);

  ArrayRef<int64_t> asArrayRef() const;
  operator ArrayRef<int64_t>() const { return asArrayRef(); }
  int64_t operator[](size_t index) const { return asArrayRef()[index]; }

  /// The short form, `[1, 2]`.
  static Attribute parse(AsmParser &parser, Type);
  void print(AsmPrinter &printer) const { printShort(printer); }
};

/// The elements of a plain or dense array; none for any other attribute.
SmallVector<Attribute> getArrayElements(Attribute array);
/// A plain or dense array, as `model` is.
Attribute getArrayLike(Attribute model, ArrayRef<Attribute> elements);

/// The value of an integer with or without a type, if `int64_t` holds it.
std::optional<int64_t> getIntValue(Attribute attr);

} // namespace tenon::thin

#endif // TENON_IR_INDEXATTRIBUTES_H
