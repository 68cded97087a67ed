// Plans `build` and `create`. A default builder only hands its arguments to the
// engine. It is a template, whose body the compiler checks only if it is used.
// Ops with equal ones inherit them from one base, which is parsed just once.

#include "Plan/Additions.h"
#include "Plan/Op/Contributors.h"
#include "Plan/Op/DefaultBuilders.h"

namespace tenon::tblgen {
namespace {

using Defined = MethodPlan::Defined;

/// The bodies of the three functions that each builder gets.
struct Bodies {
  /// None if the author defines it.
  std::optional<std::string> build;
  std::string create;
  std::string createImplicit;
  /// Inline ones are templates, and call the op class `OdsOp`.
  Defined defined = Defined::OutOfClass;
};

} // namespace

static void addFunctions(OpPlanner &planner, ArrayRef<Param> params,
                         const Bodies &bodies, StringRef deprecation = {}) {
  auto add = [&](StringRef returnType, StringRef name, ArrayRef<Param> first,
                 const std::optional<std::string> &body) {
    std::vector<Param> all;
    all.reserve(first.size() + params.size());
    llvm::append_range(all, first);
    llvm::append_range(all, params);
    MethodPlan &method =
        planner.cls.define(returnType, name, std::move(all), body.value_or(""));
    method.defined = body ? bodies.defined : Defined::ByAuthor;
    // A template also yields to a written builder that fits a call as well.
    if (method.defined == Defined::InBase)
      method.specifiers = "template <typename = void>\n";
    else if (method.defined == Defined::InClass)
      method.specifiers = planner.text("template <typename OdsOp = ${op}>\n");
    method.makeStatic().deprecate(deprecation);
  };
  Param builder = {planner.ir("OpBuilder &"), "odsBuilder"};
  Param implicit = {planner.ir("ImplicitLocOpBuilder &"), "odsBuilder"};
  StringRef op =
      bodies.defined == Defined::InBase ? "OdsOp" : planner.model.className;
  add("void", "build", {builder, {planner.ir("OperationState &"), "odsState"}},
      bodies.build);
  add(op, "create", {builder, {planner.ir("Location"), "odsLoc"}},
      bodies.create);
  add(op, "create", implicit, bodies.createImplicit);
}

/// Bodies whose `create` functions call `build`.
static Bodies throughBuild(OpPlanner &planner, ArrayRef<Param> params,
                           std::optional<std::string> build) {
  std::string args = joinMapped(params, "", [](const Param &param) {
    return expand(", static_cast<decltype(${name}) &&>(${name})",
                  {{"name", param.name}});
  });
  return {
      std::move(build),
      planner.text("${rt}::PendingOp odsPending(odsSchema, odsLoc);\n"
                   "build(odsBuilder, odsPending.state()${args});\n"
                   "return ${rt}::wrap<${op}>(odsPending.insert(odsBuilder));",
                   {{"args", args}}),
      "return create(odsBuilder, odsBuilder.getLoc()" + args + ");"};
}

static void addWrittenBuilder(OpPlanner &planner, const BuilderModel &builder) {
  planner.cls.origin = originOf(builder);
  std::vector<Param> params = builder.params;
  for (auto [index, param] : llvm::enumerate(params))
    if (param.name.empty())
      param.name = "odsArg" + llvm::utostr(index);
  if (!params.empty())
    params.back().type += builder.mark;
  std::optional<std::string> body;
  if (!builder.body.empty())
    body = substitute(builder.body,
                      {{"_builder", "odsBuilder"}, {"_state", "odsState"}},
                      InStrings::Keep);
  addFunctions(planner, params, throughBuild(planner, params, body),
               builder.deprecation);
}

static Defined placeOf(const OpPlanner &planner,
                       const DefaultBuilder &builder) {
  if (!builder.hasCompleteTypes || !builder.propertySetters.empty())
    return Defined::OutOfClass;
  bool needsClass = llvm::any_of(builder.params, [&](const Param &param) {
    return planner.namesMember(param.defaultValue) ||
           mentions(param.defaultValue, planner.model.className);
  });
  return needsClass ? Defined::InClass : Defined::InBase;
}

static void addDefaultBuilder(OpPlanner &planner, const DefaultBuilder &builder,
                              Defined place) {
  bool isTemplate = place != Defined::OutOfClass;
  std::string args =
      planner.text("${rt}::ResultsFrom::${results}, ${rt}::Takes::${takes}",
                   {{"results", builder.results}, {"takes", builder.takes}});
  for (const std::string &name : builder.engineArgs)
    append(args, ", ", name);
  auto call = [&](StringRef pattern) {
    return planner.text(
        pattern, {{"self", isTemplate ? "OdsOp" : planner.model.className},
                  {"args", args}});
  };
  std::string build = call("${rt}::buildOp<${self}>(odsState, ${args});");
  if (builder.propertySetters.empty())
    return addFunctions(
        planner, builder.params,
        {build,
         call("return ${rt}::createOp<${self}>(odsBuilder, odsLoc, ${args});"),
         call("return ${rt}::createOpHere<${self}>(odsBuilder, ${args});"),
         place});
  std::string setProperties =
      planner.text("auto &odsProperties =\n"
                   "    *static_cast<Properties "
                   "*>(${rt}::addProperties(odsSchema, odsState));\n");
  for (const std::string &setter : builder.propertySetters)
    setProperties += "odsProperties." + setter + ";\n";
  addFunctions(planner, builder.params,
               throughBuild(planner, builder.params, setProperties + build));
}

/// `key` is equal for two ops if their shared builders are.
static void inheritBuilders(OpPlanner &planner, StringRef key) {
  auto [entry, isNew] = planner.builderBases.try_emplace(
      concat(planner.model.cppNamespace, " ", key));
  std::string &name = entry->second;
  if (isNew) {
    ClassPlan &base = planner.plan.builders;
    base.name = name = planner.text("Ods${op}Builders");
    base.comment = planner.text(
        "The default builders of ${op}, and of later ops with the same ones.");
    base.templateHead = "template <typename OdsOp, typename Properties>";
    base.isStruct = true;
  }
  planner.cls.bases.push_back(concat(name, "<", planner.model.className, ", ",
                                     propertiesClass(planner), ">"));
  planner.cls.addText(
      concat("using ", name, "::build;\nusing ", name, "::create;"));
}

void addBuilders(OpPlanner &planner) {
  // No call could choose a builder that a longer one covers.
  auto isCovered = [&](const BuilderModel &builder) {
    return llvm::any_of(planner.op.builders, [&](const BuilderModel &other) {
      return other.params.size() > builder.params.size() &&
             covers(other.params, builder.params);
    });
  };
  for (const BuilderModel &builder : planner.op.builders)
    if (!isCovered(builder))
      addWrittenBuilder(planner, builder);
  planner.cls.origin = {};
  if (planner.model.skipsDefaultBuilders)
    return;
  std::string shared;
  for (const DefaultBuilder &builder : defaultBuilders(planner)) {
    Defined place = placeOf(planner, builder);
    addDefaultBuilder(planner, builder, place);
    if (place != Defined::InBase)
      continue;
    shared += planner.cls.methods().back().body;
    for (const Param &param : builder.params)
      append(shared, param.type, " ", param.name, "=", param.defaultValue,
             "\n");
  }
  if (!shared.empty())
    inheritBuilders(planner, shared);
}

} // namespace tenon::tblgen
