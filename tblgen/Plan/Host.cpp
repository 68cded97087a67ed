#include "Plan/Host.h"

#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

const Host &mlirHost() {
  static const Host host = {
      {{"ir", "::mlir"},
       {"rt", "::tenon::mlirhost"},
       {"headers", "tenon/MLIR"},
       {"registerOp", "::mlir::RegisteredOperationName::insert"},
       {"declareTypeId", "MLIR_DECLARE_EXPLICIT_TYPE_ID"},
       {"defineTypeId", "MLIR_DEFINE_EXPLICIT_TYPE_ID"}},
      {addProperties,
       addAdaptor,
       addIdentity,
       addValueAccessors,
       addBlockAccessors,
       addAttrAccessors,
       addPropertyAccessors,
       addDerivedAttrs,
       addBuilders,
       addVerification,
       addInference,
       addAssembly,
       addRewriting,
       addResultNames,
       addEffects,
       addCustomEncoding,
       addHookMethods,
       addInterfaceMethods,
       addTraits,
       addSchema,
       addExtraDeclaration}};
  return host;
}

} // namespace tenon::tblgen
