#include "Driver/Actions.h"

#include "Emit/Emit.h"

namespace tenon::tblgen {

static std::string printRecords(Session &session) {
  std::string text;
  llvm::raw_string_ostream(text) << session.records;
  return text;
}

template <OpFiles::Wanted Wanted>
static std::string opDecls(Session &session) {
  return session.opFiles(Wanted).takeDeclarations();
}

template <OpFiles::Wanted Wanted>
static std::string opDefs(Session &session) {
  return session.opFiles(Wanted).takeDefinitions();
}

template <auto Emit>
static std::string ofDialect(Session &session) {
  const DialectModel *dialect = session.dialect();
  return dialect ? Emit(*dialect, session.host) : "";
}

template <auto Emit>
static std::string ofEnums(Session &session) {
  return Emit(session.enums(), session.host);
}

template <auto Emit, const EntityKind &Kind>
static std::string ofDefs(Session &session) {
  return Emit(session.defs(Kind), session.host);
}

template <auto Emit, const EntityKind *Kind = nullptr>
static std::string ofInterfaces(Session &session) {
  return Emit(session.interfaces(Kind));
}

template <auto Emit, const EntityKind *Kind = nullptr>
static std::string ofConstraints(Session &session) {
  return Emit(session.constraints(Kind), session.host);
}

static std::string dialectDoc(Session &session) {
  return describeAsMarkdown(session.catalog(), session.selection.docs);
}

/// The docs of the one part of a catalog that `select` gives.
template <auto Part, auto Select, const EntityKind &...Kind>
static std::string docOf(Session &session) {
  if (!session.selection.dialect.empty())
    session.narrowToDialect();
  Catalog catalog;
  catalog.*Part = (session.*Select)(Kind...);
  return describeAsMarkdown(catalog, session.selection.docs);
}

static std::string json(Session &session) {
  return describeAsJson(session.catalog());
}

static std::vector<Action> ownActions() {
  return {
      {"print-records", "Print all records (default)", printRecords,
       /*writesCpp=*/false},
      {"gen-dialect-decls", "Generate the dialect's declaration",
       ofDialect<emitDialectDecls>},
      {"gen-dialect-defs", "Generate the dialect's definitions",
       ofDialect<emitDialectDefs>},
      {"gen-op-decls", "Generate op declarations",
       opDecls<OpFiles::Declarations>},
      {"gen-op-defs", "Generate op definitions", opDefs<OpFiles::Definitions>},
      {"gen-enum-decls", "Declare enums", ofEnums<emitEnumDecls>},
      {"gen-enum-defs", "Define enums", ofEnums<emitEnumDefs>},
      {"gen-typedef-decls", "Declare types", ofDefs<emitDefDecls, typeKind>},
      {"gen-typedef-defs", "Define types", ofDefs<emitDefDefs, typeKind>},
      {"gen-attrdef-decls", "Declare attributes",
       ofDefs<emitDefDecls, attrKind>},
      {"gen-attrdef-defs", "Define attributes", ofDefs<emitDefDefs, attrKind>},
      {"gen-op-interface-decls", "Declare op interfaces",
       ofInterfaces<emitInterfaceDecls, &opKind>},
      {"gen-op-interface-defs", "Define op interfaces",
       ofInterfaces<emitInterfaceDefs, &opKind>},
      {"gen-type-interface-decls", "Declare type interfaces",
       ofInterfaces<emitInterfaceDecls, &typeKind>},
      {"gen-type-interface-defs", "Define type interfaces",
       ofInterfaces<emitInterfaceDefs, &typeKind>},
      {"gen-attr-interface-decls", "Declare attribute interfaces",
       ofInterfaces<emitInterfaceDecls, &attrKind>},
      {"gen-attr-interface-defs", "Define attribute interfaces",
       ofInterfaces<emitInterfaceDefs, &attrKind>},
      {"gen-type-constraint-decls", "Declare named type constraints",
       ofConstraints<emitConstraintDecls, &typeKind>},
      {"gen-type-constraint-defs", "Define named type constraints",
       ofConstraints<emitConstraintDefs, &typeKind>},
      {"gen-attr-constraint-decls", "Declare named attribute constraints",
       ofConstraints<emitConstraintDecls, &attrKind>},
      {"gen-attr-constraint-defs", "Define named attribute constraints",
       ofConstraints<emitConstraintDefs, &attrKind>},
      {"gen-all", "Generate all of a dialect; -o starts the files' names",
       nullptr},
      {"gen-dialect-doc", "Document a dialect in Markdown", dialectDoc, false},
      {"gen-op-doc", "Document ops", docOf<&Catalog::ops, &Session::ops>,
       false},
      {"gen-typedef-doc", "Document types",
       docOf<&Catalog::types, &Session::defsOfAnyDialect, typeKind>, false},
      {"gen-attrdef-doc", "Document attributes",
       docOf<&Catalog::attrs, &Session::defsOfAnyDialect, attrKind>, false},
      {"gen-enum-doc", "Document enums",
       docOf<&Catalog::enums, &Session::enums>, false},
      {"gen-json", "Write the resolved model of a dialect", json, false}};
}

ArrayRef<Action> allActions() {
  static const std::vector<Action> actions = [] {
    std::vector<Action> all = ownActions();
    for (const RegisteredBackend &backend : registeredBackends())
      all.push_back(
          {backend.flag, backend.description,
           [&backend](Session &session) { return session.run(backend); },
           /*writesCpp=*/false});
    return all;
  }();
  return actions;
}

void checkBackendFlags(Diagnostics &diags) {
  for (const RegisteredBackend &backend : registeredBackends()) {
    StringRef flag = backend.flag;
    if (!flag.starts_with("gen-") ||
        flag.find_first_of("= ") != StringRef::npos)
      diags.error({}, "the flag of backend '" + flag +
                          "' must be one word that starts with 'gen-'");
    else if (llvm::count(
                 llvm::map_range(allActions(), std::mem_fn(&Action::flag)),
                 flag) > 1)
      diags.error({}, "backend '" + flag + "' has the flag of another action");
  }
}

ArrayRef<OutputPart> allParts() {
  static constexpr OutputPart parts[] = {
      {"Dialect.h.inc", ofDialect<emitDialectDecls>},
      {"Dialect.cpp.inc", ofDialect<emitDialectDefs>},
      {"Ops.h.inc", opDecls<OpFiles::Both>},
      {"Ops.cpp.inc", opDefs<OpFiles::Both>},
      {"Enums.h.inc", ofEnums<emitEnumDecls>},
      {"Enums.cpp.inc", ofEnums<emitEnumDefs>},
      {"Types.h.inc", ofDefs<emitDefDecls, typeKind>},
      {"Types.cpp.inc", ofDefs<emitDefDefs, typeKind>},
      {"Attrs.h.inc", ofDefs<emitDefDecls, attrKind>},
      {"Attrs.cpp.inc", ofDefs<emitDefDefs, attrKind>},
      {"Interfaces.h.inc", ofInterfaces<emitInterfaceDecls>},
      {"Interfaces.cpp.inc", ofInterfaces<emitInterfaceDefs>},
      {"Constraints.h.inc", ofConstraints<emitConstraintDecls>},
      {"Constraints.cpp.inc", ofConstraints<emitConstraintDefs>}};
  return parts;
}

} // namespace tenon::tblgen
