// Turns plans into C++. Nothing here can fail.

#ifndef TENON_TBLGEN_EMIT_EMIT_H
#define TENON_TBLGEN_EMIT_EMIT_H

#include "Plan/Plan.h"

namespace tenon::tblgen {

std::string emitDeclaration(const ClassPlan &cls);
/// The methods that are defined outside the class.
std::string emitDefinitions(const ClassPlan &cls);
std::string inNamespace(StringRef cppNamespace, StringRef code);

std::string emitOpDecls(ArrayRef<OpPlan> ops, const Host &host,
                        unsigned numShards);
std::string emitOpDefs(ArrayRef<OpPlan> ops, const Host &host,
                       unsigned numShards);

std::string emitDialectDecls(const DialectModel &dialect, const Host &host);
std::string emitDialectDefs(const DialectModel &dialect, const Host &host);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_EMIT_EMIT_H
