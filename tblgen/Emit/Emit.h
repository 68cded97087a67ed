// Turns plans into C++. Nothing here can fail.

#ifndef TENON_TBLGEN_EMIT_EMIT_H
#define TENON_TBLGEN_EMIT_EMIT_H

#include "Plan/Def/DefPlan.h"
#include "Plan/InterfacePlan.h"
#include "Plan/Plan.h"

namespace tenon::tblgen {

std::string emitDeclaration(const ClassPlan &cls);
/// Defines `base`, with the methods that `derived` leaves to it.
std::string emitBase(const ClassPlan &base, const ClassPlan &derived);
/// Declares the methods of a nameless class as free functions.
std::string emitFunctionDeclarations(const ClassPlan &functions);
/// The methods that are defined outside the class, which is called `fullName`
/// there if that differs from its name.
std::string emitDefinitions(const ClassPlan &cls, StringRef fullName = {});
std::string inNamespace(StringRef cppNamespace, std::string code);
/// `code`, for an includer that defines `macro`.
std::string section(StringRef macro, std::string code);

std::string emitDialectDecls(const DialectModel &dialect, const Host &host);
std::string emitDialectDefs(const DialectModel &dialect, const Host &host);

std::string emitEnumDecls(ArrayRef<const ExtendedEnum *> enums,
                          const Host &host);
std::string emitEnumDefs(ArrayRef<const ExtendedEnum *> enums,
                         const Host &host);

std::string emitDefDecls(const DefsPlan &defs, const Host &host);
std::string emitDefDefs(const DefsPlan &defs, const Host &host);

std::string emitInterfaceDecls(ArrayRef<InterfacePlan> interfaces);
std::string emitInterfaceDefs(ArrayRef<InterfacePlan> interfaces);

std::string emitConstraintDecls(ArrayRef<NamedConstraint> constraints,
                                const Host &host);
std::string emitConstraintDefs(ArrayRef<NamedConstraint> constraints,
                               const Host &host);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_EMIT_EMIT_H
