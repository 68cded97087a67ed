#include "tenon/TableGen/Defs.h"

#include "Hooks/Hooks.h"

namespace tenon::tblgen {

StringRef AttrOrTypeDef::getName() const { return model->name.value_or(""); }
StringRef AttrOrTypeDef::getMnemonic() const {
  return model->mnemonic.value_or("");
}
StringRef AttrOrTypeDef::getDialectName() const { return model->dialect->name; }
StringRef AttrOrTypeDef::getCppClassName() const { return model->className; }
StringRef AttrOrTypeDef::getCppNamespace() const {
  return model->dialect->cppNamespace;
}
StringRef AttrOrTypeDef::getSummary() const { return model->summary; }
StringRef AttrOrTypeDef::getDescription() const { return model->description; }
Def AttrOrTypeDef::getDialect() const {
  return {model->dialect->def, *context};
}

std::vector<DefParameter> AttrOrTypeDef::getParameters() const {
  std::vector<DefParameter> parameters;
  for (const ParameterModel &each : model->parameters) {
    parameters.push_back({each.name, each.cppType, each.getter(),
                          each.defaultValue, std::nullopt});
    if (each.site.related)
      parameters.back().def.emplace(each.site.related, *context);
  }
  return parameters;
}

StringRef Enum::getCppClassName() const { return model->className; }
StringRef Enum::getCppNamespace() const { return model->cppNamespace; }
StringRef Enum::getUnderlyingType() const { return model->underlyingType; }
StringRef Enum::getSummary() const { return model->summary; }
bool Enum::isBitEnum() const { return model->isBitEnum; }

std::vector<EnumCase> Enum::getCases() const {
  std::vector<EnumCase> cases;
  cases.reserve(model->cases.size());
  for (const EnumCaseModel &each : model->cases)
    cases.push_back(
        {each.symbol, each.spelling, each.value, Def(each.def, *context)});
  return cases;
}

} // namespace tenon::tblgen
