// Plans the struct that holds, and uniques, the parameters of a type or
// attribute.

#include "Plan/Def/DefPlan.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

/// Joins `pattern` over the parameters, with `name`, `type` and `index` set.
static std::string forEach(const DefModel &model, StringRef separator,
                           StringRef pattern) {
  return joinMapped(llvm::enumerate(model.parameters), separator,
                    [&](const auto &each) {
                      return expand(pattern, {{"name", each.value().cppName},
                                              {"type", each.value().cppType},
                                              {"index", each.index()}});
                    });
}

static std::string comparison(const DefModel &model) {
  return joinMapped(
      llvm::enumerate(model.parameters), " &&\n    ", [](const auto &each) {
        std::string key = expand("::std::get<${index}>(tblgenKey)",
                                 {{"index", each.index()}});
        return "(" +
               substitute(each.value().comparator,
                          {{"_lhs", each.value().cppName}, {"_rhs", key}}) +
               ")";
      });
}

static std::string allocation(const ParameterModel &parameter) {
  std::string code = dedent(parameter.allocator);
  // A view would dangle once its caller's memory is gone.
  if (code.empty() &&
      (canonicalType(parameter.cppType) == "StringRef" ||
       !templateArgument(parameter.cppType, "ArrayRef").empty()))
    code = "$_dst = $_allocator.copyInto($_self);";
  if (code.empty())
    return code;
  code = substitute(code, {{"_dst", parameter.cppName},
                           {"_self", parameter.cppName},
                           {"_allocator", "allocator"}});
  // Two uses of one allocator may declare the same variable.
  return StringRef(code).count(';') > 1 ? "{\n" + indent(code) + "}\n"
                                        : code + "\n";
}

static void addConstruct(const DefModel &model, const Host &host,
                         ClassPlan &cls) {
  std::string result = cls.name + " *";
  std::vector<Param> params = {{host.text("${ir}::${Kind}StorageAllocator &",
                                          {{"Kind", model.kind->longName}}),
                                "allocator"},
                               {"KeyTy &&", "tblgenKey"}};
  if (model.hasCustomConstructor) {
    cls.declare(result, "construct", params).makeStatic();
    return;
  }
  std::string body =
      forEach(
          model, "",
          "auto ${name} = ::std::move(::std::get<${index}>(tblgenKey));\n") +
      joinMapped(model.parameters, "", allocation) +
      expand("return new (allocator.allocate<${class}>()) ${class}(${args});",
             {{"class", cls.name},
              {"args", forEach(model, ", ", "::std::move(${name})")}});
  cls.defineInline(result, "construct", params, body).makeStatic();
}

ClassPlan planStorage(const DefModel &model, const Host &host) {
  ClassPlan cls;
  cls.name = model.storageClass;
  cls.isStruct = true;
  cls.bases = {
      host.text("${ir}::${Kind}Storage", {{"Kind", model.kind->longName}})};
  cls.addText("using KeyTy = ::std::tuple<" + forEach(model, ", ", "${type}") +
              ">;");
  cls.defineInline("", cls.name, paramsOf(model), "").initializers =
      forEach(model, ", ", "${name}(::std::move(${name}))");
  cls.defineInline("KeyTy", "getAsKey", {},
                   "return KeyTy(" + forEach(model, ", ", "${name}") + ");")
      .makeConst();
  Param key = {"const KeyTy &", "tblgenKey"};
  cls.defineInline("bool", "operator==", {key},
                   "return " + comparison(model) + ";")
      .makeConst();
  cls.defineInline("::llvm::hash_code", "hashKey", {key},
                   "return ::llvm::hash_combine(" +
                       forEach(model, ", ", "::std::get<${index}>(tblgenKey)") +
                       ");")
      .makeStatic();
  addConstruct(model, host, cls);
  cls.addText(forEach(model, "\n", "${type} ${name};"));
  return cls;
}

} // namespace tenon::tblgen
