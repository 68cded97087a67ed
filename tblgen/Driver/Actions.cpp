#include "Driver/Actions.h"

#include "Emit/Emit.h"

namespace tenon::tblgen {

static std::string printRecords(Session &session) {
  std::string text;
  llvm::raw_string_ostream(text) << session.records;
  return text;
}

template <auto Emit>
static std::string ofOps(Session &session) {
  return Emit(session.ops(), session.host, session.selection.numShards);
}

template <auto Emit>
static std::string ofDialect(Session &session) {
  const DialectModel *dialect = session.dialect();
  return dialect ? Emit(*dialect, session.host) : "";
}

ArrayRef<Action> allActions() {
  static constexpr Action actions[] = {
      {"print-records", "Print all records (default)", printRecords,
       /*writesCpp=*/false},
      {"gen-dialect-decls", "Generate the dialect's declaration",
       ofDialect<emitDialectDecls>},
      {"gen-dialect-defs", "Generate the dialect's definitions",
       ofDialect<emitDialectDefs>},
      {"gen-op-decls", "Generate op declarations", ofOps<emitOpDecls>},
      {"gen-op-defs", "Generate op definitions", ofOps<emitOpDefs>}};
  return actions;
}

} // namespace tenon::tblgen
