// The contract between generated files and the runtime that reads them.

#ifndef TENON_VERSION_H
#define TENON_VERSION_H

#define TENON_VERSION "0.1.0"

namespace tenon {

/// Raised whenever the tables or macros of the runtime change shape or meaning.
/// Generated files assert it, so a stale file fails to compile.
inline constexpr unsigned schemaVersion = 5;

} // namespace tenon

#endif // TENON_VERSION_H
