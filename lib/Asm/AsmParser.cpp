// The public face of the parser, for types and attributes.

#include "Parser.h"

namespace tenon::thin {

using detail::Token;

Context *AsmParser::getContext() const { return parser.context; }
Builder &AsmParser::getBuilder() const { return parser.builder; }
SMLoc AsmParser::getCurrentLocation() const { return parser.tok.getLoc(); }
Location AsmParser::getEncodedSourceLoc(SMLoc loc) const {
  return parser.locationOf(loc);
}

InFlightDiagnostic AsmParser::emitError(SMLoc loc, const Twine &message) {
  return opName.empty()
             ? parser.error(loc, message)
             : parser.error(loc, "custom op '" + opName + "' " + message);
}

ParseResult AsmParser::require(OptionalParseResult result, const Twine &what) {
  if (result.has_value())
    return *result;
  return parser.is(Token::Invalid)
             ? parser.expected(what)
             : emitError(getCurrentLocation(), "expected " + what);
}

static OptionalParseResult ifFound(ParseResult result) {
  return result ? OptionalParseResult() : success();
}

#define TENON_DEFINE_PARSERS(NAME, TEXT)                                       \
  ParseResult AsmParser::parse##NAME() {                                       \
    return parser.expect(Token::NAME, "'" TEXT "'");                           \
  }                                                                            \
  ParseResult AsmParser::parseOptional##NAME() {                               \
    return success(parser.consumeIf(Token::NAME));                             \
  }
TENON_FOR_EACH_PUNCTUATION(TENON_DEFINE_PARSERS)
#undef TENON_DEFINE_PARSERS

ParseResult AsmParser::parseKeyword(StringRef keyword, const Twine &hint) {
  return require(ifFound(parseOptionalKeyword(keyword)),
                 "'" + keyword + "'" + hint);
}

ParseResult AsmParser::parseKeyword(StringRef *keyword) {
  return require(ifFound(parseOptionalKeyword(keyword)), "valid keyword");
}

ParseResult AsmParser::parseOptionalKeyword(StringRef keyword) {
  return success(parser.consumeIf(keyword));
}

ParseResult AsmParser::parseOptionalKeyword(StringRef *keyword) {
  if (!parser.is(Token::Word))
    return failure();
  *keyword = parser.consume();
  return success();
}

ParseResult AsmParser::parseOptionalKeyword(StringRef *keyword,
                                            ArrayRef<StringRef> allowed) {
  return llvm::is_contained(allowed, parser.tok.text)
             ? parseOptionalKeyword(keyword)
             : failure();
}

ParseResult AsmParser::parseString(std::string *text) {
  return require(ifFound(parseOptionalString(text)), "string");
}

ParseResult AsmParser::parseOptionalString(std::string *text) {
  return parser.is(Token::String) ? parseOptionalKeywordOrString(text)
                                  : failure();
}

ParseResult AsmParser::parseKeywordOrString(std::string *text) {
  return require(ifFound(parseOptionalKeywordOrString(text)),
                 "valid keyword or string");
}

ParseResult AsmParser::parseOptionalKeywordOrString(std::string *text) {
  if (!parser.is(Token::Word) && !parser.is(Token::String))
    return failure();
  std::string value = detail::unescape(parser.consume());
  if (text)
    *text = std::move(value);
  return success();
}

ParseResult AsmParser::parseSymbolName(StringAttr &name) {
  return require(ifFound(parseOptionalSymbolName(name)),
                 "valid '@'-identifier for symbol name");
}

ParseResult AsmParser::parseOptionalSymbolName(StringAttr &name) {
  if (!parser.is(Token::AtName))
    return failure();
  name = getBuilder().getStringAttr(detail::unescape(parser.consume()));
  return success();
}

ParseResult AsmParser::parseFloat(double &value) {
  if (!parser.is(Token::Float) && !parser.is(Token::Integer) &&
      !parser.is(Token::Minus))
    return require(std::nullopt, "floating point literal");
  Attribute number = parser.parseAttribute(getBuilder().getF64Type());
  if (number)
    value = cast<FloatAttr>(number).getValueAsDouble();
  return success(bool(number));
}

OptionalParseResult AsmParser::parseOptionalInteger(APInt &value) {
  if (parser.isWord("true") || parser.isWord("false")) {
    value = APInt(2, parser.consume() == "true");
    return success();
  }
  if (!parser.is(Token::Integer) && !parser.is(Token::Minus))
    return std::nullopt;
  bool isNegative = parser.consumeIf(Token::Minus);
  if (parser.parseMagnitude(value))
    return failure();
  value = value.zextOrTrunc(value.getActiveBits() + 1);
  if (isNegative)
    value.negate();
  return success();
}

OptionalParseResult AsmParser::parseOptionalBits(uint64_t &bits, unsigned width,
                                                 bool isSigned) {
  SMLoc loc = getCurrentLocation();
  APInt value;
  OptionalParseResult result = parseOptionalInteger(value);
  if (!result.has_value() || failed(*result))
    return result;
  if ((isSigned || value.isNegative() ? value.getSignificantBits()
                                      : value.getActiveBits()) > width)
    return emitError(loc, "integer value too large");
  bits = value.sextOrTrunc(64).getZExtValue();
  return success();
}

ParseResult
AsmParser::parseCommaSeparatedList(Delimiter delimiter,
                                   function_ref<ParseResult()> parseElement,
                                   StringRef hint) {
  return parser.parseList(delimiter, parseElement, hint);
}

ParseResult AsmParser::parseType(Type &type) {
  return success(bool(type = parser.parseType()));
}

OptionalParseResult AsmParser::parseOptionalType(Type &type) {
  return parser.startsType() ? parseType(type) : OptionalParseResult();
}

ParseResult AsmParser::parseTypeList(SmallVectorImpl<Type> &types) {
  return parser.parseTypeList(Delimiter::None, types);
}
ParseResult AsmParser::parseColonTypeList(SmallVectorImpl<Type> &types) {
  return failure(parseColon() || parseTypeList(types));
}

ParseResult
AsmParser::parseOptionalColonTypeList(SmallVectorImpl<Type> &types) {
  return parser.is(Token::Colon) ? parseColonTypeList(types) : success();
}

ParseResult AsmParser::parseArrowTypeList(SmallVectorImpl<Type> &types) {
  return failure(parseArrow() || parser.parseResultTypes(types));
}

ParseResult
AsmParser::parseOptionalArrowTypeList(SmallVectorImpl<Type> &types) {
  return parser.is(Token::Arrow) ? parseArrowTypeList(types) : success();
}

ParseResult AsmParser::parseDimensionList(SmallVectorImpl<int64_t> &sizes,
                                          bool allowDynamic,
                                          bool withTrailingX) {
  return parser.parseDimensions(sizes, allowDynamic, withTrailingX);
}

ParseResult AsmParser::parseAttribute(Attribute &attr, Type type) {
  return success(bool(attr = parser.parseAttribute(type)));
}

OptionalParseResult AsmParser::parseOptionalAttribute(Attribute &attr,
                                                      Type type) {
  return parser.startsAttribute() ? parseAttribute(attr, type)
                                  : OptionalParseResult();
}

OptionalParseResult AsmParser::parseOptionalAttribute(ArrayAttr &attr,
                                                      Type type) {
  return parser.is(Token::LSquare) ? parseAttribute(attr, type)
                                   : OptionalParseResult();
}

OptionalParseResult AsmParser::parseOptionalAttribute(StringAttr &attr,
                                                      Type type) {
  return parser.is(Token::String) ? parseAttribute(attr, type)
                                  : OptionalParseResult();
}

OptionalParseResult AsmParser::parseOptionalAttribute(SymbolRefAttr &attr,
                                                      Type type) {
  return parser.is(Token::AtName) ? parseAttribute(attr, type)
                                  : OptionalParseResult();
}

ParseResult AsmParser::parseOptionalAttrDict(NamedAttrList &attrs) {
  return parser.is(Token::LBrace) ? parser.parseDictionary(attrs) : success();
}

ParseResult AsmParser::parseOptionalAttrDictWithKeyword(NamedAttrList &attrs) {
  return parser.consumeIf("attributes") ? parser.parseDictionary(attrs)
                                        : success();
}

ParseResult AsmParser::parseCustomTypeWithFallback(
    Type &type, function_ref<ParseResult(Type &)> parseShort) {
  if (parser.is(Token::BangName))
    return parseType(type);
  detail::Parser::Nesting nesting(parser);
  return nesting ? parseShort(type) : failure();
}

ParseResult AsmParser::parseCustomAttributeWithFallback(
    Attribute &attr, Type type,
    function_ref<ParseResult(Attribute &, Type)> parseShort) {
  if (parser.is(Token::HashName))
    return parseAttribute(attr, type);
  detail::Parser::Nesting nesting(parser);
  return nesting ? parseShort(attr, type) : failure();
}

Attribute DenseArrayAttr::parseShort(AsmParser &parser,
                                     Type (*getElementType)(Context *)) {
  if (parser.parseLSquare())
    return {};
  return parser.parser.parseDenseElements(getElementType(parser.getContext()),
                                          Token::RSquare);
}

} // namespace tenon::thin
