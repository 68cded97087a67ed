// Lays out the files of a dialect's declaration and definitions.

#include "Emit/Emit.h"

namespace tenon::tblgen {

static std::string typeIdMacro(const DialectModel &dialect, StringRef macro) {
  if (dialect.cppNamespace.empty())
    return "";
  return (macro + "(" + dialect.cppNamespace + "::" + dialect.className + ")\n")
      .str();
}

std::string emitDialectDecls(const DialectModel &dialect, const Host &host) {
  return inNamespace(dialect.cppNamespace,
                     emitDeclaration(planDialect(dialect, host))) +
         typeIdMacro(dialect, host.text("${declareTypeId}"));
}

std::string emitDialectDefs(const DialectModel &dialect, const Host &host) {
  return typeIdMacro(dialect, host.text("${defineTypeId}")) +
         inNamespace(dialect.cppNamespace,
                     emitDefinitions(planDialect(dialect, host)));
}

} // namespace tenon::tblgen
