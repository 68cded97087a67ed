// Lays out the files of op declarations and definitions, one op at a time.

#ifndef TENON_TBLGEN_EMIT_OPFILES_H
#define TENON_TBLGEN_EMIT_OPFILES_H

#include "Plan/Plan.h"

namespace tenon::tblgen {

class OpFiles {
public:
  enum Wanted : uint8_t { Declarations, Definitions, Both };

  OpFiles(ArrayRef<const ResolvedOp *> ops, const Host &host,
          unsigned numShards, Wanted wanted);

  /// Call it for each op in turn, and then take the files.
  void add(const OpPlan &plan);
  std::string takeDeclarations();
  std::string takeDefinitions();

private:
  struct Shard {
    std::string definitions;
    std::string registrations;
  };

  const DialectModel &dialect() const { return *ops.front()->model.dialect; }
  /// The name of the function that registers a shard or, without one, all ops.
  std::string registrar(const Twine &shard = "") const;
  std::string registrarDeclarations() const;
  std::string registrarDefinitions(unsigned shard) const;

  std::vector<const ResolvedOp *> ops;
  const Host &host;
  Wanted wanted;
  std::string classes;
  std::vector<Shard> shards;
};

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_EMIT_OPFILES_H
