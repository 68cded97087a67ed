// Checks what an op declares, apart from its format and its C++ snippets.

#include "Check/Check.h"

#include "Check/Names.h"
#include "Model/Fields.h"
#include "Support/Snippet.h"

namespace tenon::tblgen {

/// Tables hold 16-bit indices and offsets.
static constexpr size_t maxParts = 2000;

static bool isBrokenString(const AttrConstraint &attr) {
  StringRef text = attr.defaultValue;
  return text.starts_with("\"") && text.ends_with("\"") &&
         canonicalType(attr.storageType) == "StringAttr" &&
         opaqueLength(text) != text.size();
}

namespace {
class OpChecker {
public:
  OpChecker(const ResolvedOp &op, Diagnostics &diags)
      : op(op), model(op.model), diags(diags) {}

  void run() {
    checkClassName();
    checkMnemonic();
    checkPartNames();
    checkFieldNames();
    checkSizes(model.operands, "AttrSizedOperandSegments",
               "SameVariadicOperandSize");
    checkSizes(model.results, "AttrSizedResultSegments",
               "SameVariadicResultSize");
    checkNestedOperands();
    checkVariadicIsLast(model.regions);
    checkVariadicIsLast(model.successors);
    if (!isForThinHost(model.def->getRecords()))
      llvm::for_each(model.regions,
                     [&](const PartModel &region) { checkFitsMLIR(region); });
    checkFields();
    checkTraits(op, diags);
    checkBuilders();
    checkAddedMethods(op.additions, model.def, model.describe(), diags);
    if (op.format && model.allParts().size() <= maxParts)
      checkFormat(op, *op.format, diags);
    checkPlaceholders(op, diags);
    checkLists(op, diags);
  }

private:
  void error(const Site &site, const Twine &message) {
    diags.error(site, model.describe() + " " + message);
  }

  void checkClassName() {
    static constexpr StringRef taken[] = {
        "Adaptor", "FoldAdaptor", "GenericAdaptor", "OdsImpl", "OdsOwnTraits",
        "Op",      "OpFacade",    "Properties",     "detail",  "odsSchema"};
    if (llvm::is_contained(taken, model.className) ||
        (isCppName(model.className) &&
         identifier(model.className) != model.className))
      error(model.def, "cannot have the class name '" + model.className +
                           "', which generated code needs");
    if (model.def->isAnonymous() || !isCppName(model.className))
      error(model.def, "needs a def name that gives a C++ class name");
    if (model.cppNamespace != model.dialect->cppNamespace)
      checkNamespace(model.def, model.cppNamespace, diags);
  }

  void checkMnemonic() {
    if (stringField(model.def, "opName").empty())
      error(model.def, "has an empty mnemonic");
    else if ((model.assemblyFormat || model.hasCustomAssembly) &&
             !isKeyword(model.name))
      error(model.def, "cannot be read in a custom form, because its name "
                       "holds more than letters, digits, '_', '$' and '.'");
  }

  /// Each field of `Properties` comes with an alias for its type.
  void checkFieldNames() {
    llvm::StringMap<StringRef> owners;
    for (StringRef kind : {"operand", "result"})
      if (kind == "operand" ? op.hasOperandSizes() : op.hasResultSizes())
        owners[accessorName("get", kind) + "SegmentSizes"] = "segment sizes";
    for (const PartModel *part : model.arguments) {
      if (part->isValue() || model.find(part->name) != part)
        continue;
      if (owners.lookup(part->getter()) == "segment sizes")
        error(part->site, "cannot have the name '" + part->name +
                              "', which its segment sizes need");
      for (const std::string &member :
           {identifier(part->name), part->name.str() + "Ty"})
        if (auto [first, isNew] = owners.try_emplace(member, part->name);
            !isNew)
          error(part->site, "needs the C++ name '" + member + "' for both '" +
                                first->second + "' and '" + part->name + "'");
    }
  }

  void checkPartNames() {
    std::vector<const PartModel *> parts = model.allParts();
    if (parts.size() > maxParts)
      error(model.def, "declares more than " + Twine(maxParts) +
                           " arguments, results, regions and successors");
    for (const PartModel *part : parts) {
      StringRef noun = nounOf(part->kind);
      if (part->name.empty()) {
        if (part->kind == PartKind::Attr || part->kind == PartKind::Property)
          error(part->site, "has an unnamed " + noun + "; write '" +
                                displayName(part->constraint->def) + ":$name'");
      } else if (!isIdentifier(part->name)) {
        error(part->site, "cannot have the name '" + part->name +
                              "', which is not an identifier");
      } else if (const PartModel *first = model.find(part->name);
                 first != part) {
        error(part->site, "uses the name '" + part->name + "' twice");
        diags.note(first->site, "it also names this " + nounOf(first->kind));
      } else if (part->getter() == "getOperation") {
        error(part->site, "cannot have the name '" + part->name +
                              "', whose accessor would hide getOperation()");
      }
    }
  }

  void checkSizes(ArrayRef<PartModel> values, StringRef sized, StringRef even) {
    auto varying = llvm::to_vector(llvm::make_pointer_range(
        llvm::make_filter_range(values, std::mem_fn(&PartModel::varies))));
    if (op.hasTrait(sized) && op.hasTrait(even))
      error({model.def, "traits", even},
            "cannot have both " + sized + " and " + even);
    else if (op.hasTrait(sized) && values.empty())
      error({model.def, "traits", sized},
            "has " + sized + " but nothing to size");
    else if (varying.size() > 1 && !op.hasTrait(sized) && !op.hasTrait(even))
      error(varying[1]->site, "has more than one " + nounOf(varying[1]->kind) +
                                  " of variable length; add the trait " +
                                  sized + " or " + even);
  }

  void checkNestedOperands() {
    for (const PartModel &operand : model.operands) {
      if (operand.arity() != Arity::Nested)
        continue;
      StringRef name = operand.type().sizesAttr;
      const PartModel *sizes = model.find(name);
      if (sizes && sizes->kind == PartKind::Attr &&
          sizes->attr().storageType.ends_with("DenseI32ArrayAttr"))
        continue;
      Site site(model.def, "arguments", name);
      error(site, "needs a DenseI32ArrayAttr named '" + name +
                      "' for the sizes of '" + operand.name + "'");
      if (!sizes)
        diags.suggest(site, model.partNames());
    }
  }

  void checkVariadicIsLast(ArrayRef<PartModel> parts) {
    for (const PartModel &part : parts.drop_back(!parts.empty()))
      if (part.varies())
        error(part.site, "must list the variadic " + nounOf(part.kind) + " '" +
                             part.name + "' last");
  }

  void checkFitsMLIR(const PartModel &region) {
    int64_t bits = region.regionProperties();
    if (bits == CFG)
      return;
    std::string subject = ("declares properties for the region '" +
                           region.name + "' that MLIR cannot express")
                              .str();
    if (bits & ~(TerminatorsRequired | SingleEntry))
      error(region.site, subject + "; it has only CFG and graph regions");
    else if (!op.hasTrait("SingleBlock"))
      error(region.site,
            subject +
                "; its graphs have one block, so add the trait SingleBlock");
    else if (!(bits & TerminatorsRequired) && !op.hasTrait("NoTerminator"))
      error(region.site, subject + " without the trait NoTerminator");
  }

  void checkFields() {
    for (const PartModel &attr : model.attrs)
      if (attr.attr().hasDefault() && attr.attr().builderCall.empty())
        error(attr.site, "gives '" + attr.name +
                             "' a default, but its constraint has no "
                             "constBuilderCall to build it");
      else if (isBrokenString(attr.attr()))
        error(attr.site, "gives '" + attr.name + "' the default " +
                             attr.attr().defaultValue +
                             ", which is not one C++ string; "
                             "escape its quotes, backslashes and line breaks");
    if (!model.properties.empty() && !model.dialect->usesProperties)
      error(model.properties.front().site,
            "has a native property, so its dialect must not turn off "
            "usePropertiesForAttributes");
    if (op.hasTrait("FirstAttrDerivedResultType") && model.attrs.empty())
      error({model.def, "traits", "FirstAttrDerivedResultType"},
            "has FirstAttrDerivedResultType but no attribute");
  }

  void checkParams(ArrayRef<Param> params, const Site &site,
                   const Twine &owner) {
    tblgen::checkParams(params, site, model.describe() + " has " + owner,
                        diags);
    static constexpr StringRef taken[] = {"build",   "create",     "odsBuilder",
                                          "odsLoc",  "odsPending", "odsSchema",
                                          "odsState"};
    for (const Param &param : params)
      if (llvm::is_contained(taken, param.name) ||
          param.name == model.className)
        error({site.def, site.field, param.name},
              "has " + owner + " whose parameter '" + param.name +
                  "' has a name that generated code needs");
  }

  void checkBuilders() {
    for (const BuilderModel &builder : op.builders)
      checkParams(builder.params, builder.site,
                  builder.hook.empty()
                      ? "a builder"
                      : "a builder from hook '" + builder.hook + "'");
    if (model.skipsDefaultBuilders && op.builders.empty())
      error({model.def, "skipDefaultBuilders"},
            "skips the default builders but has no others");
  }

  const ResolvedOp &op;
  const OpModel &model;
  Diagnostics &diags;
};
} // namespace

void checkOp(const ResolvedOp &op, Diagnostics &diags) {
  OpChecker(op, diags).run();
}

void checkOpNames(ArrayRef<const OpModel *> ops, UniqueNames &classes,
                  Diagnostics &diags) {
  UniqueNames names("op", diags);
  for (const OpModel *op : ops) {
    names.claim(op->name, op->def);
    std::string name = openableNamespace(op->qualifiedClassName()).str();
    for (const char *suffix : {"", "Adaptor", "GenericAdaptor"})
      if (!classes.claim(name + suffix, op->def))
        break;
  }
}

} // namespace tenon::tblgen
