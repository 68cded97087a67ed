// RUN: probe-tblgen %includes -gen-op-decls %s -o %t 2>&1 | FileCheck %s --match-full-lines

include "tenon/OpBase.td"

def ViewDialect : Dialect { let name = "view"; let cppNamespace = "::smithy"; }

def Face : I32EnumAttr<"Face", "", [I32EnumAttrCase<"Flat", 0, "flat">,
                                    I32EnumAttrCase<"Peen", 4, "peen">]>;
def Marks : I32BitEnumAttr<"Marks", "", [I32BitEnumAttrCaseBit<"Dent", 1, "dent">]>;
class In<string name> : OpVariableDecorator { string unit = name; }
class Metal;
def Iron : Metal;

// CHECK:      view.strike view ViewDialect ::smithy StrikeOp 'Hits' 'Hard.'
// CHECK-NEXT: arguments work_piece face= wedges marks=
// CHECK-NEXT: operand work_piece getWorkPiece I32 IntegerType unit=kg
// CHECK-NEXT: operand wedges getWedges Variadic Type variadic
// CHECK-NEXT: attribute face getFace Face FaceAttr Flat/flat=0 Peen/peen=4
// CHECK-NEXT: attribute marks getMarks OptionalAttr MarksAttr optional bits Dent/dent=2
// CHECK-NEXT: result spark getSpark Optional Type optional
// CHECK-NEXT: region rhythm getRhythm AnyRegion
// CHECK-NEXT: successor next getNext VariadicSuccessor variadic
// CHECK-NEXT: traits Terminator AllTypesMatch 1 1 0
// CHECK-NEXT: fields 900 1 Ada Iron tongs+hammer 3 2 100 10
def View_StrikeOp : Op<ViewDialect, "strike",
                       [Terminator, AllTypesMatch<["work_piece", "spark"]>]> {
  let summary = "Hits";
  let description = "Hard.";
  let arguments = (ins Arg<I32, "", [In<"kg">]>:$work_piece, Face:$face,
                       Variadic<AnyType>:$wedges, OptionalAttr<Marks>:$marks);
  let results = (outs Optional<AnyType>:$spark);
  let regions = (region AnyRegion:$rhythm);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$next);

  int heat = 900;
  bit isLoud = true;
  string smith = "Ada";
  string apprentice = ?;
  Metal metal = Iron;
  list<string> tools = ["tongs", "hammer"];
  list<int> blows = [1, 2, 3];
  list<Metal> alloys = [Iron, Iron];
}
