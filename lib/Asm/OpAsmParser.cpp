// The public face of the parser, for ops.

#include "RegionParser.h"
#include "tenon/Engine/Schema.h"

namespace tenon::thin {

using detail::Token;

OpAsmParser::OpAsmParser(detail::RegionParser &regions, SMLoc nameLoc,
                         StringRef opName)
    : AsmParser(regions.parser, nameLoc, opName), regions(regions) {}

ParseResult OpAsmParser::parseOperand(UnresolvedOperand &operand,
                                      bool allowResultNumber) {
  return regions.parseOperand(operand, allowResultNumber);
}

OptionalParseResult
OpAsmParser::parseOptionalOperand(UnresolvedOperand &operand,
                                  bool allowResultNumber) {
  return parser.is(Token::PercentName)
             ? parseOperand(operand, allowResultNumber)
             : OptionalParseResult();
}

ParseResult
OpAsmParser::parseOperandList(SmallVectorImpl<UnresolvedOperand> &operands,
                              Delimiter delimiter) {
  if (delimiter == Delimiter::None && !parser.is(Token::PercentName))
    return success();
  return parser.parseList(
      delimiter, [&] { return parseOperand(operands.emplace_back()); },
      " in operand list");
}

ParseResult OpAsmParser::resolveOperand(const UnresolvedOperand &operand,
                                        Type type,
                                        SmallVectorImpl<Value> &values) {
  return success(bool(values.emplace_back(regions.resolve(operand, type))));
}

ParseResult OpAsmParser::resolveOperands(ArrayRef<UnresolvedOperand> operands,
                                         Type type,
                                         SmallVectorImpl<Value> &values) {
  return failure(llvm::any_of(operands, [&](const UnresolvedOperand &operand) {
    return failed(resolveOperand(operand, type, values));
  }));
}

ParseResult OpAsmParser::resolveOperands(ArrayRef<UnresolvedOperand> operands,
                                         TypeRange types, SMLoc loc,
                                         SmallVectorImpl<Value> &values) {
  if (operands.size() != types.size())
    return emitError(loc, "number of operands and types do not match: got ")
           << operands.size() << " operands and " << types.size() << " types";
  for (size_t i = 0; i != operands.size(); ++i)
    if (resolveOperand(operands[i], types[i], values))
      return failure();
  return success();
}

ParseResult OpAsmParser::parseArgument(Argument &arg, bool allowType,
                                       bool allowAttrs) {
  NamedAttrList attrs;
  if (parseOperand(arg.ssaName, /*allowResultNumber=*/false) ||
      (allowType && parseColonType(arg.type)) ||
      (allowAttrs && parseOptionalAttrDict(attrs)))
    return failure();
  arg.attrs = attrs.getDictionary(getContext());
  return regions.skipLocation(arg.locationText);
}

OptionalParseResult OpAsmParser::parseOptionalArgument(Argument &arg,
                                                       bool allowType,
                                                       bool allowAttrs) {
  return parser.is(Token::PercentName)
             ? parseArgument(arg, allowType, allowAttrs)
             : OptionalParseResult();
}

ParseResult OpAsmParser::parseArgumentList(SmallVectorImpl<Argument> &args,
                                           Delimiter delimiter, bool allowType,
                                           bool allowAttrs) {
  if (delimiter == Delimiter::None && !parser.is(Token::PercentName))
    return success();
  return parser.parseList(
      delimiter,
      [&] { return parseArgument(args.emplace_back(), allowType, allowAttrs); },
      " in argument list");
}

ParseResult
OpAsmParser::parseAssignmentList(SmallVectorImpl<Argument> &lhs,
                                 SmallVectorImpl<UnresolvedOperand> &rhs) {
  return parser.parseList(Delimiter::Paren, [&]() -> ParseResult {
    return failure(parseArgument(lhs.emplace_back()) || parseEqual() ||
                   parseOperand(rhs.emplace_back()));
  });
}

ParseResult OpAsmParser::parseRegion(Region &region, ArrayRef<Argument> args) {
  return regions.parseRegion(region, args);
}

OptionalParseResult OpAsmParser::parseOptionalRegion(Region &region,
                                                     ArrayRef<Argument> args) {
  return parser.is(Token::LBrace) ? parseRegion(region, args)
                                  : OptionalParseResult();
}

OptionalParseResult
OpAsmParser::parseOptionalRegion(std::unique_ptr<Region> &region,
                                 ArrayRef<Argument> args) {
  return parser.is(Token::LBrace)
             ? parseRegion(*(region = std::make_unique<Region>()), args)
             : OptionalParseResult();
}

ParseResult OpAsmParser::parseSuccessor(Block *&block) {
  return regions.parseSuccessor(block);
}

OptionalParseResult OpAsmParser::parseOptionalSuccessor(Block *&block) {
  return parser.is(Token::CaretName) ? parseSuccessor(block)
                                     : OptionalParseResult();
}

ParseResult OpState::parseProperties(OpAsmParser &parser,
                                     OperationState &state) {
  const thinhost::OpSchema &schema = *state.name.getImpl()->schema;
  Attribute attr = parser.getBuilder().getDictionaryAttr({});
  if (succeeded(parser.parseOptionalLess()) &&
      (parser.parseAttribute(attr) || parser.parseGreater()))
    return failure();
  void *properties = schema.layout.propertiesClass
                         ? schema.layout.propertiesClass->addTo(state)
                         : nullptr;
  return thinhost::propertiesFromParsedAttr(schema, properties, attr, [&] {
    return thin::emitError(state.location, "invalid properties ")
           << attr << " for op " << schema.name << ": ";
  });
}

} // namespace tenon::thin
