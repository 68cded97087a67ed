// Parses a type in the form that a format gives it.

#include "ParsedOp.h"

namespace tenon::TENON_HOST {

/// Reads the most frequent types faster than the host's general parser.
/// Gives null, and reads nothing, for any other.
static Type takeFrequentType(ParsedOp &op, SMLoc loc) {
  auto takes = [&](StringRef keyword) {
    // The text ends with a null, which no keyword starts with.
    const char *text = loc.getPointer();
    return text[0] == keyword[0] && text[1] == keyword[1] &&
           succeeded(op.parser.parseOptionalKeyword(keyword));
  };
  Builder builder(op.context);
  return takes("i32")     ? builder.getI32Type()
         : takes("i64")   ? builder.getI64Type()
         : takes("i1")    ? builder.getI1Type()
         : takes("index") ? builder.getIndexType()
         : takes("f32")   ? builder.getF32Type()
         : takes("f64")   ? builder.getF64Type()
                          : Type();
}

[[gnu::noinline]] static ParseResult reportType(OpAsmParser &parser,
                                                const TypeSyntax &syntax,
                                                Type type, SMLoc loc) {
  InFlightDiagnostic diag =
      parser.emitError(loc, "invalid kind of type specified");
  if (!syntax.name.empty())
    diag << ": expected " << syntax.name << ", but found " << type;
  return diag;
}

[[gnu::noinline]] static ParseResult
parseShortType(OpAsmParser &parser, const TypeSyntax &syntax, Type &type) {
  return parser.parseCustomTypeWithFallback(
      type, [&](Type &parsed) -> ParseResult {
        parsed = syntax.parse(parser);
        return success(static_cast<bool>(parsed));
      });
}

ParseResult parseType(ParsedOp &op, Type &type, const TypeSyntax *syntax) {
  SMLoc loc = op.parser.getCurrentLocation();
  if (syntax && syntax->parse) {
    if (parseShortType(op.parser, *syntax, type))
      return failure();
  } else if (type = takeFrequentType(op, loc);
             !type && op.parser.parseType(type)) {
    return failure();
  }
  return !syntax || syntax->isInstance(type)
             ? success()
             : reportType(op.parser, *syntax, type, loc);
}

} // namespace tenon::TENON_HOST
