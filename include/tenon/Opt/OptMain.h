// The body of an opt tool.

#ifndef TENON_OPT_OPTMAIN_H
#define TENON_OPT_OPTMAIN_H

#include "tenon/IR/OpDefinition.h"

namespace tenon::thin {

/// Writes verified IR in some form other than text, or reports why it cannot.
using OutputWriter = LogicalResult (*)(Operation *, raw_ostream &);

/// Adds the flag `--<flag>`, which chooses `write`. Call it before `optMain`.
void registerOutputFormat(StringRef flag, StringRef description,
                          OutputWriter write);

/// Parses the command line, then reads, transforms and writes IR. Offers the
/// generic passes, and any that were registered. Gives the exit status.
int optMain(int argc, char **argv, StringRef toolName,
            const DialectRegistry &registry);

} // namespace tenon::thin

#endif // TENON_OPT_OPTMAIN_H
