#include "Arith.h"

#include "llvm/ADT/SmallString.h"

using namespace tenon::ir;
using namespace tenon::arith;

/// The condition's type is written only if it is not `i1`.
static ParseResult parseSelectTypes(OpAsmParser &parser, Type &condition,
                                    Type &result) {
  condition = parser.getBuilder().getI1Type();
  if (parser.parseType(result))
    return failure();
  if (failed(parser.parseOptionalComma()))
    return success();
  condition = result;
  return parser.parseType(result);
}

static void printSelectTypes(OpAsmPrinter &printer, Operation *, Type condition,
                             Type result) {
  if (isa<ShapedType>(condition))
    printer << condition << ", ";
  printer << result;
}

#include "ArithDialect.cpp.inc"
#include "ArithEnums.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "ArithAttrs.cpp.inc"
#define GET_OP_CLASSES
#include "ArithOps.cpp.inc"

void ArithDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "ArithAttrs.cpp.inc"
      >();
  addOperations<
#define GET_OP_LIST
#include "ArithOps.cpp.inc"
      >();
}

Type tenon::arith::getI1SameShape(Type type) {
  Type bit = IntegerType::get(type.getContext(), 1);
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.clone(bit) : bit;
}

Operation *ArithDialect::materializeConstant(OpBuilder &builder,
                                             Attribute value, Type type,
                                             Location loc) {
  if (!isa<IntegerAttr, FloatAttr>(value) ||
      cast<TypedAttr>(value).getType() != type ||
      (type.isInteger() && !type.isSignlessInteger()))
    return nullptr;
  return ConstantOp::create(builder, loc, cast<TypedAttr>(value));
}

LogicalResult ConstantOp::verify() {
  if (getType().isInteger() && !getType().isSignlessInteger())
    return emitOpError("integer return type must be signless");
  if (!isa<IntegerAttr, FloatAttr>(getValue()))
    return emitOpError("value must be an integer or float attribute");
  return success();
}

void ConstantOp::getAsmResultNames(OpAsmSetValueNameFn setNameFn) {
  auto integer = dyn_cast<IntegerAttr>(getValue());
  if (!integer || isa<BoolAttr>(integer))
    return setNameFn(getResult(), !integer            ? "cst"
                                  : integer.getUInt() ? "true"
                                                      : "false");
  llvm::SmallString<32> name;
  llvm::raw_svector_ostream os(name);
  os << 'c' << integer.getValue();
  if (!getType().isIndex())
    os << '_' << getType();
  setNameFn(getResult(), name);
}

LogicalResult SelectOp::verify() {
  Type type = getCondition().getType();
  if (type.isInteger(1) ||
      (!isa<BaseMemRefType>(getType()) && type == getI1SameShape(getType())))
    return success();
  return emitOpError("expected condition type to have the same shape as the "
                     "result type, but got ")
         << type;
}

LogicalResult IndexCastOp::verify() {
  if (getElementTypeOrSelf(getIn()).isIndex() !=
      getElementTypeOrSelf(getOut()).isIndex())
    return success();
  return emitOpError("operand type ")
         << getIn().getType() << " and result type " << getType()
         << " are cast incompatible";
}
