// The dialect, with its enums, attributes and types.

#include "Parameters.h"

using namespace tenon::ir;

static bool isLongVector(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.getNumElements() > 4;
}

#include "SPIRVDialect.cpp.inc"
#include "SPIRVEnums.cpp.inc"
#include "SPIRVInterfaces.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "SPIRVAttrs.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "SPIRVTypes.cpp.inc"

namespace tenon::spirv {

using EmitError = function_ref<InFlightDiagnostic()>;

void SPIRVDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "SPIRVAttrs.cpp.inc"
      >();
  addTypes<
#define GET_TYPEDEF_LIST
#include "SPIRVTypes.cpp.inc"
      >();
  registerOps();
}

LogicalResult SPIRVDialect::verifyOperationAttribute(Operation *op,
                                                     NamedAttribute attr) {
  StringRef name = attr.getName().getValue();
  if (name == thinhost::getTargetEnvAttrName(TargetEnvAttr::getVocabulary())) {
    if (!isa<TargetEnvAttr>(attr.getValue()))
      return op->emitOpError()
             << "attribute '" << name << "' must be a #" << name;
    return success();
  }
  if (name != decorationsAttrName)
    return op->emitOpError() << "has the unknown attribute '" << name << "'";
  auto list = dyn_cast<ArrayAttr>(attr.getValue());
  if (!list || !llvm::all_of(list, llvm::IsaPred<DecorateAttr>))
    return op->emitOpError()
           << "attribute '" << name << "' must be a list of #spirv.decorate";
  return success();
}

LogicalResult SPIRVDialect::verifyRegionArgAttribute(Operation *op, unsigned,
                                                     unsigned,
                                                     NamedAttribute attr) {
  return verifyOperationAttribute(op, attr);
}

LogicalResult SPIRVDialect::verifyRegionResultAttribute(Operation *op, unsigned,
                                                        unsigned,
                                                        NamedAttribute attr) {
  return op->emitOpError() << "cannot have " << attr.getName()
                           << " on a result; decorate the function";
}

LogicalResult DecorateAttr::verify(EmitError emitError, Decoration decoration,
                                   ArrayAttr values) {
  return Parameters(decoration).verify(emitError, values);
}

LogicalResult ArrayType::verify(EmitError emitError, Type, uint32_t numElements,
                                ArrayAttr) {
  if (!numElements)
    return emitError() << "an array needs at least one element";
  return success();
}

LogicalResult StructType::verify(EmitError emitError,
                                 ArrayRef<Type> elementTypes,
                                 ArrayRef<ArrayAttr> memberDecorations,
                                 ArrayAttr) {
  if (elementTypes.size() != memberDecorations.size())
    return emitError() << "a structure needs a list of decorations, or null, "
                          "for each member";
  return success();
}

Type StructType::parse(AsmParser &parser) {
  SmallVector<Type> members;
  SmallVector<ArrayAttr> memberDecorations;
  ArrayAttr decorations;
  auto parseMember = [&] {
    return failure(parser.parseType(members.emplace_back()) ||
                   parseDecorations(parser, memberDecorations.emplace_back()));
  };
  if (parser.parseLess() ||
      parser.parseCommaSeparatedList(AsmParser::Delimiter::Paren,
                                     parseMember) ||
      parseDecorations(parser, decorations) || parser.parseGreater())
    return {};
  return get(parser.getContext(), members, memberDecorations, decorations);
}

void StructType::print(AsmPrinter &printer) const {
  printer << "<(";
  for (auto [index, type, decorations] :
       llvm::enumerate(getElementTypes(), getMemberDecorations()))
    printDecorations(printer << (index ? ", " : "") << type, decorations);
  printDecorations(printer << ")", getDecorations());
  printer << ">";
}

} // namespace tenon::spirv
