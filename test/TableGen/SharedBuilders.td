// Ops with equal default builders inherit them from one base.

// RUN: %tblgen -gen-op-decls %s | FileCheck %s --implicit-check-not 'struct Ods{{.*}}Builders'

include "tenon/OpBase.td"

def Mill : Dialect { let name = "mill"; }

class StepOp<string mnemonic, string turns> : Op<Mill, mnemonic> {
  let arguments = (ins I32:$grain, DefaultValuedAttr<I32Attr, turns>:$turns);
}

// CHECK: struct OdsCrackOpBuilders {
// CHECK: uint32_t turns = 1)
// CHECK: public OdsCrackOpBuilders<CrackOp, detail::CrackOpProperties> {
def CrackOp : StepOp<"crack", "1">;

// CHECK: public OdsCrackOpBuilders<CrushOp, detail::CrushOpProperties> {
def CrushOp : StepOp<"crush", "1">;

// CHECK: struct OdsGrindOpBuilders {
// CHECK: uint32_t turns = 9)
// CHECK: public OdsGrindOpBuilders<GrindOp, detail::GrindOpProperties> {
def GrindOp : StepOp<"grind", "9">;

// A base is visible only in its namespace.
// CHECK: struct OdsSiftOpBuilders {
// CHECK: public OdsSiftOpBuilders<SiftOp, detail::SiftOpProperties> {
def SiftOp : StepOp<"sift", "1"> { let cppNamespace = "::sieve"; }
