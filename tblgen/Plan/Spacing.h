// The spaces between the elements of a format.

#ifndef TENON_TBLGEN_PLAN_SPACING_H
#define TENON_TBLGEN_PLAN_SPACING_H

#include "Support/Text.h"

namespace tenon::tblgen {

/// Decides where the printer puts spaces. Projects' tests match its output, so
/// it agrees with `mlir-tblgen`.
class Spacing {
public:
  bool beforeLiteral(StringRef text) {
    bool isWord = llvm::isAlpha(text.front()) || text.front() == '_';
    bool joins =
        text.size() == 1 &&
        StringRef(afterPunctuation ? ">)}]," : "<>(){}[],").contains(text);
    bool spaced = allowsSpace && !joins;
    allowsSpace = text.size() != 1 || !StringRef("<({[").contains(text);
    afterPunctuation = !isWord;
    return spaced;
  }

  bool beforeVariable() {
    bool spaced = allowsSpace || !afterPunctuation;
    allowsSpace = true;
    afterPunctuation = false;
    return spaced;
  }

  void passWhitespace(StringRef text) {
    if (text == "\n")
      return;
    allowsSpace = false;
    afterPunctuation = text.empty();
  }

  /// Types and attributes treat whitespace differently from ops.
  void passDefWhitespace(StringRef text) {
    allowsSpace = false;
    afterPunctuation |= text.empty();
  }

  void passDictionary() { afterPunctuation = false; }

private:
  bool allowsSpace = true;
  bool afterPunctuation = false;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_PLAN_SPACING_H
