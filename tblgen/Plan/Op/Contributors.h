// The contributors to an op's plan, and the helpers that several of them use.

#ifndef TENON_TBLGEN_PLAN_OP_CONTRIBUTORS_H
#define TENON_TBLGEN_PLAN_OP_CONTRIBUTORS_H

#include "Plan/Op/OpPlanner.h"

namespace tenon::tblgen {

// Properties.cpp
void addProperties(OpPlanner &planner);
void addPropertyAccessors(OpPlanner &planner);
void addBytecode(OpPlanner &planner);
/// The op's `Properties` class, or the host's empty one.
std::string propertiesClass(const OpPlanner &planner);

// Adaptor.cpp
void addAdaptor(OpPlanner &planner);

// ValueAccessors.cpp
void addValueAccessors(OpPlanner &planner);
void addBlockAccessors(OpPlanner &planner);

/// C++ that gives what locates the groups of one list of values.
struct ValueListCode {
  std::string total;
  /// `Properties`, if that holds the sizes.
  std::string properties;
  /// A function from a group's index to its span.
  std::string spanOf;
};
/// C++ for the first position and the length of a group.
std::string spanCode(const OpPlanner &planner, const PartModel &value,
                     const ValueListCode &list);
std::string positionCode(const OpPlanner &planner, const PartModel &value,
                         const ValueListCode &list);
/// The same in a member of the op.
std::string spanCode(const OpPlanner &planner, const PartModel &value);
/// C++, in a member of the op, for a group's value or its range of values.
std::string valueCode(const OpPlanner &planner, const PartModel &value);

// AttrAccessors.cpp
void addAttrAccessors(OpPlanner &planner);
void addDerivedAttrs(OpPlanner &planner);
/// The names that the host interns for the op, in order.
std::vector<StringRef> attributeNames(const ResolvedOp &op);
/// The constraint whose plain value builders and setters take, if any.
const AttrConstraint *valueConstraint(const AttrConstraint &attr);
/// Whether the type of an attribute's plain value is sure to be complete in
/// the header.
bool hasCompleteValue(const AttrConstraint &attr);
/// Whether the header has all that it takes to get an attribute's plain value.
bool convertsSimply(const AttrConstraint &attr);

// Builders.cpp
void addBuilders(OpPlanner &planner);

// Members.cpp
void addIdentity(OpPlanner &planner);
void addRewriting(OpPlanner &planner);
void addResultNames(OpPlanner &planner);
void addHookMethods(OpPlanner &planner);
void addInterfaceMethods(OpPlanner &planner);
void addExtraDeclaration(OpPlanner &planner);

// Verification.cpp
void addVerification(OpPlanner &planner);

// IndexLists.cpp
void addIndexLists(OpPlanner &planner);

// Inference.cpp
void addInference(OpPlanner &planner);
/// Adds a function that builds the type `snippet`, and returns its name.
std::string typeMaker(OpPlanner &planner, StringRef snippet);
/// The engine's `TypeRule` for the type of `value`.
std::string typeRule(OpPlanner &planner, const PartModel &value,
                     const TypeSource &source);

// Assembly.cpp
void addAssembly(OpPlanner &planner);

// AttrSyntax.cpp
/// The address of the table that says how a format writes an attribute.
std::string attrSyntax(OpPlanner &planner, const FormatElement &element);

// Directives.cpp
/// A `custom<>` or `prop-dict` directive.
struct Directive {
  const FormatElement *element;
  bool startsGroup;
};
void addDirectives(OpPlanner &planner, ArrayRef<Directive> directives);

// Effects.cpp
void addEffects(OpPlanner &planner);

// Traits.cpp
/// For MLIR, where each trait is a base class.
void addTraitTemplates(OpPlanner &planner);
/// For the thin IR, where only those that add members are.
void addTraitBits(OpPlanner &planner);
/// Tells MLIR which regions are graphs.
void addRegionKinds(OpPlanner &planner);

// FieldKinds.cpp
std::string attrKind(OpPlanner &planner, const PartModel &attr);
std::string propertyKind(OpPlanner &planner, const PartModel &property);

// Schema.cpp
void addSchema(OpPlanner &planner);

} // namespace tenon::tblgen

#endif // TENON_TBLGEN_PLAN_OP_CONTRIBUTORS_H
