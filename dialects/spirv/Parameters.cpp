#include "Parameters.h"

using namespace tenon::ir;

namespace tenon::spirv {

static bool isWord(Attribute attr) {
  auto integer = dyn_cast<IntegerAttr>(attr);
  return integer && integer.getType().isSignlessInteger(32);
}

static Attribute parseWord(AsmParser &parser) {
  uint32_t word = 0;
  if (parser.parseInteger(word))
    return {};
  return IntegerAttr::get(parser.getBuilder().getI32Type(), APInt(32, word));
}

static void printPlainly(AsmPrinter &printer, Attribute attr) {
  if (auto integer = dyn_cast<IntegerAttr>(attr))
    printer << integer.getUInt();
  else
    printer << attr;
}

ParameterKind ParameterKind::ofLiteralInteger() {
  return {"i32", isWord, parseWord, printPlainly,
          [](Instruction &out, Attribute attr) {
            out.addLiteral(cast<TypedAttr>(attr));
          }};
}

ParameterKind ParameterKind::ofLiteralString() {
  return {"string", [](Attribute attr) { return isa<StringAttr>(attr); },
          [](AsmParser &parser) -> Attribute {
            std::string text;
            return parser.parseString(&text)
                       ? StringAttr()
                       : parser.getBuilder().getStringAttr(text);
          },
          printPlainly,
          [](Instruction &out, Attribute attr) {
            out.add(cast<StringAttr>(attr).getValue());
          }};
}

ParameterKind ParameterKind::ofIdRef() {
  return {"symbol or i32",
          [](Attribute attr) {
            return isa<FlatSymbolRefAttr>(attr) || isWord(attr);
          },
          [](AsmParser &parser) -> Attribute {
            StringAttr name;
            return parser.parseOptionalSymbolName(name)
                       ? parseWord(parser)
                       : SymbolRefAttr::get(name);
          },
          printPlainly,
          [](Instruction &out, Attribute attr) { out.addId(attr); },
          /*isId=*/true};
}

const ParameterKind *Parameters::kindAt(size_t index) const {
  if (index < kinds.size())
    return &kinds[index];
  return !kinds.empty() && kinds.back().isRepeated ? &kinds.back() : nullptr;
}

LogicalResult Parameters::verify(function_ref<InFlightDiagnostic()> emitError,
                                 ArrayAttr values) const {
  if (values.size() < kinds.size() ||
      (!values.empty() && !kindAt(values.size() - 1)))
    return emitError() << name << " takes " << kinds.size()
                       << " parameter(s), not " << values.size();
  for (auto [index, value] : llvm::enumerate(values))
    if (!kindAt(index)->matches(value))
      return emitError() << "parameter #" << index << " of " << name
                         << " must be of kind " << kindAt(index)->summary
                         << ", but is " << value;
  return success();
}

ParseResult Parameters::parse(AsmParser &parser, ArrayAttr &values) const {
  SMLoc loc = parser.getCurrentLocation();
  SmallVector<Attribute> parsed;
  auto parseOne = [&]() -> ParseResult {
    const ParameterKind *kind = kindAt(parsed.size());
    if (!kind)
      return parser.emitError(parser.getCurrentLocation())
             << name << " takes " << kinds.size() << " parameter(s)";
    return failure(!parsed.emplace_back(kind->parse(parser)));
  };
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::OptionalParen,
                                     parseOne))
    return failure();
  values = parser.getBuilder().getArrayAttr(parsed);
  return verify([&] { return parser.emitError(loc); }, values);
}

void Parameters::print(AsmPrinter &printer, ArrayAttr values) const {
  printer << name;
  for (auto [index, value] : llvm::enumerate(values))
    kindAt(index)->print(printer << (index ? ", " : "("), value);
  printer << (values.empty() ? "" : ")");
}

void Parameters::encode(Instruction &out, ArrayAttr values) const {
  for (auto [index, value] : llvm::enumerate(values))
    kindAt(index)->encode(out, value);
}

template <typename EnumT>
static ParseResult parseCase(AsmParser &parser, EnumT &value,
                             ArrayAttr &values) {
  FailureOr<EnumT> parsed = FieldParser<EnumT>::parse(parser);
  if (failed(parsed))
    return failure();
  value = *parsed;
  return Parameters(value).parse(parser, values);
}

ParseResult parseDecoration(AsmParser &parser, Decoration &decoration,
                            ArrayAttr &values) {
  return parseCase(parser, decoration, values);
}

void printDecoration(AsmPrinter &printer, Decoration decoration,
                     ArrayAttr values) {
  Parameters(decoration).print(printer, values);
}

ParseResult parseDecorations(AsmParser &parser, ArrayAttr &list) {
  SmallVector<Attribute> parsed;
  auto parseOne = [&]() -> ParseResult {
    Decoration decoration = {};
    ArrayAttr values;
    if (parseDecoration(parser, decoration, values))
      return failure();
    parsed.push_back(
        DecorateAttr::get(parser.getContext(), decoration, values));
    return success();
  };
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::OptionalSquare,
                                     parseOne))
    return failure();
  if (!parsed.empty())
    list = parser.getBuilder().getArrayAttr(parsed);
  return success();
}

void printDecorations(AsmPrinter &printer, ArrayAttr list) {
  if (!list || list.empty())
    return;
  printer << " [";
  llvm::interleaveComma(list.getAsRange<DecorateAttr>(), printer.getStream(),
                        [&](DecorateAttr each) {
                          printDecoration(printer, each.getDecoration(),
                                          each.getValues());
                        });
  printer << "]";
}

ParseResult parseExecutionMode(AsmParser &parser, ExecutionModeAttr &mode,
                               ArrayAttr &values) {
  ExecutionMode value = {};
  if (parseCase(parser, value, values))
    return failure();
  mode = ExecutionModeAttr::get(parser.getContext(), value);
  return success();
}

void printExecutionMode(AsmPrinter &printer, Operation *,
                        ExecutionModeAttr mode, ArrayAttr values) {
  Parameters(mode.getValue()).print(printer, values);
}

ParseResult parseTypedValue(AsmParser &parser, TypedAttr &value,
                            TypeAttr &type) {
  if (parser.parseAttribute(value))
    return failure();
  type = TypeAttr::get(value.getType());
  return success();
}

void printTypedValue(AsmPrinter &printer, Operation *, TypedAttr value,
                     TypeAttr) {
  printer << value;
}

} // namespace tenon::spirv
