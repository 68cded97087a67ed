#include "Plan/ClassPlan.h"

#include "Support/Snippet.h"

#include "llvm/ADT/SmallString.h"

namespace tenon::tblgen {

MethodPlan &MethodPlan::withSpecifier(const Twine &word) {
  specifiers += (word + " ").str();
  return *this;
}

MethodPlan &MethodPlan::withQualifier(StringRef word) {
  qualifiers += (" " + word).str();
  key += word;
  return *this;
}

MethodPlan &MethodPlan::makeOverride() {
  isOverride = true;
  return *this;
}

MethodPlan &MethodPlan::deprecate(StringRef reason) {
  if (!reason.empty())
    specifiers.insert(0, "[[deprecated(" + stringLiteral(reason) + ")]] ");
  return *this;
}

std::string methodKey(StringRef name, ArrayRef<Param> params) {
  llvm::SmallString<128> key = name;
  key += '(';
  for (const Param &param : params) {
    key += canonicalType(param.type);
    key += ',';
  }
  key += ')';
  return std::string(key);
}

MethodPlan &ClassPlan::declare(StringRef returnType, StringRef name,
                               std::vector<Param> params) {
  std::string key = methodKey(name, params);
  methodList.push_back({returnType.str(), name.str(), std::move(params),
                        MethodPlan::Defined::ByAuthor, "", origin,
                        std::move(key)});
  memberList.push_back({&methodList.back(), ""});
  return methodList.back();
}

MethodPlan &ClassPlan::define(StringRef returnType, StringRef name,
                              std::vector<Param> params, std::string body) {
  MethodPlan &method = declare(returnType, name, std::move(params));
  method.defined = MethodPlan::Defined::OutOfClass;
  method.body = std::move(body);
  return method;
}

MethodPlan &ClassPlan::defineInline(StringRef returnType, StringRef name,
                                    std::vector<Param> params,
                                    std::string body) {
  MethodPlan &method =
      define(returnType, name, std::move(params), std::move(body));
  method.defined = MethodPlan::Defined::InClass;
  return method;
}

void ClassPlan::addText(std::string text) {
  if (!text.empty())
    memberList.push_back({nullptr, std::move(text)});
}

void ClassPlan::addLabel(StringRef access) {
  memberList.push_back({nullptr, access.str(), /*isLabel=*/true});
}

bool ClassPlan::hasMethod(StringRef name, ArrayRef<Param> params,
                          StringRef qualifier) const {
  std::string key = methodKey(name, params) + qualifier.str();
  return llvm::any_of(
      methodList, [&](const MethodPlan &method) { return method.key == key; });
}

} // namespace tenon::tblgen
