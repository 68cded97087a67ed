// The first tokens of the elements of an op's format.

#ifndef TENON_TBLGEN_RESOLVE_TOKENS_H
#define TENON_TBLGEN_RESOLVE_TOKENS_H

#include "Resolve/Format.h"

namespace tenon::tblgen {

/// Patterns as in `tenon/Tokens.h`. Empty where the author's C++ decides.
using Tokens = llvm::SmallVector<StringRef, 2>;

/// What the text of `element` can start with.
Tokens printedTokens(const FormatElement &element);

/// What makes the parser take `element` as present, where it may be absent.
Tokens takenTokens(const FormatElement &element);

/// What can start the short form of an attribute, as far as known.
Tokens shortFormTokens(const AttrConstraint &attr);

/// Whether some token matches both patterns.
bool overlap(StringRef lhs, StringRef rhs);
bool overlap(ArrayRef<StringRef> lhs, ArrayRef<StringRef> rhs);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_RESOLVE_TOKENS_H
