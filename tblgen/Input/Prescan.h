// Looks at the text of a `.td` before LLVM's parser does.

#ifndef TENON_TBLGEN_INPUT_PRESCAN_H
#define TENON_TBLGEN_INPUT_PRESCAN_H

#include "llvm/ADT/StringRef.h"

namespace tenon::tblgen {

/// LLVM's parser recurses into each bracket.
inline constexpr int maxBracketDepth = 1000;

/// The first bracket that nests too deep, or null.
const char *findDeepBracket(llvm::StringRef text);

/// Whether including `text` a second time is sure to have no effect.
bool hasIncludeGuard(llvm::StringRef text);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_INPUT_PRESCAN_H
