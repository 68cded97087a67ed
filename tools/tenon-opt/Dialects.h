#ifndef TENON_TOOLS_OPT_DIALECTS_H
#define TENON_TOOLS_OPT_DIALECTS_H

#include "tenon/IR/Context.h"

namespace tenon {

/// Gives every dialect in `dialects/`.
thin::DialectRegistry allDialects();

/// Registers their passes and output formats.
void registerDialectPasses();

} // namespace tenon

#endif // TENON_TOOLS_OPT_DIALECTS_H
