// DEFINE: %{fail} = not %tblgen -gen-all %s -o %t
// RUN: %{fail} -DOPS 2>&1 | FileCheck --check-prefix=OPS --implicit-check-not=error: %s
// RUN: %{fail} -DCASES 2>&1 | FileCheck --check-prefix=CASES --implicit-check-not=error: %s
// RUN: %tblgen -gen-op-doc %s | FileCheck --check-prefix=DOC %s

include "tenon/Availability.td"

def D : Dialect { let name = "d"; }

def V1 : I32EnumCase<"V1", 1>;
def V2 : I32EnumCase<"V2", 2>;
def Stray : I32EnumCase<"Stray", 3>;
def Pack : I32EnumCase<"Pack", 0>;
def New : I32EnumCase<"New", 0>, HasAvailability<[MinVersion<V2>]>;

#ifdef CASES
// CASES-DAG: error: capabilities imply each other in a cycle: Hen -> Egg -> Hen
def Hen : I32EnumCase<"Hen", 1>, Implies<["Egg"]>;
def Egg : I32EnumCase<"Egg", 2>, Implies<["Hen"]>;
// CASES-DAG: mistakes.td:[[#@LINE+1]]:{{.*}} error: 'Typo' implies 'Nwe', which is not a capability of its dialect
def Typo : I32EnumCase<"Typo", 3>, Implies<["Nwe"]>;
// CASES-DAG: mistakes.td:[[#@LINE+1]]:{{.*}} error: no target can meet the requirement of 'Never': capability New; and version V1 or earlier
def Never : I32EnumCase<"Never", 4>,
            HasAvailability<[Capability<[New]>, MaxVersion<V1>]>;
// CASES-DAG: error: version 'V3' cannot have a requirement
def V3 : I32EnumCase<"V3", 3>, HasAvailability<[Extension<[Pack]>]>;
// CASES-DAG: error: 'Bundle' is not a capability, so it cannot imply one
def Bundle : I32EnumCase<"Bundle", 1>, Implies<["New"]>;
defvar more = [[V3], [Hen, Egg, Typo, Never], [Bundle]];
#else
foreach i = 1...33 in
  def C#i : I32EnumCase<"C"#i, i>;
defvar many = !foreach(i, !range(1, 34), !cast<I32EnumCase>("C"#i));
defvar more = [[]<I32EnumCase>, many, []<I32EnumCase>];
#endif

def Versions : I32Enum<"Version", "", !listconcat([V1, V2], more[0])>;
def Capabilities : I32Enum<"Capability", "", !listconcat([New], more[1])>;
def Extensions : I32Enum<"Extension", "", !listconcat([Pack], more[2])>;
def Target : TargetEnvAttr<D, Versions, Capabilities, Extensions>;

class Needy<string name, list<Availability> all>
    : Op<D, name>, HasAvailability<all>;

// DOC: Availability
// DOC: Needs version V2 or later, or extension Pack.
def FineOp : Needy<"fine", [AnyOf<[MinVersion<V2>, Extension<[Pack]>]>]>;

#ifdef OPS
// OPS-DAG: mistakes.td:[[#@LINE+1]]:{{.*}} error: no target can meet the requirement of 'AOp': version V2 or later; and version V1 or earlier
def AOp : Needy<"a", [MinVersion<V2>, MaxVersion<V1>]>;
// OPS-DAG: error: no target can meet the requirement of 'BOp': version V1 or earlier; and capability New
def BOp : Needy<"b", [MaxVersion<V1>, Extension<[Pack]>, Capability<[New]>]>;
// OPS-DAG: error: no target can meet the requirement of 'COp': an AnyOf is empty
def COp : Needy<"c", [AnyOf<[]>]>;
// OPS-DAG: error: 'DOp' needs 'Stray', which is not among the versions of any TargetEnvAttr
def DOp : Needy<"d", [MinVersion<Stray>]>;
// OPS-DAG: error: 'EOp' needs 'Pack', which is not among the capabilities of any TargetEnvAttr
def EOp : Needy<"e", [Capability<[Pack]>]>;
// OPS-DAG: error: the requirement can have 33 clauses, but the limit is 32
def FOp : Needy<"f", !foreach(each, many, Capability<[each]>)>;
#endif
