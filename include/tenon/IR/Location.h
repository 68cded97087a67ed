// Where an op came from.

#ifndef TENON_IR_LOCATION_H
#define TENON_IR_LOCATION_H

#include "tenon/IR/Uniqued.h"

namespace tenon::thin {

namespace detail {
class LocationPacker;
} // namespace detail

/// A line and a column are held by value, so that parsing uniques nothing.
class Location {
public:
  Location(const detail::Storage *source, unsigned line = 0,
           unsigned column = 0)
      : source(source), line(line), column(column) {}

  enum class Form : uint8_t { Unknown, FileLineCol, Name, CallSite, Fused };
  Form getForm() const;

  Context *getContext() const { return source->kind->context; }
  /// The file of a `FileLineCol`, or the name of a `Name`.
  StringRef getName() const;
  unsigned getLine() const { return line; }
  unsigned getColumn() const { return column; }
  /// What a `Name` names, the callee and the caller, or the fused locations.
  ArrayRef<Location> getChildren() const;
  /// The first `FileLineCol` in it.
  std::optional<Location> findFile() const;

  /// Another place in the same file.
  Location at(unsigned otherLine, unsigned otherColumn) const {
    return {source, otherLine, otherColumn};
  }

  bool operator==(const Location &other) const {
    return source == other.source && line == other.line &&
           column == other.column;
  }
  bool operator!=(const Location &other) const { return !(*this == other); }
  // NOLINTNEXTLINE(readability-identifier-naming)
  friend llvm::hash_code hash_value(const Location &loc) {
    return llvm::hash_combine(loc.source, loc.line, loc.column);
  }

  /// Prints `loc(...)`.
  void print(raw_ostream &os) const;

private:
  const detail::Storage *source;
  unsigned line, column;

  friend class detail::LocationPacker;
};

inline raw_ostream &operator<<(raw_ostream &os, Location loc) {
  loc.print(os);
  return os;
}

struct UnknownLoc {
  static Location get(Context *context);
};
struct FileLineColLoc {
  static Location get(Context *context, StringRef file, unsigned line,
                      unsigned column);
};
struct NameLoc {
  static Location get(StringAttr name);
  static Location get(StringAttr name, Location child);
};
struct CallSiteLoc {
  static Location get(Location callee, Location caller);
};
struct FusedLoc {
  /// Leaves out repeated and unknown locations, and flattens fused ones.
  static Location get(Context *context, ArrayRef<Location> locations);
};

} // namespace tenon::thin

#endif // TENON_IR_LOCATION_H
