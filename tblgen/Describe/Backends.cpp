#include "Describe/Backends.h"

#include "Hooks/Hooks.h"

namespace tenon::tblgen {

static std::vector<RegisteredBackend> &registry() {
  static std::vector<RegisteredBackend> backends;
  return backends;
}

ODSBackendRegistration::ODSBackendRegistration(StringRef flag,
                                               StringRef description,
                                               Backend backend) {
  registry().push_back({flag.str(), description.str(), std::move(backend)});
}

ArrayRef<RegisteredBackend> registeredBackends() { return registry(); }

/// Owns the views of one backend call, and all that they point to.
struct BackendContext {
  BackendContext(StringRef flag, const Catalog &catalog, ModelReader &reader)
      : flag(flag), reader(reader), dialect(catalog.dialect),
        shared(contextFor(nullptr, "", {})) {
    for (const OpPlan &plan : catalog.ops) {
      const ResolvedOp &op = *plan.source;
      HookContext &context =
          contextFor(op.model.def, op.model.describe(), op.additions);
      context.additions.traits = op.traits;
      ops.emplace_back(op.model, context);
    }
    types = viewsOf(catalog.types);
    attrs = viewsOf(catalog.attrs);
    for (const ExtendedEnum *each : catalog.enums)
      enums.emplace_back(
          *each, contextFor(each->def, each->describe(), each->additions));
  }

  HookContext &contextFor(const Record *def, std::string subject,
                          const Additions &added) {
    return contexts.emplace_back(HookContext{reader, def, std::move(subject),
                                             additions.emplace_back(added),
                                             flag, "backend"});
  }

  std::vector<AttrOrTypeDef> viewsOf(ArrayRef<DefPlan> plans) {
    std::vector<AttrOrTypeDef> views;
    for (const DefPlan &plan : plans) {
      const DefModel &model = *plan.source;
      views.emplace_back(
          model, contextFor(model.def, model.describe(), model.additions));
    }
    return views;
  }

  StringRef flag;
  ModelReader &reader;
  const DialectModel *dialect;
  std::deque<Additions> additions;
  std::deque<HookContext> contexts;
  /// For the defs that are no op, type, attribute or enum.
  HookContext &shared;
  std::vector<Operator> ops;
  std::vector<AttrOrTypeDef> types, attrs;
  std::vector<Enum> enums;
};

std::optional<Def> Model::getDialect() const {
  if (!context->dialect)
    return std::nullopt;
  return Def(context->dialect->def, context->shared);
}

const std::vector<Operator> &Model::getOps() const { return context->ops; }
const std::vector<AttrOrTypeDef> &Model::getTypes() const {
  return context->types;
}
const std::vector<AttrOrTypeDef> &Model::getAttributes() const {
  return context->attrs;
}
const std::vector<Enum> &Model::getEnums() const { return context->enums; }

std::vector<Def> Model::getDefs(StringRef className) const {
  return allDefs(className, context->shared);
}

void Model::emitError(const Def &def, const Twine &message) const {
  def.context->error(def.record, message);
}

std::string runBackend(const RegisteredBackend &backend, const Catalog &catalog,
                       ModelReader &reader) {
  std::string text;
  if (reader.diags.hasErrors())
    return text;
  BackendContext context(backend.flag, catalog, reader);
  llvm::raw_string_ostream os(text);
  backend.run(Model(context), os);
  return text;
}

} // namespace tenon::tblgen
