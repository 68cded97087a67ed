// Parses builtin types.

#include "Parser.h"

#include "llvm/ADT/StringExtras.h"

namespace tenon::thin::detail {

using Delimiter = AsmParser::Delimiter;

/// The digits of a word such as `si32`; empty for any other word.
static StringRef integerWidthOf(StringRef word) {
  bool isInteger = word.consume_front("i") || word.consume_front("si") ||
                   word.consume_front("ui");
  return isInteger && llvm::all_of(word, llvm::isDigit) ? word : "";
}

bool Parser::startsType() const {
  static constexpr StringRef words[] = {"index",  "none",   "bf16",
                                        "f16",    "f32",    "f64",
                                        "tensor", "memref", "vector"};
  return is(Token::LParen) || is(Token::BangName) ||
         (is(Token::Word) && (!integerWidthOf(tok.text).empty() ||
                              llvm::is_contained(words, tok.text)));
}

Type Parser::parseType() {
  Nesting nesting(*this);
  if (!nesting)
    return {};
  if (is(Token::BangName))
    return parseDialectType();
  if (!is(Token::LParen))
    return parseWordType();
  SmallVector<Type, 4> inputs, results;
  return parseSignature(inputs, results)
             ? Type()
             : builder.getFunctionType(inputs, results);
}

Type Parser::parseWordType() {
  if (StringRef digits = is(Token::Word) ? integerWidthOf(tok.text) : "";
      !digits.empty()) {
    unsigned width = 0;
    if (digits.getAsInteger(10, width) || width > IntegerType::kMaxWidth) {
      error("integer bitwidth is limited to ")
          << IntegerType::kMaxWidth << " bits";
      return {};
    }
    char first = consume().front();
    return first == 'i' ? builder.getIntegerType(width)
                        : builder.getIntegerType(width, first == 's');
  }
  if (consumeIf("index"))
    return builder.getIndexType();
  if (consumeIf("f32"))
    return builder.getF32Type();
  if (consumeIf("f64"))
    return builder.getF64Type();
  if (consumeIf("f16"))
    return builder.getF16Type();
  if (consumeIf("bf16"))
    return builder.getBF16Type();
  if (consumeIf("none"))
    return builder.getNoneType();
  if (isWord("tensor") || isWord("memref"))
    return parseTensorOrMemRef(consume() == "memref");
  if (consumeIf("vector"))
    return parseVector();
  expected("non-function type");
  return {};
}

ParseResult Parser::parseTypeList(Delimiter delimiter,
                                  SmallVectorImpl<Type> &types) {
  return parseList(delimiter, [&]() -> ParseResult {
    return success(bool(types.emplace_back(parseType())));
  });
}

ParseResult Parser::parseResultTypes(SmallVectorImpl<Type> &types) {
  return is(Token::LParen)
             ? parseTypeList(Delimiter::Paren, types)
             : ParseResult(success(bool(types.emplace_back(parseType()))));
}

ParseResult Parser::parseSignature(SmallVectorImpl<Type> &inputs,
                                   SmallVectorImpl<Type> &results) {
  return failure(parseTypeList(Delimiter::Paren, inputs) ||
                 expect(Token::Arrow, "'->' in function type") ||
                 parseResultTypes(results));
}

ParseResult Parser::parseSize(int64_t &size) {
  // In `0xf32`, the size is just the zero.
  StringRef digits = tok.text.take_while(llvm::isDigit);
  if (!is(Token::Integer) || digits.getAsInteger(10, size))
    return error("invalid dimension");
  resume(lastEnd = digits.end());
  return success();
}

ParseResult Parser::parseX() {
  if (!is(Token::Word) || tok.text.front() != 'x')
    return expected("'x' in dimension list");
  resume(lastEnd = tok.text.begin() + 1);
  return success();
}

ParseResult Parser::parseDimensions(SmallVectorImpl<int64_t> &sizes,
                                    bool allowDynamic, bool withTrailingX) {
  while (is(Token::Integer) || is(Token::Question)) {
    if (sizes.size() == maxRank)
      return error("a shape has more dimensions than the limit of ") << maxRank;
    if (!allowDynamic && is(Token::Question))
      return error("expected static shape");
    int64_t &size = sizes.emplace_back(ShapedType::kDynamic);
    if (!consumeIf(Token::Question) && parseSize(size))
      return failure();
    if (!withTrailingX && !(is(Token::Word) && tok.text.front() == 'x'))
      return success();
    if (parseX())
      return failure();
  }
  return success();
}

Type Parser::parseElementType(StringRef container) {
  SMLoc loc = tok.getLoc();
  Type type = parseType();
  if (!type || type.isIntOrIndex() || type.isFloat())
    return type;
  bool isBuiltin =
      !isa<OpaqueType>(type) && type.getDialect().getNamespace() == "builtin";
  if (container != "vector" &&
      (!isBuiltin || isa<VectorType>(type) ||
       (container == "memref" && isa<BaseMemRefType>(type))))
    return type;
  error(loc, "invalid " + container + " element type: ") << type;
  return {};
}

Type Parser::parseTensorOrMemRef(bool isMemRef) {
  StringRef name = isMemRef ? "memref" : "tensor";
  if (expect(Token::Less, "'<' in " + name + " type"))
    return {};
  SmallVector<int64_t, 4> shape;
  bool hasRank = !consumeIf(Token::Star);
  if (hasRank ? parseDimensions(shape, /*allowDynamic=*/true,
                                /*withTrailingX=*/true)
              : parseX())
    return {};
  Type element = parseElementType(name);
  if (!element)
    return {};
  // The layout or encoding comes before the memory space.
  Attribute layout, space;
  while (!space && (isMemRef || (hasRank && !layout)) &&
         consumeIf(Token::Comma)) {
    SMLoc loc = tok.getLoc();
    Attribute attr = parseAttribute();
    if (!attr)
      return {};
    auto strided = isMemRef ? dyn_cast<StridedLayoutAttr>(attr) : nullptr;
    if (strided &&
        (layout || !hasRank || strided.getStrides().size() != shape.size())) {
      error(
          loc,
          "expected one layout, with the number of strides to match the rank");
      return {};
    }
    (isMemRef && !strided ? space : layout) = attr;
  }
  if (expect(Token::Greater, "'>' in " + name + " type"))
    return {};
  if (isMemRef)
    return hasRank ? Type(MemRefType::get(shape, element, layout, space))
                   : UnrankedMemRefType::get(element, space);
  return hasRank ? Type(RankedTensorType::get(shape, element, layout))
                 : UnrankedTensorType::get(element);
}

Type Parser::parseVector() {
  if (expect(Token::Less, "'<' in vector type"))
    return {};
  SmallVector<int64_t, 4> shape;
  SmallVector<bool, 4> scalable;
  while (shape.size() != maxRank &&
         (is(Token::Integer) || is(Token::LSquare))) {
    scalable.push_back(consumeIf(Token::LSquare));
    SMLoc loc = tok.getLoc();
    if (parseSize(shape.emplace_back()) ||
        (scalable.back() && expect(Token::RSquare, "']'")) || parseX())
      return {};
    if (shape.back() == 0) {
      error(loc, "vector types must have positive constant sizes but got 0");
      return {};
    }
  }
  Type element = parseElementType("vector");
  if (!element || expect(Token::Greater, "'>' in vector type"))
    return {};
  return VectorType::get(shape, element, scalable);
}

} // namespace tenon::thin::detail
