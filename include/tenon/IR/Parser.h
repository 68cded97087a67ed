// Reads IR text.

#ifndef TENON_IR_PARSER_H
#define TENON_IR_PARSER_H

#include "tenon/IR/OpDefinition.h"

namespace tenon::thin {

/// How deep regions, types, attributes and locations, taken together, may nest.
inline constexpr unsigned maxNestingDepth = 256;
inline constexpr size_t maxRank = 1024;
/// The most text that one alias may stand for, counting the aliases in it.
inline constexpr size_t maxAliasSize = 16 << 20;

struct ParserConfig {
  ParserConfig(Context *context, bool verifyAfterParse = true)
      : context(context), verifyAfterParse(verifyAfterParse) {}

  Context *context;
  bool verifyAfterParse;
  /// For locations.
  StringRef fileName = "<string>";
  unsigned firstLine = 1;
};

/// Gives a module, which is implied unless the text is just one, or null after
/// an error. A null character must follow `text`, as it does in a
/// `MemoryBuffer` and a `std::string`.
OwningOpRef<Operation *> parseSourceBuffer(StringRef text,
                                           const ParserConfig &config);

inline OwningOpRef<Operation *> parseSourceString(StringRef text,
                                                  const ParserConfig &config) {
  return parseSourceBuffer(text.str(), config);
}

// These give null after an error.
Type parseType(StringRef text, Context *context);
Attribute parseAttribute(StringRef text, Context *context);

/// Checks an op and all that it holds, and reports the first error.
LogicalResult verify(Operation *op);

} // namespace tenon::thin

#endif // TENON_IR_PARSER_H
