// Checks declared discardable attributes, index lists and arrays.

#include "Check/Check.h"

#include "Model/Fields.h"
#include "Support/Snippet.h"

namespace tenon::tblgen {

static void checkDeclaredAttr(const DeclaredAttr &attr, const Site &site,
                              Diagnostics &diags) {
  auto error = [&](const Twine &problem) {
    diags.error(site, "discardable attribute '" + attr.name + "' " + problem);
  };
  StringRef storage = attr.constraint->storageType;
  bool mayBeArray =
      storage.ends_with("ArrayAttr") || storage.ends_with("::Attribute");
  if (attr.policy == "OnePer" && !mayBeArray)
    error("has an element for each position, so it must be an array");
  if (attr.policy == "Follow" && !mayBeArray &&
      !storage.ends_with("::IntegerAttr") &&
      !storage.ends_with("::UntypedIntAttr"))
    error("follows positions, so it must be an integer or an array");
  for (StringRef name : placeholdersOf(attr.constraint->predicate))
    if (!llvm::is_contained({"_self", "_ctxt", "_builder"}, name))
      error("can be on any op, so its constraint cannot use '$" + name + "'");
}

void checkDeclaredAttrs(const DialectModel &dialect, Diagnostics &diags) {
  if (dialect.declaredAttrs.empty())
    return;
  for (const Param &entry : dialect.discardableAttrs) {
    Site site(dialect.def, "discardableAttrs", entry.name);
    auto attr = llvm::find_if(dialect.declaredAttrs, [&](const auto &each) {
      return each.name == entry.name;
    });
    if (attr != dialect.declaredAttrs.end())
      checkDeclaredAttr(*attr, site, diags);
    else
      diags.error(site, "discardable attribute '" + entry.name +
                            "' needs a constraint and a policy like the "
                            "others; write 'Discardable<...>'");
  }
}

/// MLIR's constraints cast to one kind of array, and abort on the other.
static void checkArrayKind(const OpModel &op, const PartModel &attr,
                           Diagnostics &diags) {
  StringRef storage = attr.attr().storageType, test = attr.attr().predicate;
  bool isDense =
      storage.starts_with("::mlir::Dense") && storage.ends_with("ArrayAttr");
  if (isDense && test.contains("::cast<::mlir::ArrayAttr>($_self)"))
    diags.error(attr.site,
                op.describe() + " confines the dense array '" + attr.name +
                    "' with a constraint for plain arrays; use one such as "
                    "DenseArrayMinCt, DenseArrayMaxCt or DenseArrayCount");
  if (storage == "::mlir::ArrayAttr" &&
      test.contains("::cast<::mlir::DenseArrayAttr>($_self)"))
    diags.error(attr.site,
                op.describe() + " confines the plain array '" + attr.name +
                    "' with a constraint for dense arrays; use one such as "
                    "ArrayMinCount, ArrayMaxCount or ArrayCount");
}

static void checkListsAreWritten(const OpModel &op,
                                 const FormatElement &optional,
                                 Diagnostics &diags) {
  walk(optional, [&](const FormatElement &element) {
    if (op.findIndexList(element.part))
      diags.error(formatSite(op, element.token),
                  "index list '" + element.part->name +
                      "' cannot be optional in the format of " + op.describe());
  });
}

void checkLists(const ResolvedOp &op, Diagnostics &diags) {
  const OpModel &model = op.model;
  for (const PartModel &attr : model.attrs)
    checkArrayKind(model, attr, diags);
  for (const IndexListModel &list : model.indexLists) {
    if (list.values->name.empty())
      diags.error(list.values->site,
                  model.describe() + " has an unnamed index list");
    if (!list.holdsIntegers)
      diags.error(list.values->site,
                  model.describe() + " has an index list '" +
                      list.values->name +
                      "' whose elements are neither Index nor one signless "
                      "integer type of at most 64 bits");
  }
  for (const PartModel &result : model.results)
    if (result.constraint->def->isSubClassOf("IndexList"))
      diags.error(result.site,
                  model.describe() + " cannot have an index list as a result");
  if (op.format)
    for (const FormatElement &element : op.format->elements)
      if (element.kind == FormatElement::Group ||
          element.kind == FormatElement::OIList)
        checkListsAreWritten(model, element, diags);
}

} // namespace tenon::tblgen
