// Parses an attribute in the form that a format gives it.

#include "Internal.h"
#include "ParsedOp.h"

#include "tenon/Engine/Build.h"

#include "llvm/ADT/StringExtras.h"

namespace tenon::TENON_HOST {
namespace {

struct AttrParser {
  AttrParser(ParsedOp &op, const Step &step)
      : op(op), parser(op.parser), slot(op.layout.attrs[step.index]),
        syntax(*static_cast<const AttrSyntax *>(step.data)),
        loc(parser.getCurrentLocation()) {}

  [[gnu::always_inline]] OptionalParseResult run(bool mayLack) {
    if (syntax.form == AttrSyntax::SymbolName)
      return parseSymbolName(mayLack);
    if (syntax.form == AttrSyntax::Enum)
      return parseEnum(mayLack);
    if (!mayLack || startsShortForm())
      return parseRequired();
    return parseOptional();
  }

  bool store(Attribute attr) { return storeAttr(op.properties(), slot, attr); }

  Type omittedType() {
    return syntax.makeType ? syntax.makeType(op.context) : Type();
  }

  bool hasShortForm() { return syntax.shortForm && syntax.shortForm->parse; }

  bool startsShortForm() {
    return hasShortForm() && *syntax.shortStarts &&
           llvm::any_of(
               llvm::split(syntax.shortStarts, ' '),
               [&](StringRef token) { return textStartsWith(loc, token); });
  }

  ParseResult parseRequired() {
    auto parseShort = [&](Attribute &attr, Type type) -> ParseResult {
      attr = syntax.shortForm->parse(parser, type);
      return success(static_cast<bool>(attr));
    };
    Attribute attr;
    if (hasShortForm() ? parser.parseCustomAttributeWithFallback(
                             attr, omittedType(), parseShort)
                       : parser.parseAttribute(attr, omittedType()))
      return failure();
    if (!store(attr))
      return parser.emitError(loc, "invalid kind of attribute specified");
    return success();
  }

  template <typename T>
  OptionalParseResult parseOptionalAs(Attribute &attr) {
    T typed;
    OptionalParseResult result =
        parser.parseOptionalAttribute(typed, omittedType());
    attr = typed;
    return result;
  }

  OptionalParseResult parseOptionalFull(Attribute &attr) {
    switch (syntax.start) {
    case AttrSyntax::String:
      return parseOptionalAs<StringAttr>(attr);
    case AttrSyntax::Array:
      return parseOptionalAs<ArrayAttr>(attr);
    case AttrSyntax::SymbolRef:
      return parseOptionalAs<SymbolRefAttr>(attr);
    case AttrSyntax::AnyAttr:
      // A brace is the op's own dictionary or region, unless the attribute
      // can be a dictionary.
      if (textStartsWith(loc, "{") && !takesDictionary())
        return std::nullopt;
      return parseOptionalAs<Attribute>(attr);
    }
    llvm_unreachable("unknown attribute start");
  }

  bool takesDictionary() {
    void *probe[2];
    return slot.kind->storage->size <= sizeof(probe) &&
           slot.kind->storage->assign(probe, DictionaryAttr::get(op.context));
  }

  OptionalParseResult parseOptional() {
    Attribute attr;
    OptionalParseResult result = parseOptionalFull(attr);
    if (!result.has_value() || failed(*result) || store(attr))
      return result;
    return reportBadAttr(emitError(op.result.location)
                             << "'" << op.schema.name << "' op ",
                         slot);
  }

  OptionalParseResult parseSymbolName(bool mayLack) {
    StringAttr name;
    if (mayLack ? parser.parseOptionalSymbolName(name)
                : parser.parseSymbolName(name))
      return mayLack ? OptionalParseResult() : failure();
    return success(store(name));
  }

  OptionalParseResult parseEnum(bool mayLack) {
    const EnumSyntax &cases = *syntax.enumSyntax;
    StringRef name;
    if (parser.parseOptionalKeyword(&name, cases.cases)) {
      StringAttr quoted;
      OptionalParseResult result = parser.parseOptionalAttribute(
          quoted, parser.getBuilder().getNoneType());
      if (!result.has_value() && !mayLack)
        return parser.emitError(loc, "expected string or keyword containing "
                                     "one of the following enum values for "
                                     "attribute '")
               << slot.name << "' [" << llvm::join(cases.cases, ", ") << "]";
      if (!result.has_value() || failed(*result))
        return result;
      name = quoted.getValue();
    }
    if (store(cases.fromName(op.context, name)))
      return success();
    return parser.emitError(loc, "invalid ")
           << slot.name << " attribute specification: \"" << name << '"';
  }

  ParsedOp &op;
  OpAsmParser &parser;
  const AttrSlot &slot;
  const AttrSyntax &syntax;
  SMLoc loc;
};

} // namespace

ParseResult parseAttr(ParsedOp &op, const Step &step) {
  return *AttrParser(op, step).run(/*mayLack=*/false);
}

OptionalParseResult parseOptionalAttr(ParsedOp &op, const Step &step) {
  return AttrParser(op, step).run(/*mayLack=*/true);
}

} // namespace tenon::TENON_HOST
