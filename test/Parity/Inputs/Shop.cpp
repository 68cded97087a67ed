#include "Shop.h"
#include "Directives.h"

#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace shop;

static ParseResult parseDollars(AsmParser &parser, int &cents) {
  if (parser.parseInteger(cents))
    return failure();
  cents *= 100;
  return parser.parseKeyword("dollars");
}

static void printDollars(AsmPrinter &printer, int cents) {
  printer << cents / 100 << " dollars";
}

#include "ShopDialect.cpp.inc"
#include "ShopEnums.cpp.inc"
#include "ShopInterfaces.cpp.inc"
#include "ShopTypeInterfaces.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "ShopAttrs.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "ShopTypes.cpp.inc"
#define GET_OP_CLASSES
#include "ShopOps.cpp.inc"

namespace {
#include "ShopPatterns.inc"
} // namespace

void ShopDialect::initialize() {
  addAttributes<CutAttr, GrainAttr, MarkAttr, OrderAttr, SizeAttr, StockAttr,
                ToolAttr>();
  addTypes<CrateType, DustType, PlankType, TrayType>();
  addOperations<
#define GET_OP_LIST
#include "ShopOps.cpp.inc"
      >();
}

Operation *ShopDialect::materializeConstant(OpBuilder &builder, Attribute value,
                                            Type, Location loc) {
  return ConstOp::create(builder, loc, cast<TypedAttr>(value));
}

LogicalResult ShopDialect::verifyOperationAttribute(Operation *op,
                                                    NamedAttribute) {
  IntegerAttr size = batchSizeAttrName.getAttr(op);
  if (getBatchSizeAttrHelper().isAttrPresent(op) && size.getInt() > maxBatch)
    return op->emitOpError("has too large a batch");
  return success();
}

LogicalResult CrateType::verify(function_ref<InFlightDiagnostic()> emitError,
                                ArrayRef<int> sides, FloatType, PlankType, int,
                                bool) {
  if (sides.size() > 3)
    return emitError() << "a crate has at most three sides";
  return success();
}

int CrateType::getBulk() const { return llvm::product_of(getSides()); }

OpFoldResult ConstOp::fold(FoldAdaptor adaptor) { return adaptor.getValue(); }

OpFoldResult GlueOp::fold(FoldAdaptor adaptor) {
  auto lhs = dyn_cast_if_present<IntegerAttr>(adaptor.getLhs());
  auto rhs = dyn_cast_if_present<IntegerAttr>(adaptor.getRhs());
  if (!lhs || !rhs)
    return {};
  return IntegerAttr::get(getType(), lhs.getValue() + rhs.getValue());
}

void GlueOp::getCanonicalizationPatterns(RewritePatternSet &results,
                                         MLIRContext *) {
  populateWithGenerated(results);
}

LogicalResult SplitOp::fold(FoldAdaptor adaptor,
                            SmallVectorImpl<OpFoldResult> &results) {
  auto whole = dyn_cast_if_present<IntegerAttr>(adaptor.getWhole());
  if (!whole)
    return failure();
  for (int64_t half : {whole.getInt() / 2, whole.getInt() - whole.getInt() / 2})
    results.push_back(IntegerAttr::get(whole.getType(), half));
  return success();
}

LogicalResult ScrapOp::canonicalize(ScrapOp op, PatternRewriter &rewriter) {
  if (!op.getPieces().empty())
    return failure();
  rewriter.eraseOp(op);
  return success();
}

LogicalResult WidenOp::inferReturnTypes(MLIRContext *context,
                                        std::optional<Location>,
                                        Adaptor adaptor,
                                        SmallVectorImpl<Type> &types) {
  unsigned width = adaptor.getNarrow().getType().getIntOrFloatBitWidth();
  types.push_back(IntegerType::get(context, width + adaptor.getExtra()));
  return success();
}

LogicalResult BenchOp::verifyRegions() {
  if (getWork().getNumArguments() > 1)
    return emitOpError("takes at most one argument");
  return success();
}

void SellOp::build(OpBuilder &builder, OperationState &state,
                   StringRef digits) {
  build(builder, state,
        builder.getIntegerAttr(builder.getI32Type(), APInt(32, digits, 10)));
}

ParseResult SellOp::parse(OpAsmParser &parser, OperationState &result) {
  Type i32 = parser.getBuilder().getI32Type();
  result.addTypes(i32);
  return failure(parser.parseKeyword("for") ||
                 parser.parseAttribute(
                     result.getOrAddProperties<Properties>().cents, i32));
}

void SellOp::print(OpAsmPrinter &printer) { printer << " for " << getCents(); }

LogicalResult PairOp::verify() {
  if (getNumOperands() == 2)
    return emitOpError("has a pin without a tail");
  return success();
}

LogicalResult SellOp::verify() {
  if (isFree())
    return emitOpError("must cost something");
  return success();
}

int SellOp::getPrice() { return static_cast<int>(getCents()); }

StringRef SellOp::getPayer() { return "buyer"; }

void SellOp::getAsmResultNames(OpAsmSetValueNameFn setNameFn) {
  setNameFn(getReceipt(), "sold");
}

LogicalResult SecretOp::readProperties(DialectBytecodeReader &reader,
                                       OperationState &state) {
  int64_t hidden = 0;
  if (failed(reader.readSignedVarInt(hidden)))
    return failure();
  state.getOrAddProperties<Properties>().code = ~hidden;
  return success();
}

void SecretOp::writeProperties(DialectBytecodeWriter &writer) {
  writer.writeSignedVarInt(~getCode());
}
