// The actions and flags that belong to mlir-tblgen.

#ifndef TENON_TBLGEN_DRIVER_STOCKTOOL_H
#define TENON_TBLGEN_DRIVER_STOCKTOOL_H

#include "Support/Diagnostics.h"

namespace tenon::tblgen {

/// The flag in `args` that asks for an action which Tenon lacks, or else for
/// the stock tool. Empty if there is none, or if one names an action of Tenon.
StringRef findForeignAction(ArrayRef<StringRef> args);

/// Accepts the options of mlir-tblgen that no action of Tenon reads, since
/// projects pass them to any action.
void ignoreStockOptions();

/// Runs `tool` on `args`, less `-stock-tool` and `-d`, and returns whether it
/// succeeded. Its own depfile would omit the input and leave spaces unescaped.
bool runStockTool(StringRef tool, ArrayRef<StringRef> args, Diagnostics &diags);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_DRIVER_STOCKTOOL_H
