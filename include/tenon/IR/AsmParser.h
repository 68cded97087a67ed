// What the custom syntax of ops, types and attributes is parsed with.

#ifndef TENON_IR_ASMPARSER_H
#define TENON_IR_ASMPARSER_H

#include "tenon/IR/Builders.h"

namespace tenon::thin {

namespace detail {
class Parser;
class RegionParser;
} // namespace detail

// clang-format off
/// The name and the token of each piece of punctuation.
#define TENON_FOR_EACH_PUNCTUATION(X)                                          \
  X(Arrow, "->")                                                               \
  X(Colon, ":")                                                                \
  X(Comma, ",")                                                                \
  X(Ellipsis, "...")                                                           \
  X(Equal, "=")                                                                \
  X(Greater, ">")                                                              \
  X(LBrace, "{")                                                               \
  X(Less, "<")                                                                 \
  X(LParen, "(")                                                               \
  X(LSquare, "[")                                                              \
  X(Minus, "-")                                                                \
  X(Plus, "+")                                                                 \
  X(Question, "?")                                                             \
  X(RBrace, "}")                                                               \
  X(RParen, ")")                                                               \
  X(RSquare, "]")                                                              \
  X(Slash, "/")                                                                \
  X(Star, "*")                                                                 \
  X(VerticalBar, "|")
// clang-format on

/// Each `parseX` reports an error if the text lacks an X. Each `parseOptionalX`
/// does not, and then consumes nothing.
class AsmParser {
public:
  enum class Delimiter : uint8_t {
    None,
    Paren,
    Square,
    LessGreater,
    Braces,
    OptionalParen,
    OptionalSquare,
    OptionalLessGreater,
    OptionalBraces
  };

  /// `opName` is the op whose syntax is parsed, if any.
  AsmParser(detail::Parser &parser, SMLoc nameLoc, StringRef opName = {})
      : parser(parser), nameLoc(nameLoc), opName(opName) {}

  Context *getContext() const;
  Builder &getBuilder() const;
  SMLoc getNameLoc() const { return nameLoc; }
  SMLoc getCurrentLocation() const;
  Location getEncodedSourceLoc(SMLoc loc) const;
  InFlightDiagnostic emitError(SMLoc loc, const Twine &message = {});

#define TENON_DECLARE_PARSERS(NAME, TEXT)                                      \
  ParseResult parse##NAME();                                                   \
  ParseResult parseOptional##NAME();
  TENON_FOR_EACH_PUNCTUATION(TENON_DECLARE_PARSERS)
#undef TENON_DECLARE_PARSERS

  ParseResult parseKeyword(StringRef keyword, const Twine &hint = {});
  ParseResult parseKeyword(StringRef *keyword);
  ParseResult parseOptionalKeyword(StringRef keyword);
  ParseResult parseOptionalKeyword(StringRef *keyword);
  ParseResult parseOptionalKeyword(StringRef *keyword,
                                   ArrayRef<StringRef> allowed);
  ParseResult parseString(std::string *text);
  ParseResult parseOptionalString(std::string *text);
  ParseResult parseKeywordOrString(std::string *text);
  ParseResult parseOptionalKeywordOrString(std::string *text);
  ParseResult parseSymbolName(StringAttr &name);
  ParseResult parseOptionalSymbolName(StringAttr &name);

  ParseResult parseFloat(double &value);
  /// The result is signed, and as wide as the number needs.
  OptionalParseResult parseOptionalInteger(APInt &value);
  template <typename T>
  OptionalParseResult parseOptionalInteger(T &value) {
    uint64_t bits = 0;
    OptionalParseResult result =
        parseOptionalBits(bits, sizeof(T) * 8, std::is_signed_v<T>);
    if (result.has_value())
      value = static_cast<T>(bits);
    return result;
  }
  template <typename T>
  ParseResult parseInteger(T &value) {
    return require(parseOptionalInteger(value), "integer value");
  }

  ParseResult parseCommaSeparatedList(Delimiter delimiter,
                                      function_ref<ParseResult()> parseElement,
                                      StringRef hint = {});
  ParseResult
  parseCommaSeparatedList(function_ref<ParseResult()> parseElement) {
    return parseCommaSeparatedList(Delimiter::None, parseElement);
  }

  ParseResult parseType(Type &type);
  OptionalParseResult parseOptionalType(Type &type);
  template <typename T>
  ParseResult parseType(T &type) {
    return parseAs<Type>(type, "type",
                         [&](Type &any) { return parseType(any); });
  }
  template <typename T>
  ParseResult parseColonType(T &type) {
    return failure(parseColon() || parseType(type));
  }
  ParseResult parseTypeList(SmallVectorImpl<Type> &types);
  ParseResult parseColonTypeList(SmallVectorImpl<Type> &types);
  ParseResult parseOptionalColonTypeList(SmallVectorImpl<Type> &types);
  /// Parses `-> type` or `-> (types)`.
  ParseResult parseArrowTypeList(SmallVectorImpl<Type> &types);
  ParseResult parseOptionalArrowTypeList(SmallVectorImpl<Type> &types);
  /// Parses sizes such as `4x?x`.
  ParseResult parseDimensionList(SmallVectorImpl<int64_t> &sizes,
                                 bool allowDynamic = true,
                                 bool withTrailingX = true);

  /// A number or string gets `type`, if there is one, in place of its own.
  ParseResult parseAttribute(Attribute &attr, Type type = {});
  template <typename T>
  ParseResult parseAttribute(T &attr, Type type = {}) {
    return parseAs<Attribute>(attr, "attribute", [&](Attribute &any) {
      return parseAttribute(any, type);
    });
  }
  OptionalParseResult parseOptionalAttribute(Attribute &attr, Type type = {});
  OptionalParseResult parseOptionalAttribute(ArrayAttr &attr, Type type = {});
  OptionalParseResult parseOptionalAttribute(StringAttr &attr, Type type = {});
  OptionalParseResult parseOptionalAttribute(SymbolRefAttr &attr,
                                             Type type = {});
  ParseResult parseOptionalAttrDict(NamedAttrList &attrs);
  ParseResult parseOptionalAttrDictWithKeyword(NamedAttrList &attrs);

  // These take the full form, which starts with `!` or `#`, or the short one.
  ParseResult
  parseCustomTypeWithFallback(Type &type,
                              function_ref<ParseResult(Type &)> parseShort);
  ParseResult parseCustomAttributeWithFallback(
      Attribute &attr, Type type,
      function_ref<ParseResult(Attribute &, Type)> parseShort);
  template <typename T>
  ParseResult parseCustomTypeWithFallback(T &type) {
    if constexpr (!llvm::is_detected<ShortParser, T>::value)
      return parseType(type);
    else
      return parseAs<Type>(type, "type", [&](Type &any) {
        return parseCustomTypeWithFallback(any, [&](Type &parsed) {
          return success(bool(parsed = T::parse(*this)));
        });
      });
  }
  template <typename T>
  ParseResult parseCustomAttributeWithFallback(T &attr, Type type = {}) {
    if constexpr (!llvm::is_detected<ShortParser, T, Type>::value)
      return parseAttribute(attr, type);
    else
      return parseAs<Attribute>(attr, "attribute", [&](Attribute &any) {
        return parseCustomAttributeWithFallback(
            any, type, [&](Attribute &parsed, Type given) {
              return success(bool(parsed = T::parse(*this, given)));
            });
      });
  }

  /// Gets a type or attribute, or null after an error at `loc`.
  template <typename T, typename... Args>
  auto getChecked(SMLoc loc, Args &&...args) {
    return T::getChecked([&] { return emitError(loc); },
                         std::forward<Args>(args)...);
  }

protected:
  ParseResult require(OptionalParseResult result, const Twine &what);

  detail::Parser &parser;

private:
  template <typename T, typename... Args>
  using ShortParser =
      decltype(T::parse(std::declval<AsmParser &>(), Args()...));

  template <typename Family, typename T, typename Fn>
  ParseResult parseAs(T &result, StringRef noun, Fn parseAny) {
    SMLoc loc = getCurrentLocation();
    Family any;
    if (parseAny(any))
      return failure();
    result = dyn_cast<T>(any);
    return result ? success()
                  : emitError(loc, "invalid kind of " + noun + " specified");
  }
  OptionalParseResult parseOptionalBits(uint64_t &bits, unsigned width,
                                        bool isSigned);

  friend class DenseArrayAttr;

  SMLoc nameLoc;
  StringRef opName;
};

class DialectAsmParser : public AsmParser {
public:
  using AsmParser::AsmParser;
};

class OpAsmParser : public AsmParser {
public:
  /// A use of a value, such as `%x#1`.
  struct UnresolvedOperand {
    SMLoc location;
    StringRef name;
    unsigned number = 0;
  };

  /// The definition of a block argument, such as `%x: i32 {attrs} loc(...)`.
  struct Argument {
    UnresolvedOperand ssaName;
    Type type;
    DictionaryAttr attrs;
    /// Where its `loc` is written, if it has one.
    SMLoc locationText;
  };

  OpAsmParser(detail::RegionParser &regions, SMLoc nameLoc, StringRef opName);

  ParseResult parseOperand(UnresolvedOperand &operand,
                           bool allowResultNumber = true);
  OptionalParseResult parseOptionalOperand(UnresolvedOperand &operand,
                                           bool allowResultNumber = true);
  ParseResult parseOperandList(SmallVectorImpl<UnresolvedOperand> &operands,
                               Delimiter delimiter = Delimiter::None);

  // These append the values that the operands name.
  ParseResult resolveOperand(const UnresolvedOperand &operand, Type type,
                             SmallVectorImpl<Value> &values);
  ParseResult resolveOperands(ArrayRef<UnresolvedOperand> operands, Type type,
                              SmallVectorImpl<Value> &values);
  ParseResult resolveOperands(ArrayRef<UnresolvedOperand> operands,
                              TypeRange types, SMLoc loc,
                              SmallVectorImpl<Value> &values);

  ParseResult parseArgument(Argument &arg, bool allowType = false,
                            bool allowAttrs = false);
  OptionalParseResult parseOptionalArgument(Argument &arg,
                                            bool allowType = false,
                                            bool allowAttrs = false);
  ParseResult parseArgumentList(SmallVectorImpl<Argument> &args,
                                Delimiter delimiter = Delimiter::None,
                                bool allowType = false,
                                bool allowAttrs = false);
  /// Parses `(%x = %y, ...)`.
  ParseResult parseAssignmentList(SmallVectorImpl<Argument> &lhs,
                                  SmallVectorImpl<UnresolvedOperand> &rhs);

  /// `args` become those of the entry block.
  ParseResult parseRegion(Region &region, ArrayRef<Argument> args = {});
  OptionalParseResult parseOptionalRegion(Region &region,
                                          ArrayRef<Argument> args = {});
  OptionalParseResult parseOptionalRegion(std::unique_ptr<Region> &region,
                                          ArrayRef<Argument> args = {});

  ParseResult parseSuccessor(Block *&block);
  OptionalParseResult parseOptionalSuccessor(Block *&block);

private:
  detail::RegionParser &regions;
};

/// Parses a parameter of a type or attribute. Specialize it for other classes.
template <typename T, typename = T>
struct FieldParser {
  static FailureOr<T> parse(AsmParser &parser) {
    T value{};
    if (failed(parseInto(parser, value)))
      return failure();
    return value;
  }

private:
  static ParseResult parseInto(AsmParser &parser, T &value) {
    if constexpr (std::is_base_of_v<Type, T>) {
      return parser.parseCustomTypeWithFallback(value);
    } else if constexpr (std::is_base_of_v<Attribute, T>) {
      return parser.parseCustomAttributeWithFallback(value);
    } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, APInt>) {
      return parser.parseInteger(value);
    } else if constexpr (std::is_floating_point_v<T>) {
      double wide = 0;
      ParseResult result = parser.parseFloat(wide);
      value = static_cast<T>(wide);
      return result;
    } else if constexpr (std::is_same_v<T, std::string>) {
      return parser.parseString(&value);
    } else {
      return parser.parseCommaSeparatedList([&]() -> ParseResult {
        auto element = FieldParser<typename T::value_type>::parse(parser);
        if (succeeded(element))
          value.push_back(std::move(*element));
        return LogicalResult(element);
      });
    }
  }
};

template <typename T>
struct FieldParser<std::optional<T>,
                   std::enable_if_t<std::is_integral_v<T>, std::optional<T>>> {
  static FailureOr<std::optional<T>> parse(AsmParser &parser) {
    T value{};
    OptionalParseResult result = parser.parseOptionalInteger(value);
    if (result.has_value() && failed(*result))
      return failure();
    return result.has_value() ? std::optional<T>(value) : std::nullopt;
  }
};

} // namespace tenon::thin

#endif // TENON_IR_ASMPARSER_H
