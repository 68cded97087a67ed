// Checks that each `$name` in an op's C++ snippets stands for something.

#include "Check/Check.h"

#include "Model/Fields.h"
#include "Support/Snippet.h"

namespace tenon::tblgen {
namespace {

class PlaceholderChecker {
public:
  PlaceholderChecker(const ResolvedOp &op, Diagnostics &diags)
      : op(op), model(op.model), diags(diags),
        inOp({"_op", "_ctxt", "_builder"}) {
    llvm::append_range(inOp, model.partNames());
  }

  void run() {
    for (const PartModel *part : model.allParts())
      checkPart(*part);
    for (const TraitModel *trait : op.traits)
      if (trait->kind == TraitModel::Predicate)
        check(trait->predicate, {model.def, "traits"}, trait->def,
              "the trait " + displayName(trait->def), inOp);
    for (const BuilderModel &builder : op.builders)
      check(builder.body, builder.site, builder.site.related, "a builder",
            {"_builder", "_state"});
    if (op.format)
      walk(op.format->elements, [&](const FormatElement &element) {
        if (element.kind == FormatElement::String)
          check(element.value, {model.def, "assemblyFormat"}, nullptr,
                "the format", {"_builder", "_ctxt"});
      });
  }

private:
  void check(StringRef code, Site site, const Record *related,
             const Twine &place, ArrayRef<StringRef> known) {
    site.related = related;
    site.skip = 0;
    for (StringRef name : placeholdersOf(code)) {
      if (llvm::is_contained(known, name))
        continue;
      site.word = name;
      if (name.starts_with("_") || known.data() != inOp.data())
        diags.error(site, "unknown placeholder '$" + name + "' in " + place +
                              " of " + model.describe());
      else
        diags.error(site, model.describe() +
                              " has no operand, attribute or result named '" +
                              name + "', which " + place + " needs");
      diags.suggest(site, known);
    }
  }

  template <typename Fn>
  static void checkProperty(const PropertyConstraint &property, Fn checkCode) {
    checkCode(property.convertFromStorage, {"_storage"});
    checkCode(property.assignToStorage, {"_storage", "_value"});
    checkCode(property.hash, {"_storage"});
    checkCode(property.convertFromAttribute, {"_storage", "_attr", "_diag"});
    checkCode(property.convertToAttribute, {"_storage", "_ctxt", "_builder"});
    for (auto [code, stream] : {std::pair(property.parser, "_parser"),
                                {property.optionalParser, "_parser"},
                                {property.printer, "_printer"},
                                {property.read, "_reader"},
                                {property.write, "_writer"}})
      checkCode(code, {"_storage", "_ctxt", "_builder", stream});
  }

  void checkPart(const PartModel &part) {
    auto checkCode = [&](StringRef code, ArrayRef<StringRef> known) {
      check(code, part.site, part.constraint->def,
            "the constraint on '" + part.name + "'", known);
    };
    if (part.kind == PartKind::Attr || part.kind == PartKind::Property) {
      inOp.emplace_back("_self");
      checkCode(part.constraint->predicate, inOp);
      inOp.pop_back();
    } else {
      checkCode(part.constraint->predicate, {"_self", "_op", "_ctxt"});
    }
    if (part.isValue())
      checkCode(part.type().builderCall, {"_builder", "_ctxt"});
    if (part.kind == PartKind::Property)
      checkProperty(part.property(), checkCode);
    if (part.kind == PartKind::DerivedAttr)
      checkCode(part.attr().convertFromStorage, {"_self", "_builder", "_ctxt"});
    if (part.kind == PartKind::Attr) {
      checkCode(part.attr().convertFromStorage, {"_self"});
      checkCode(part.attr().builderCall, {"_builder", "_ctxt", "0"});
      checkCode(part.attr().defaultValue, {"_builder", "_ctxt"});
    }
  }

  const ResolvedOp &op;
  const OpModel &model;
  Diagnostics &diags;
  /// What a snippet can name where it runs as a member of the op.
  std::vector<StringRef> inOp;
};

} // namespace

void checkPlaceholders(const ResolvedOp &op, Diagnostics &diags) {
  PlaceholderChecker(op, diags).run();
}

} // namespace tenon::tblgen
