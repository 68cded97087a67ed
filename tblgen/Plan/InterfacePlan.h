// Plans the classes of an op, type or attribute interface.

#ifndef TENON_TBLGEN_PLAN_INTERFACEPLAN_H
#define TENON_TBLGEN_PLAN_INTERFACEPLAN_H

#include "Model/Interface.h"
#include "Plan/ClassPlan.h"
#include "Plan/Host.h"

namespace tenon::tblgen {

struct InterfacePlan {
  const InterfaceModel *source = nullptr;
  /// The table of functions.
  ClassPlan table;
  /// Fills the table from a class that has the trait.
  ClassPlan model;
  /// Fills the table from a separate class.
  ClassPlan fallbackModel;
  /// A fallback model with the default implementations.
  ClassPlan externalModel;
  ClassPlan cls;
  ClassPlan trait;
};

InterfacePlan planInterface(const InterfaceModel &model, const Host &host);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_PLAN_INTERFACEPLAN_H
