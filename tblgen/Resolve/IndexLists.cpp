// States what follows from an index list in terms of ordinary ODS: a custom
// directive, builders and a verifier step.

#include "Model/Fields.h"
#include "Plan/Host.h"
#include "Resolve/ResolvedOp.h"
#include "Support/Snippet.h"

namespace tenon::tblgen {

static const Host &hostOf(const OpModel &op) {
  return hostOf(op.def->getRecords());
}

std::string indexListArguments(const IndexListModel &list) {
  const Host &host = hostOf(list.values->constraint->def->getRecords());
  std::string type =
      substitute(list.values->type().builderCall,
                 {{"_builder", host.text("${ir}::Builder(getContext())")},
                  {"_ctxt", "getContext()"}});
  return list.values->getter() + "(), " + list.statics->getter() + "(), " +
         type;
}

void expandIndexLists(const OpModel &op, std::vector<FormatElement> &elements) {
  for (FormatElement &element : elements) {
    const IndexListModel *list = op.findIndexList(element.part);
    if (!list)
      continue;
    FormatElement statics = element;
    statics.part = list->statics;
    FormatElement directive{FormatElement::Custom, element.token,
                            "OdsIndexList"};
    directive.children = {element, statics};
    element = std::move(directive);
  }
}

/// The type that the default builders take for a part.
static std::string parameterType(const PartModel &part) {
  switch (part.kind) {
  case PartKind::Result:
    return part.isList() ? "${ir}::TypeRange" : "${ir}::Type";
  case PartKind::Operand:
    return part.arity() == Arity::Nested ? "::llvm::ArrayRef<${ir}::ValueRange>"
           : part.isList()               ? "${ir}::ValueRange"
                                         : "${ir}::Value";
  case PartKind::Attr:
    return part.attr().storageType.str();
  case PartKind::Property:
    return part.property().interfaceType.str();
  case PartKind::Successor:
    return part.varies() ? "${ir}::BlockRange" : "${ir}::Block *";
  default:
    return "unsigned";
  }
}

/// The parts that a default builder takes, in order.
static std::vector<const PartModel *> builtParts(const ResolvedOp &op,
                                                 bool withResults) {
  const OpModel &model = op.model;
  std::vector<const PartModel *> parts;
  if (withResults)
    llvm::append_range(parts, llvm::make_pointer_range(model.results));
  llvm::copy_if(
      model.arguments, std::back_inserter(parts),
      [&](const PartModel *part) { return !op.holdsNestedSizes(*part); });
  llvm::append_range(parts, llvm::make_pointer_range(model.successors));
  if (!model.regions.empty() && model.regions.back().varies())
    parts.push_back(&model.regions.back());
  return parts;
}

/// A builder that takes each list whole, and calls a default one.
static BuilderModel mixedBuilder(const ResolvedOp &op, bool withResults) {
  const Host &host = hostOf(op.model);
  BuilderModel builder{
      op.model.indexLists.front().values->site, "", {}, "", {}};
  llvm::DenseMap<const PartModel *, std::string> halves;
  std::string args;
  for (const PartModel *part : builtParts(op, withResults)) {
    std::string name = part->name.empty()
                           ? "odsArg" + llvm::utostr(builder.params.size())
                           : identifier(part->name);
    if (const IndexListModel *list = op.model.findIndexList(part)) {
      std::string split = accessorName("odsSplit", part->name);
      builder.params.push_back(
          {host.text("::llvm::ArrayRef<${ir}::OpFoldResult>"), name});
      builder.body += host.text("${rt}::IndexList ${split}(${name});\n",
                                {{"split", split}, {"name", name}});
      halves[part] = host.text("${ir}::ValueRange(") + split + ".values)";
      halves[list->statics] =
          "$_builder.getDenseI64ArrayAttr(" + split + ".statics)";
    } else if (!halves.contains(part)) {
      builder.params.push_back({host.text(parameterType(*part)), name});
    }
    args += ", " + halves.lookup_or(part, name);
  }
  builder.body += "build($_builder, $_state" + args + ");";
  return builder;
}

void resolveIndexLists(ResolvedOp &op) {
  const OpModel &model = op.model;
  std::vector<std::string> &steps = op.additions.verifierSteps;
  // They come first, so that hooks' steps can rely on the lists.
  for (const IndexListModel &list : llvm::reverse(model.indexLists))
    steps.insert(steps.begin(),
                 hostOf(model).text(
                     "return ${rt}::verifyIndexList(*this, ${name}, ${list});",
                     {{"name", stringLiteral(list.values->name)},
                      {"list", indexListArguments(list)}}));
  if (model.indexLists.empty() || model.skipsDefaultBuilders)
    return;
  op.builders.push_back(mixedBuilder(op, /*withResults=*/true));
  if (op.infersTypes() && !model.results.empty())
    op.builders.push_back(mixedBuilder(op, /*withResults=*/false));
}

} // namespace tenon::tblgen
