// Hooks that ask for what cannot be generated.

#include "tenon/TableGen/Hook.h"

using namespace tenon::tblgen;

static void spoilType(const AttrOrTypeDef &type, GeneratedClass &cls) {
  if (type.getParameters().empty()) {
    cls.addVerifier("return emitError();");
    cls.addTrait("Commutative");
  } else {
    cls.addMethod("int", type.getParameters().front().getterName).makeConst();
  }
}

static void spoilEnum(const Enum &, EnumHelpers &helpers) {
  helpers.addFunction("int", "count").makeConst();
}

static ODSTypeHookRegistration typeHook("weeds", spoilType);
static ODSEnumHookRegistration enumHook("weeds", spoilEnum);
