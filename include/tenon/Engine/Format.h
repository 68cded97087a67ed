// An `assemblyFormat` as a flat program, which both parser and printer run.

#ifndef TENON_ENGINE_FORMAT_H
#define TENON_ENGINE_FORMAT_H

#include "tenon/Engine/Schema.h"

#include TENON_HOST_ASSEMBLY_H

namespace tenon::TENON_HOST {

enum class Punctuation : uint8_t {
  Arrow,
  Colon,
  Comma,
  Ellipsis,
  Equal,
  Greater,
  LBrace,
  Less,
  LParen,
  LSquare,
  Minus,
  Plus,
  Question,
  RBrace,
  RParen,
  RSquare,
  Slash,
  Star,
  VerticalBar
};

/// One step of a format. Unless it says otherwise, `index` is the group, slot
/// or callback case that the step concerns.
struct Step {
  enum Code : uint8_t {
    /// `data` is the text.
    Keyword,
    /// `data` is the text, and `index` the `Punctuation`.
    Punct,
    Space,
    Newline,
    Operand,
    AllOperands,
    /// `data` is a `TypeSyntax`, or null for the full form.
    OperandType,
    ResultType,
    AllOperandTypes,
    AllResultTypes,
    /// The next two steps are its inputs and its results.
    FunctionalType,
    /// `data` is an `AttrSyntax`.
    Attr,
    Property,
    /// A unit attribute or property that the surrounding text stands for.
    UnitAttr,
    UnitProperty,
    Region,
    AllRegions,
    Successor,
    AllSuccessors,
    AttrDict,
    AttrDictWithKeyword,
    PropDict,
    Custom,
    /// An optional group. `index` anchor steps follow, which only say whether
    /// the group is printed; then `size` steps, then `elseSize` steps.
    Group,
    /// Guards for the next step, and for each comma of its list. `data` holds
    /// token patterns, separated by spaces. Text that matches all but the last
    /// must match that too, or must not.
    IfNext,
    UnlessNext,
    /// The next `size` steps are clauses.
    OIList,
    /// Laid out like `Group`, and starts with a literal.
    Clause
  };

  enum Flags : uint8_t {
    /// Print a space first.
    Spaced = 1,
    /// The text may lack this element.
    Omissible = 2,
    /// A group whose anchor is in its else branch.
    Inverted = 4,
    /// The op may end here, so the next token may belong to the next op.
    MayEnd = 8,
    /// The text has one type for each operand that was parsed.
    Counted = 16
  };

  Code code;
  uint8_t flags = 0;
  uint16_t index = 0;
  const void *data = nullptr;
  uint32_t size = 0;
  uint32_t elseSize = 0;

  bool has(Flags flag) const { return flags & flag; }
  /// Where `data` is text, `size` is its length.
  StringRef text() const { return {static_cast<const char *>(data), size}; }

  // The parts of a `Group` or `Clause`.
  const Step *thenBegin() const { return this + 1 + index; }
  const Step *elseBegin() const { return thenBegin() + size; }
  const Step *groupEnd() const { return elseBegin() + elseSize; }
};

/// The C++ class that a format expects of a type.
struct TypeSyntax {
  bool (*isInstance)(Type);
  /// Its short form; null if it has none.
  Type (*parse)(OpAsmParser &);
  void (*print)(OpAsmPrinter &, Type);
  StringRef name;
};

/// The short form of an attribute class; null if it has none.
struct ShortAttrSyntax {
  Attribute (*parse)(OpAsmParser &, Type);
  void (*print)(OpAsmPrinter &, const void *field);
};

/// An integer attribute that is written as the name of an enum case.
struct EnumSyntax {
  ArrayRef<StringRef> cases;
  /// Returns null for an unknown name.
  Attribute (*fromName)(Context *, StringRef);
  void (*print)(OpAsmPrinter &, Attribute);
};

/// How a format writes an attribute.
struct AttrSyntax {
  enum Form : uint8_t { Full, WithoutType, Short, SymbolName, Enum };
  /// The tokens that start an attribute which may be left out.
  enum Start : uint8_t { AnyAttr, String, Array, SymbolRef };

  Form form;
  Start start = AnyAttr;
  /// The type that the text leaves out, if any.
  Type (*makeType)(Context *) = nullptr;
  const ShortAttrSyntax *shortForm = nullptr;
  /// The tokens that can start the short form, separated by spaces.
  const char *shortStarts = "";
  const EnumSyntax *enumSyntax = nullptr;
};

struct Format {
  enum Flags : uint8_t {
    /// A parsed region gets a block if it has none.
    SingleBlock = 1,
    /// The op's `inferReturnTypes` gives the result types.
    InferResults = 2,
    UsesAllOperands = 4,
    UsesAllOperandTypes = 8,
    UsesAllResultTypes = 16,
    UsesPropDict = 32,
    UsesAllRegions = 64,
    UsesAllSuccessors = 128
  };

  ArrayRef<Step> steps;
  /// A rule per group; empty if the text spells all the types.
  ArrayRef<TypeRule> operandTypes;
  ArrayRef<TypeRule> resultTypes;
  /// A letter per attribute slot, then per property: 'w' if a step writes it,
  /// 's' if it holds the sizes of a nested group that a step writes, else '-'.
  const char *fieldUse;
  uint8_t flags;
  /// Describes the ops whose text would not read back. Each `Clause` spans the
  /// `Group`s that such an op would all enter. An `Omissible` attribute anchors
  /// one even with its default value.
  ArrayRef<Step> misfits = {};

  bool has(Flags flag) const { return flags & flag; }
};

/// Whether the op has a custom form that can express it.
bool hasCustomForm(const OpSchema &schema, Operation *op);

/// Prints an enum case as a keyword if it can be one and `isOneCase`.
void printEnumCase(OpAsmPrinter &printer, StringRef name, bool isOneCase);

/// The names that `prop-dict` leaves out.
SmallVector<StringRef> elidedProperties(const OpSchema &schema, Operation *op);

} // namespace tenon::TENON_HOST

#endif // TENON_ENGINE_FORMAT_H
