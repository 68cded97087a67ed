#include "tenon/IR/FunctionImplementation.h"

#include "tenon/IR/DeclaredAttrs.h"

#include "llvm/ADT/Sequence.h"

namespace tenon::thin {

using Argument = OpAsmParser::Argument;
using Delimiter = AsmParser::Delimiter;

template <typename AttrT>
static AttrT inherent(Operation *op, StringRef name) {
  return cast_if_present<AttrT>(op->getInherentAttr(name).value_or(nullptr));
}

static FunctionType typeOf(Operation *op) {
  return cast<FunctionType>(inherent<TypeAttr>(op, "function_type").getValue());
}

/// Parses a type and its attributes, with a name before them if `allowName`.
static ParseResult parseItem(OpAsmParser &parser, Argument &item,
                             bool allowName) {
  if (allowName)
    if (auto named = parser.parseOptionalArgument(item, /*allowType=*/true,
                                                  /*allowAttrs=*/true);
        named.has_value())
      return *named;
  NamedAttrList attrs;
  if (parser.parseType(item.type) || parser.parseOptionalAttrDict(attrs))
    return failure();
  item.attrs = attrs.getDictionary(parser.getContext());
  return success();
}

/// Gives the types, and adds the attributes to `state` unless all are empty.
static SmallVector<Type> takeItems(ArrayRef<Argument> items, StringRef name,
                                   OperationState &state) {
  SmallVector<Type> types;
  SmallVector<Attribute> attrs;
  for (const Argument &item : items) {
    types.push_back(item.type);
    attrs.push_back(item.attrs ? item.attrs
                               : DictionaryAttr::get(state.getContext()));
  }
  if (llvm::any_of(attrs, [](Attribute each) {
        return !cast<DictionaryAttr>(each).empty();
      }))
    state.addAttribute(name, ArrayAttr::get(state.getContext(), attrs));
  return types;
}

ParseResult parseFunctionHeader(OpAsmParser &parser, OperationState &state,
                                SmallVectorImpl<Argument> &args) {
  auto parseArgument = [&]() -> ParseResult {
    SMLoc loc = parser.getCurrentLocation();
    if (parseItem(parser, args.emplace_back(), /*allowName=*/true))
      return failure();
    if (args.back().ssaName.name.empty() == args.front().ssaName.name.empty())
      return success();
    return parser.emitError(loc,
                            args.back().ssaName.name.empty()
                                ? "expected SSA identifier"
                                : "expected type instead of SSA identifier");
  };
  StringAttr name;
  SmallVector<Argument> results;
  if (parser.parseSymbolName(name) ||
      parser.parseCommaSeparatedList(Delimiter::Paren, parseArgument))
    return failure();
  if (succeeded(parser.parseOptionalArrow())) {
    bool isList = *parser.getCurrentLocation().getPointer() == '(';
    auto parseResult = [&] {
      return parseItem(parser, results.emplace_back(), /*allowName=*/false);
    };
    if (isList ? parser.parseCommaSeparatedList(Delimiter::Paren, parseResult)
               : parser.parseType(results.emplace_back().type))
      return failure();
  }
  state.addAttribute("sym_name", name);
  SmallVector<Type> inputs = takeItems(args, "arg_attrs", state),
                    outputs = takeItems(results, "res_attrs", state);
  state.addAttribute(
      "function_type",
      TypeAttr::get(parser.getBuilder().getFunctionType(inputs, outputs)));
  return success();
}

ParseResult parseFunctionBody(OpAsmParser &parser, OperationState &state,
                              ArrayRef<Argument> args) {
  if (parser.parseOptionalAttrDictWithKeyword(state.attributes))
    return failure();
  SMLoc loc = parser.getCurrentLocation();
  Region &body = *state.addRegion();
  bool hasNames = !args.empty() && !args.front().ssaName.name.empty();
  OptionalParseResult result =
      parser.parseOptionalRegion(body, hasNames ? args : ArrayRef<Argument>());
  if (result.has_value() && succeeded(*result) && body.empty())
    return parser.emitError(loc, "expected non-empty function body");
  return result.has_value() ? *result : success();
}

static ArrayRef<NamedAttribute> attrsAt(ArrayAttr all, size_t index) {
  return all ? cast<DictionaryAttr>(all[index]).getValue()
             : ArrayRef<NamedAttribute>();
}

static void printItems(OpAsmPrinter &printer, ArrayRef<Type> types,
                       ArrayAttr attrs, ArrayRef<BlockArgument> args = {}) {
  llvm::interleaveComma(
      llvm::seq(types.size()), printer << '(', [&](size_t index) {
        if (args.empty())
          (printer << types[index])
              .printOptionalAttrDict(attrsAt(attrs, index));
        else
          printer.printRegionArgument(args[index], attrsAt(attrs, index));
      });
  printer << ')';
}

void printFunctionHeader(OpAsmPrinter &printer, Operation *op) {
  FunctionType type = typeOf(op);
  (printer << ' ').printSymbolName(inherent<StringAttr>(op, "sym_name"));
  printItems(printer, type.getInputs(), inherent<ArrayAttr>(op, "arg_attrs"),
             op->getRegion(0).getArguments());
  auto attrs = inherent<ArrayAttr>(op, "res_attrs");
  if (attrs && !attrs.empty())
    printItems(printer << " -> ", type.getResults(), attrs);
  else
    printer.printOptionalArrowTypeList(type.getResults());
}

void printFunctionBody(OpAsmPrinter &printer, Operation *op,
                       ArrayRef<StringRef> elided) {
  SmallVector<StringRef> hidden = {"sym_name", "function_type", "arg_attrs",
                                   "res_attrs"};
  llvm::append_range(hidden, elided);
  printer.printOptionalAttrDictWithKeyword(op->getAttrDictionary().getValue(),
                                           hidden);
  if (!op->getRegion(0).empty())
    (printer << ' ')
        .printRegion(op->getRegion(0), /*printEntryBlockArgs=*/false);
}

static LogicalResult verifyItemAttrs(Operation *op, bool ofResults,
                                     size_t count) {
  auto all = inherent<ArrayAttr>(op, ofResults ? "res_attrs" : "arg_attrs");
  StringRef noun = ofResults ? "result" : "argument";
  if (all && all.size() != count)
    return op->emitOpError("expects ")
           << noun
           << " attribute array to have the same number of elements as the "
              "number of function "
           << noun << "s, got " << all.size() << ", but expected " << count;
  auto verifyOne = ofResults ? &Dialect::verifyRegionResultAttribute
                             : &Dialect::verifyRegionArgAttribute;
  for (size_t index = 0; index != count; ++index)
    for (const NamedAttribute &attr : attrsAt(all, index)) {
      if (!attr.getName().getValue().contains('.'))
        return op->emitOpError()
               << noun << "s may only have dialect attributes";
      if (Dialect *dialect = attr.getNameDialect();
          dialect && (failed(verifyDeclaredAttr(op, attr)) ||
                      failed((dialect->*verifyOne)(op, 0, index, attr))))
        return failure();
    }
  return success();
}

LogicalResult verifyFunction(Operation *op) {
  FunctionType type = typeOf(op);
  if (failed(verifyItemAttrs(op, /*ofResults=*/false, type.getNumInputs())) ||
      failed(verifyItemAttrs(op, /*ofResults=*/true, type.getNumResults())))
    return failure();
  Region &body = op->getRegion(0);
  if (!body.empty() && body.getNumArguments() != type.getNumInputs())
    return op->emitOpError("entry block must have ")
           << type.getNumInputs() << " arguments to match function signature";
  for (BlockArgument arg : body.getArguments())
    if (arg.getType() != type.getInput(arg.getArgNumber()))
      return op->emitOpError("type of entry block argument #")
             << arg.getArgNumber() << "(" << arg.getType()
             << ") must match the type of the corresponding argument in "
                "function signature("
             << type.getInput(arg.getArgNumber()) << ")";
  return success();
}

} // namespace tenon::thin
