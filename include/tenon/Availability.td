// Says what a target must have for an op, an enum case, a type or an attribute
// to be used. See docs/availability.md.

#ifndef TENON_AVAILABILITY_TD
#define TENON_AVAILABILITY_TD

include "tenon/OpBase.td"

//===----------------------------------------------------------------------===//
// Requirements
//===----------------------------------------------------------------------===//

// One OR of a requirement.
class Availability;

class AvailabilityOfCases<list<EnumCase> any> : Availability {
  list<EnumCase> cases = any;
}

// Both bounds are inclusive. Versions are ordered by their values.
class MinVersion<EnumCase version> : AvailabilityOfCases<[version]>;
class MaxVersion<EnumCase version> : AvailabilityOfCases<[version]>;

// Any one of the list will do. An empty list asks for nothing.
class Capability<list<EnumCase> any> : AvailabilityOfCases<any>;
class Extension<list<EnumCase> any> : AvailabilityOfCases<any>;

// A choice across kinds, such as a version or an extension.
class AnyOf<list<Availability> any> : Availability {
  list<Availability> alternatives = any;
}

// A second base class for an op, an enum case, a type or an attribute. All of
// the list must hold.
class HasAvailability<list<Availability> all = []> {
  list<Availability> availability = all;
}

// A second base class for a capability. It gives the spellings of others, so
// that the order of their definitions does not matter.
class Implies<list<string> capabilities> {
  list<string> implies = capabilities;
}

//===----------------------------------------------------------------------===//
// Targets
//===----------------------------------------------------------------------===//

// What the dialect's ops need to use a type that it does not define.
class TypeRule<TypeConstraint constraint, list<Availability> all>
    : HasAvailability<all> {
  TypeConstraint type = constraint;
}

// The attribute `#dialect.target_env<version, [capabilities], [extensions]>`.
class TargetEnvAttr<Dialect owner, EnumInfo versionEnum,
                    EnumInfo capabilityEnum, EnumInfo extensionEnum>
    : AttrDef<owner, "TargetEnv"> {
  EnumInfo versions = versionEnum;
  EnumInfo capabilities = capabilityEnum;
  EnumInfo extensions = extensionEnum;
  list<TypeRule> typeRules = [];

  let mnemonic = "target_env";
  let summary = "The version, capabilities and extensions of a target";
  let parameters = (ins
    EnumParameter<versionEnum>:$version,
    ArrayRefParameter<capabilityEnum.cppType>:$capabilities,
    ArrayRefParameter<extensionEnum.cppType>:$extensions);
  let assemblyFormat = [{
    `<` $version `,` ` ` `[` $capabilities `]` `,` ` ` `[` $extensions `]` `>`
  }];
}

//===----------------------------------------------------------------------===//
// Interfaces, which the generator adds where they are needed
//===----------------------------------------------------------------------===//

// tenon/Availability.h defines their classes, once for each host.
class AvailabilityQuery<string name, string method> : OpInterface<name> {
  let cppNamespace = "::tenon::TENON_HOST";
  let methods = [
    InterfaceMethod<"", "::tenon::availability::Requirement", method>];
}

def QueryMinVersionInterface
    : AvailabilityQuery<"QueryMinVersionInterface", "getMinVersion">;
def QueryMaxVersionInterface
    : AvailabilityQuery<"QueryMaxVersionInterface", "getMaxVersion">;
def QueryCapabilityInterface
    : AvailabilityQuery<"QueryCapabilityInterface", "getCapabilities">;
def QueryExtensionInterface
    : AvailabilityQuery<"QueryExtensionInterface", "getExtensions">;

let cppNamespace = "::tenon::TENON_HOST" in {
  def QueryTypeInterface : TypeInterface<"QueryTypeInterface">;
  def QueryAttrInterface : AttrInterface<"QueryAttrInterface">;
}

#endif // TENON_AVAILABILITY_TD
