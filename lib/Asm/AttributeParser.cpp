// Parses builtin attributes and locations.

#include "Parser.h"
#include "tenon/IR/IndexAttributes.h"

namespace tenon::thin::detail {

using Delimiter = AsmParser::Delimiter;

bool Parser::startsAttribute() const {
  static constexpr StringRef words[] = {"true",  "false",   "unit",
                                        "array", "strided", "int"};
  return llvm::is_contained({Token::AtName, Token::HashName, Token::Integer,
                             Token::Float, Token::String, Token::Minus,
                             Token::LBrace, Token::LSquare},
                            tok.kind) ||
         (is(Token::Word) && llvm::is_contained(words, tok.text)) ||
         startsType();
}

Attribute Parser::parseAttribute(Type type) {
  Nesting nesting(*this);
  if (!nesting)
    return {};
  switch (tok.kind) {
  case Token::Integer:
  case Token::Float:
  case Token::Minus:
    return parseNumber(type);
  case Token::String: {
    std::string value = unescape(consume());
    if (!type && consumeIf(Token::Colon) && !(type = parseType()))
      return {};
    return StringAttr::get(value, type ? type : builder.getNoneType());
  }
  case Token::LSquare: {
    SmallVector<Attribute> elements;
    auto parseElement = [&]() -> ParseResult {
      return success(bool(elements.emplace_back(parseAttribute())));
    };
    return parseList(Delimiter::Square, parseElement)
               ? Attribute()
               : builder.getArrayAttr(elements);
  }
  case Token::LBrace: {
    NamedAttrList entries;
    return parseDictionary(entries) ? Attribute()
                                    : entries.getDictionary(context);
  }
  case Token::AtName:
    return parseSymbolRef();
  case Token::HashName:
    return parseDialectAttribute(type);
  default:
    return parseWordAttribute();
  }
}

Attribute Parser::parseWordAttribute() {
  if (isWord("true") || isWord("false"))
    return builder.getBoolAttr(consume() == "true");
  if (consumeIf("unit"))
    return builder.getUnitAttr();
  if (consumeIf("array"))
    return parseDenseArray();
  if (consumeIf("int")) {
    Attribute number;
    if (expect(Token::Less, "'<' after 'int'") ||
        !(number = parseNumber(builder.getIndexType())) ||
        expect(Token::Greater, "'>'"))
      return {};
    return UntypedIntAttr::get(context, cast<IntegerAttr>(number).getInt());
  }
  if (consumeIf("strided"))
    return parseStridedLayout();
  if (startsType()) {
    Type type = parseType();
    return type ? TypeAttr::get(type) : Attribute();
  }
  if (is(Token::Word) && *tok.text.end() == '<')
    error("the thin IR has no '" + tok.text + "' attribute");
  else
    expected("attribute value");
  return {};
}

ParseResult Parser::parseDictionary(NamedAttrList &entries) {
  SMLoc start = tok.getLoc();
  auto parseEntry = [&]() -> ParseResult {
    if (!is(Token::Word) && !is(Token::String))
      return expected("attribute name");
    if (tok.text == "\"\"")
      return error("expected valid attribute name");
    StringAttr name = is(Token::Word)
                          ? builder.getStringAttr(consume())
                          : builder.getStringAttr(unescape(consume()));
    // The dialect has to be there to verify its attribute.
    if (name.getValue().contains('.'))
      loadDialect(name.getValue().split('.').first);
    Attribute value =
        consumeIf(Token::Equal) ? parseAttribute() : builder.getUnitAttr();
    entries.append(name, value);
    return success(bool(value));
  };
  if (parseList(Delimiter::Braces, parseEntry, " in attribute dictionary"))
    return failure();
  if (std::optional<NamedAttribute> repeated = entries.findDuplicate())
    return error(start, "duplicate key '" + repeated->getName().getValue() +
                            "' in dictionary attribute");
  return success();
}

Attribute Parser::parseSymbolRef() {
  StringAttr root = builder.getStringAttr(unescape(consume()));
  SmallVector<FlatSymbolRefAttr> nested;
  while (is(Token::Colon) && *tok.text.end() == ':') {
    resume(lastEnd = tok.text.end() + 1);
    if (!is(Token::AtName)) {
      expected("nested symbol reference identifier");
      return {};
    }
    nested.push_back(SymbolRefAttr::get(context, unescape(consume())));
  }
  return SymbolRefAttr::get(root, nested);
}

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

ParseResult Parser::parseMagnitude(APInt &value) {
  if (!is(Token::Integer))
    return expected("integer value");
  // Converting takes quadratic time, and no type could hold the number.
  if (tok.text.size() > IntegerType::kMaxWidth / 3)
    return error("integer constant out of range");
  StringRef digits = consume();
  unsigned radix = digits.consume_front("0x") ? 16 : 10;
  if (uint64_t small = 0; !digits.getAsInteger(radix, small))
    value = APInt(64, small);
  else
    digits.getAsInteger(radix, value);
  return success();
}

/// Gives null if the type cannot hold the number.
static Attribute makeInteger(Type type, const APInt &magnitude,
                             bool isNegative) {
  unsigned width = type.isIndex() ? IndexType::kInternalStorageBitWidth
                                  : type.getIntOrFloatBitWidth();
  if (magnitude.getActiveBits() > width)
    return {};
  APInt value = magnitude.zextOrTrunc(width);
  if (isNegative)
    value.negate();
  bool isSigned = isNegative || type.isSignedInteger() || type.isIndex();
  if (isSigned && !value.isZero() && value.isNegative() != isNegative)
    return {};
  return IntegerAttr::get(type, value);
}

Attribute Parser::parseNumber(Type type) {
  SMLoc loc = tok.getLoc();
  auto fail = [&](const Twine &message) {
    error(loc, message);
    return Attribute();
  };
  bool isNegative = consumeIf(Token::Minus), isFloat = is(Token::Float),
       isHex = tok.text.starts_with("0x");
  double real = 0;
  APInt magnitude;
  if (isFloat && consume().getAsDouble(real, /*AllowInexact=*/true))
    return fail("floating point value too large for attribute");
  if ((!isFloat && parseMagnitude(magnitude)) ||
      (!type && consumeIf(Token::Colon) && !(type = parseType())))
    return {};
  if (!type)
    type = isFloat ? Type(builder.getF64Type()) : builder.getI64Type();

  if (isFloat)
    return type.isFloat()
               ? FloatAttr::get(type, isNegative ? -real : real)
               : fail("floating point value not valid for specified type");
  if (auto floatType = dyn_cast<FloatType>(type)) {
    if (!isHex)
      return fail("unexpected decimal integer literal for a floating point "
                  "value; add a trailing dot");
    if (isNegative || magnitude.getActiveBits() > floatType.getWidth())
      return fail("hexadecimal float constant out of range for type");
    return FloatAttr::get(type,
                          APFloat(floatType.getFloatSemantics(),
                                  magnitude.zextOrTrunc(floatType.getWidth())));
  }
  if (!type.isIntOrIndex())
    return fail("integer literal not valid for specified type");
  if (isNegative && type.isUnsignedInteger())
    return fail("negative integer literal not valid for unsigned integer type");
  Attribute attr = makeInteger(type, magnitude, isNegative);
  return attr ? attr : fail("integer constant out of range for attribute");
}

Attribute Parser::parseDenseElements(Type elementType, Token::Kind close) {
  unsigned bytes = DenseArrayAttr::getElementBytes(elementType);
  SmallVector<char, 64> data;
  auto parseElement = [&]() -> ParseResult {
    bool isBool =
        elementType.isInteger(1) && (isWord("true") || isWord("false"));
    Attribute element = isBool ? builder.getBoolAttr(consume() == "true")
                               : parseNumber(elementType);
    if (!element)
      return failure();
    auto real = dyn_cast<FloatAttr>(element);
    data.resize(data.size() + bytes);
    llvm::StoreIntToMemory(real ? real.getValue().bitcastToAPInt()
                                : cast<IntegerAttr>(element).getValue(),
                           reinterpret_cast<uint8_t *>(data.end() - bytes),
                           bytes);
    return success();
  };
  if ((!is(close) && parseList(Delimiter::None, parseElement)) ||
      expect(close, "',' or the end of the array"))
    return {};
  return DenseArrayAttr::get(elementType, data);
}

Attribute Parser::parseDenseArray() {
  if (expect(Token::Less, "'<' after 'array'"))
    return {};
  SMLoc loc = tok.getLoc();
  Type element = parseType();
  if (element && !DenseArrayAttr::getElementBytes(element)) {
    error(loc, "expected an integer or float type of whole bytes, got: ")
        << element;
    return {};
  }
  if (!element || (!is(Token::Greater) &&
                   expect(Token::Colon, "':' after dense array type")))
    return {};
  return parseDenseElements(element, Token::Greater);
}

Attribute Parser::parseStridedLayout() {
  auto parseValue = [&](int64_t &value) -> ParseResult {
    value = ShapedType::kDynamic;
    if (consumeIf(Token::Question))
      return success();
    SMLoc loc = tok.getLoc();
    Attribute number = parseNumber(builder.getIndexType());
    if (number &&
        ShapedType::isDynamic(value = cast<IntegerAttr>(number).getInt()))
      return error(loc, "this number is reserved to mean '?'");
    return success(bool(number));
  };
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (expect(Token::Less, "'<' after 'strided'") ||
      parseList(Delimiter::Square,
                [&] { return parseValue(strides.emplace_back()); }) ||
      (consumeIf(Token::Comma) &&
       ((!consumeIf("offset") &&
         ParseResult(expected("'offset' after comma"))) ||
        expect(Token::Colon, "':' after 'offset'") || parseValue(offset))) ||
      expect(Token::Greater, "'>'"))
    return {};
  return StridedLayoutAttr::get(context, offset, strides);
}

//===----------------------------------------------------------------------===//
// Locations
//===----------------------------------------------------------------------===//

std::optional<Location> Parser::parseLocation() {
  consume();
  if (expect(Token::LParen, "'(' in location"))
    return std::nullopt;
  std::optional<Location> loc = parseLocationBody();
  return loc && !expect(Token::RParen, "')' in location") ? loc : std::nullopt;
}

std::optional<Location> Parser::parseQuotedLocation() {
  StringAttr name = builder.getStringAttr(unescape(consume()));
  if (consumeIf(Token::LParen)) {
    std::optional<Location> child = parseLocationBody();
    if (!child || expect(Token::RParen, "')' after child location of NameLoc"))
      return std::nullopt;
    return NameLoc::get(name, *child);
  }
  if (!is(Token::Colon))
    return NameLoc::get(name);
  unsigned numbers[2] = {};
  for (unsigned &number : numbers) {
    if (!consumeIf(Token::Colon))
      break;
    if (!is(Token::Integer) || tok.text.getAsInteger(10, number)) {
      expected("integer line or column number in FileLineColLoc");
      return std::nullopt;
    }
    consume();
  }
  return FileLineColLoc::get(context, name, numbers[0], numbers[1]);
}

std::optional<Location> Parser::parseLocationBody() {
  Nesting nesting(*this);
  if (!nesting)
    return std::nullopt;
  if (is(Token::String))
    return parseQuotedLocation();
  if (consumeIf("unknown"))
    return builder.getUnknownLoc();
  if (is(Token::HashName)) {
    SMLoc loc = tok.getLoc();
    const Alias *alias = parseAliasUse();
    if (alias && !alias->loc)
      error(loc, "expected location, but found ") << alias->attr;
    return alias ? alias->loc : std::nullopt;
  }
  SmallVector<Location> parts;
  auto parsePart = [&]() -> ParseResult {
    std::optional<Location> part = parseLocationBody();
    if (part)
      parts.push_back(*part);
    return success(part.has_value());
  };
  if (consumeIf("fused"))
    return parseList(Delimiter::Square, parsePart, " in fused location")
               ? std::nullopt
               : std::optional(builder.getFusedLoc(parts));
  if (!consumeIf("callsite")) {
    expected("location instance");
    return std::nullopt;
  }
  if (expect(Token::LParen, "'(' in callsite location") || parsePart() ||
      (!consumeIf("at") &&
       ParseResult(expected("'at' in callsite location"))) ||
      parsePart() || expect(Token::RParen, "')' in callsite location"))
    return std::nullopt;
  return CallSiteLoc::get(parts[0], parts[1]);
}

} // namespace tenon::thin::detail
