// The functions behind the `custom<>` directives of `shop`.

#ifndef TENON_TEST_PARITY_DIRECTIVES_H
#define TENON_TEST_PARITY_DIRECTIVES_H

#include "mlir/IR/OpImplementation.h"

namespace shop {

using namespace mlir;
using Operand = OpAsmParser::UnresolvedOperand;

inline ParseResult parseValues(OpAsmParser &parser, Operand &base,
                               std::optional<Operand> &shim,
                               SmallVectorImpl<Operand> &pegs) {
  return failure(parser.parseOperand(base) ||
                 (succeeded(parser.parseOptionalPlus()) &&
                  parser.parseOperand(shim.emplace())) ||
                 parser.parseOperandList(pegs, AsmParser::Delimiter::Square));
}

inline void printValues(OpAsmPrinter &printer, Operation *, Value base,
                        Value shim, OperandRange pegs) {
  printer << base;
  if (shim)
    printer << " + " << shim;
  printer << " [" << pegs << "]";
}

inline ParseResult parseTypes(OpAsmParser &parser, std::optional<Operand> shim,
                              Type &baseType, Type &shimType,
                              SmallVectorImpl<Type> &pegTypes) {
  if (parser.parseType(baseType) ||
      (shim && (parser.parsePlus() || parser.parseType(shimType))))
    return failure();
  return parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, [&] {
    return parser.parseType(pegTypes.emplace_back());
  });
}

inline void printTypes(OpAsmPrinter &printer, Operation *, Value shim,
                       Type baseType, Type shimType, TypeRange pegTypes) {
  printer << baseType;
  if (shim)
    printer << " + " << shimType;
  printer << " [" << pegTypes << "]";
}

inline ParseResult parseRows(OpAsmParser &parser,
                             SmallVectorImpl<SmallVector<Operand>> &rows) {
  while (succeeded(parser.parseOptionalKeyword("row")))
    if (parser.parseOperandList(rows.emplace_back(),
                                AsmParser::Delimiter::Paren))
      return failure();
  return success();
}

inline void printRows(OpAsmPrinter &printer, Operation *,
                      OperandRangeRange rows) {
  for (OperandRange row : rows)
    printer << "row(" << row << ")";
}

inline ParseResult parseCount(OpAsmParser &parser, IntegerAttr &count,
                              int64_t &serial, int offset) {
  int value = 0;
  if (parser.parseInteger(value) || parser.parseKeyword("no") ||
      parser.parseInteger(serial))
    return failure();
  count = parser.getBuilder().getI32IntegerAttr(value + offset);
  return success();
}

inline void printCount(OpAsmPrinter &printer, Operation *, IntegerAttr count,
                       int64_t serial, int offset) {
  printer << count.getInt() - offset << " no " << serial;
}

inline ParseResult parseSame(OpAsmParser &parser, Type base, IntegerAttr count,
                             Type &made) {
  if (failed(parser.parseOptionalKeyword("repeated")))
    return parser.parseType(made);
  made = VectorType::get(count.getInt(), base);
  return success();
}

inline void printSame(OpAsmPrinter &printer, Operation *, Type base,
                      IntegerAttr count, Type made) {
  if (made == VectorType::get(count.getInt(), base))
    printer << "repeated";
  else
    printer << made;
}

inline OptionalParseResult parseNote(OpAsmParser &parser, StringAttr &note) {
  if (failed(parser.parseOptionalStar()))
    return std::nullopt;
  return parser.parseAttribute(note);
}

inline void printNote(OpAsmPrinter &printer, Operation *, StringAttr note) {
  printer << "*" << note;
}

inline std::optional<ParseResult> parseMaker(OpAsmParser &parser,
                                             StringAttr &maker) {
  if (failed(parser.parseOptionalKeyword("by")))
    return std::nullopt;
  return parser.parseAttribute(maker);
}

inline void printMaker(OpAsmPrinter &printer, Operation *, StringAttr maker) {
  printer << "by " << maker;
}

inline ParseResult parseDict(OpAsmParser &parser, NamedAttrList &attrs) {
  return parser.parseOptionalAttrDictWithKeyword(attrs);
}

inline void printDict(OpAsmPrinter &printer, Operation *,
                      DictionaryAttr attrs) {
  printer.printOptionalAttrDictWithKeyword(
      attrs.getValue(), {"count", "note", "operandSegmentSizes", "row_sizes"});
}

inline ParseResult parseBodies(OpAsmParser &parser, Region &first,
                               SmallVectorImpl<std::unique_ptr<Region>> &rest) {
  if (parser.parseRegion(first))
    return failure();
  while (succeeded(parser.parseOptionalKeyword("then")))
    if (parser.parseRegion(*rest.emplace_back(std::make_unique<Region>())))
      return failure();
  return success();
}

inline void printBodies(OpAsmPrinter &printer, Operation *, Region &first,
                        MutableArrayRef<Region> rest) {
  printer.printRegion(first);
  for (Region &region : rest) {
    printer << " then ";
    printer.printRegion(region);
  }
}

inline ParseResult parseExits(OpAsmParser &parser, Block *&next,
                              SmallVectorImpl<Block *> &spare) {
  if (parser.parseSuccessor(next))
    return failure();
  while (succeeded(parser.parseOptionalKeyword("else")))
    if (parser.parseSuccessor(spare.emplace_back()))
      return failure();
  return success();
}

inline void printExits(OpAsmPrinter &printer, Operation *, Block *next,
                       SuccessorRange spare) {
  printer << next;
  for (Block *block : spare)
    printer << " else " << block;
}

} // namespace shop

#endif // TENON_TEST_PARITY_DIRECTIVES_H
