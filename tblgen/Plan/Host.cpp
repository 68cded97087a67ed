#include "Plan/Host.h"

#include "Model/Fields.h"
#include "Plan/Op/Contributors.h"

namespace tenon::tblgen {

/// `own` go after the members that all hosts have, and before the author's.
static std::vector<OpContributor>
contributorsWith(ArrayRef<OpContributor> own) {
  std::vector<OpContributor> all = {
      addProperties,        addAdaptor,        addIdentity,
      addValueAccessors,    addBlockAccessors, addAttrAccessors,
      addPropertyAccessors, addDerivedAttrs,   addBuilders,
      addVerification,      addInference,      addAssembly,
      addRewriting,         addIndexLists,     addResultNames,
      addEffects,           addHookMethods,    addInterfaceMethods};
  llvm::append_range(all, own);
  all.push_back(addExtraDeclaration);
  return all;
}

const Host &hostOf(const llvm::RecordKeeper &records) {
  static const Host mlir = {
      {{"ir", "::mlir"},
       {"rt", "::tenon::mlirhost"},
       {"headers", "tenon/MLIR"},
       {"registerOp", "::mlir::RegisteredOperationName::insert"},
       {"declareTypeId", "MLIR_DECLARE_EXPLICIT_TYPE_ID"},
       {"defineTypeId", "MLIR_DEFINE_EXPLICIT_TYPE_ID"}},
      contributorsWith({addBytecode, addRegionKinds, addTraitTemplates})};
  static const Host thin = {{{"ir", "::tenon::thin"},
                             {"rt", "::tenon::thinhost"},
                             {"headers", "tenon/IR"},
                             {"registerOp", "::tenon::thin::registerOp"},
                             {"declareTypeId", "TENON_DECLARE_TYPE_ID"},
                             {"defineTypeId", "TENON_DEFINE_TYPE_ID"}},
                            contributorsWith({addTraitBits})};
  return isForThinHost(records) ? thin : mlir;
}

} // namespace tenon::tblgen
