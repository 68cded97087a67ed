// Lets a project add an action to the generator. See docs/backends.md.

#ifndef TENON_TABLEGEN_BACKEND_H
#define TENON_TABLEGEN_BACKEND_H

#include "tenon/TableGen/Defs.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

#include <functional>

namespace tenon::tblgen {

struct BackendContext;

/// One dialect after its hooks have run and its checks have passed. All views
/// are valid while the backend runs.
class Model {
public:
  explicit Model(BackendContext &context) : context(&context) {}

  /// None if the input has no dialect.
  std::optional<Def> getDialect() const;
  /// In the order of their defs' names, as in `GET_OP_LIST`.
  const std::vector<Operator> &getOps() const;
  // These are in the order of their definition.
  const std::vector<AttrOrTypeDef> &getTypes() const;
  const std::vector<AttrOrTypeDef> &getAttributes() const;
  const std::vector<Enum> &getEnums() const;
  /// Each def of a TableGen class in the input, by name.
  std::vector<Def> getDefs(llvm::StringRef className) const;

  /// Reports a mistake at `def`, so that nothing is written.
  void emitError(const Def &def, const llvm::Twine &message) const;

private:
  BackendContext *context;
};

using Backend = std::function<void(const Model &, llvm::raw_ostream &)>;

/// Registers an action such as `gen-cost-table`; its flag starts with `gen-`.
/// Define it as a static object.
struct ODSBackendRegistration {
  ODSBackendRegistration(llvm::StringRef flag, llvm::StringRef description,
                         Backend backend);
};

} // namespace tenon::tblgen

#endif // TENON_TABLEGEN_BACKEND_H
