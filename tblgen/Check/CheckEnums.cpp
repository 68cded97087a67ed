#include "Check/Check.h"

#include "Check/Names.h"

#include "llvm/Support/MathExtras.h"

#include <map>

namespace tenon::tblgen {
namespace {

class EnumChecker {
public:
  EnumChecker(const EnumModel &model, Diagnostics &diags)
      : model(model), diags(diags) {}

  void run() {
    checkNamespace(model.def, model.cppNamespace, diags);
    if (!isCppName(model.className))
      error({model.def, "className", model.className},
            "needs a name that is valid in C++");
    if (llvm::is_contained<StringRef>({"a", "b", "bit", "bits", "each", "list",
                                       "stringifyEnum", "symbolizeEnum", "text",
                                       "value"},
                                      model.className))
      error({model.def, "className", model.className},
            "has a name that generated code needs");
    if (!llvm::is_contained({8U, 16U, 32U, 64U}, model.width))
      return error(model.def, "must be 8, 16, 32 or 64 bits wide");
    for (const EnumCaseModel &each : model.cases) {
      checkSymbol(each);
      checkValue(each);
      checkSpelling(each);
    }
  }

private:
  void error(const Site &site, const Twine &message) {
    diags.error(site, "enum '" + model.className + "' " + message);
  }

  Site siteOf(const EnumCaseModel &each) const {
    Site site(model.def, "enumerants", each.symbol);
    site.related = each.def;
    return site;
  }

  void checkSymbol(const EnumCaseModel &each) {
    Site site = siteOf(each);
    site.skip = symbols[each.cppName()]++;
    if (each.symbol.empty() || !isCppName(each.cppName()))
      error(site, "cannot have a case named '" + each.symbol +
                      "', which is not a valid C++ name; rename it and keep "
                      "its spelling");
    else if (site.skip)
      error(site, "has two cases named '" + each.symbol + "'");
  }

  void checkValue(const EnumCaseModel &each) {
    if (!llvm::isUIntN(model.width, each.value) &&
        (model.isBitEnum || !llvm::isIntN(model.width, each.value)))
      return error(siteOf(each), "has " + Twine(model.width) +
                                     " bits, too few for the value " +
                                     Twine(each.value) + " of case '" +
                                     each.symbol + "'");
    // Two names for the same bits both print, and read back.
    const EnumCaseModel *first =
        values.try_emplace(model.bitsOf(each), &each).first->second;
    if (first != &each && !model.isBitEnum)
      error(siteOf(each), "gives the value " + Twine(each.value) +
                              " to both '" + first->symbol + "' and '" +
                              each.symbol + "'");
  }

  void checkSpelling(const EnumCaseModel &each) {
    const EnumCaseModel *first =
        spellings.try_emplace(each.spelling, &each).first->second;
    if (first->symbol != each.symbol && first->value != each.value)
      error(siteOf(each), "spells both '" + first->symbol + "' and '" +
                              each.symbol + "' as '" + each.spelling + "'");
    if (!model.isBitEnum)
      return;
    if (!model.printsQuoted && !isKeyword(each.spelling))
      error(siteOf(each), "spells a case '" + each.spelling +
                              "', which is no keyword; set "
                              "'printBitEnumQuoted'");
    else if (each.value && (each.spelling.contains(model.separator.trim()) ||
                            each.spelling.trim() != each.spelling))
      error(siteOf(each), "spells a case '" + each.spelling +
                              "', which cannot be read back from a list "
                              "separated by '" +
                              model.separator.trim() + "'");
  }

  const EnumModel &model;
  Diagnostics &diags;
  llvm::StringMap<unsigned> symbols;
  llvm::StringMap<const EnumCaseModel *> spellings;
  std::map<uint64_t, const EnumCaseModel *> values;
};

} // namespace

void checkEnums(ArrayRef<const ExtendedEnum *> enums, UniqueNames &classes,
                Diagnostics &diags) {
  UniqueNames functions("function", diags);
  for (const EnumModel *model : enums) {
    EnumChecker(*model, diags).run();
    auto claim = [&](StringRef name) {
      return classes.claim(
          openableNamespace(qualify(model->cppNamespace, name)), model->def);
    };
    if (!claim(model->className))
      continue;
    if (!model->attrClass.empty())
      claim(model->attrClass);
    // No parameter tells these apart from those of another enum.
    functions.claim(openableNamespace(model->fromString), model->def);
  }
}

} // namespace tenon::tblgen
