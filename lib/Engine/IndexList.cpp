#include "tenon/IndexList.h"

#include "tenon/Dialect.h"

namespace tenon::TENON_HOST {

using ir::IntegerAttr;

/// A number that is too wide gives the marker, which the verifier then reports.
static int64_t storedAs(IntegerAttr attr) {
  llvm::APInt number = attr.getValue();
  if (attr.getType().isUnsignedInteger())
    number = number.zext(number.getBitWidth() + 1);
  return number.trySExtValue().value_or(IndexList::kDynamic);
}

IndexList::IndexList(ArrayRef<OpFoldResult> mixed) {
  for (OpFoldResult element : mixed) {
    if (auto attr = llvm::dyn_cast<Attribute>(element)) {
      statics.push_back(storedAs(llvm::cast<IntegerAttr>(attr)));
      continue;
    }
    values.push_back(llvm::cast<Value>(element));
    statics.push_back(kDynamic);
  }
}

SmallVector<OpFoldResult> mixIndexList(ValueRange values,
                                       ArrayRef<int64_t> statics, Type type) {
  SmallVector<OpFoldResult> mixed;
  auto next = values.begin();
  for (int64_t element : statics)
    mixed.push_back(element == IndexList::kDynamic
                        ? OpFoldResult(*next++)
                        : OpFoldResult(IntegerAttr::get(type, element)));
  return mixed;
}

/// The bits that the target has for an element of `type` in `op`.
static unsigned widthIn(Operation *op, Type type) {
  if (!type.isIndex())
    return type.getIntOrFloatBitWidth();
  for (; op; op = op->getParentOp())
    if (auto width = llvm::dyn_cast_if_present<IntegerAttr>(
            op->getDiscardableAttr("builtin.index_width")))
      return width.getValue().getLimitedValue(64);
  return 64;
}

LogicalResult verifyIndexList(Operation *op, StringRef name, ValueRange values,
                              ArrayRef<int64_t> statics, Type type) {
  size_t numDynamic = llvm::count(statics, IndexList::kDynamic);
  if (numDynamic != values.size())
    return op->emitOpError("expected ")
           << numDynamic << " dynamic values in '" << name << "', but got "
           << values.size() << "; each " << IndexList::kDynamic
           << " in 'static_" << name << "' stands for one";
  unsigned width = widthIn(op, type);
  for (int64_t element : statics)
    if (element != IndexList::kDynamic && !llvm::isIntN(width, element))
      return op->emitOpError("has ")
             << element << " in '" << name << "', which does not fit the "
             << width << " bits of " << type;
  return success();
}

static ParseResult parseConstant(OpAsmParser &parser, int64_t &element) {
  SMLoc loc = parser.getCurrentLocation();
  llvm::APInt number;
  OptionalParseResult result = parser.parseOptionalInteger(number);
  if (!result.has_value())
    return parser.emitError(loc, "expected SSA value or integer");
  if (failed(*result))
    return failure();
  if (!number.isSignedIntN(64))
    return parser.emitError(loc, "integer value too large");
  element = number.getSExtValue();
  if (element == IndexList::kDynamic)
    return parser.emitError(loc)
           << element << " is reserved to mark a dynamic element; pass it as "
           << "an SSA value";
  return success();
}

ParseResult
parseIndexList(OpAsmParser &parser,
               SmallVectorImpl<OpAsmParser::UnresolvedOperand> &values,
               ir::DenseI64ArrayAttr &statics) {
  SmallVector<int64_t> elements;
  auto parseElement = [&]() -> ParseResult {
    elements.push_back(IndexList::kDynamic);
    OpAsmParser::UnresolvedOperand value;
    OptionalParseResult result = parser.parseOptionalOperand(value);
    if (!result.has_value())
      return parseConstant(parser, elements.back());
    values.push_back(value);
    return *result;
  };
  if (parser.parseCommaSeparatedList(OpAsmParser::Delimiter::Square,
                                     parseElement))
    return failure();
  statics = parser.getBuilder().getDenseI64ArrayAttr(elements);
  return success();
}

void printIndexList(OpAsmPrinter &printer, ValueRange values,
                    ArrayRef<int64_t> statics) {
  auto next = values.begin();
  printer << '[';
  llvm::interleaveComma(statics, printer.getStream(), [&](int64_t element) {
    if (element == IndexList::kDynamic)
      printer << *next++;
    else
      printer << element;
  });
  printer << ']';
}

/// `kDynamic` unless `value` is a constant that `op` can store.
static int64_t staticValueOf(Value value, Operation *op) {
  IntegerAttr constant;
  if (ir::matchPattern(value, ir::m_Constant(&constant)) &&
      constant.getValue().isSignedIntN(widthIn(op, value.getType())))
    return constant.getValue().getSExtValue();
  return IndexList::kDynamic;
}

IndexList IndexListFolder::fold(OperandRange values,
                                ArrayRef<int64_t> statics) {
  IndexList list;
  list.statics.assign(statics);
  unsigned index = 0;
  for (int64_t &element : list.statics) {
    if (element != IndexList::kDynamic)
      continue;
    // A constant that equals the marker thereby stays an operand.
    element = staticValueOf(values[index], op);
    if (element == IndexList::kDynamic)
      list.values.push_back(values[index]);
    else
      folded.set(values.getBeginOperandIndex() + index);
    ++index;
  }
  return list;
}

} // namespace tenon::TENON_HOST
