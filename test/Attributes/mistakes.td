// RUN: not %tblgen -gen-dialect-decls %s 2>&1 | FileCheck %s --implicit-check-not=error:

include "tenon/OpBase.td"

def Tag_Dialect : Dialect {
  let name = "tag";
  let discardableAttrs = (ins
    // CHECK: :[[#@LINE+1]]:{{.*}} error: discardable attribute 'word' follows positions, so it must be an integer or an array
    Discardable<StrAttr, Follows<ResultPosition>>:$word,
    // CHECK: :[[#@LINE+1]]:{{.*}} error: discardable attribute 'count' has an element for each position, so it must be an array
    Discardable<I64Attr, OnePer<OperandPosition>>:$count,
    // CHECK: :[[#@LINE+1]]:{{.*}} error: discardable attribute 'local' can be on any op, so its constraint cannot use '$_op'
    Discardable<Attr<CPred<"$_op.use_empty()">>, KeepOnRewrite>:$local,
    // CHECK: :[[#@LINE+1]]:{{.*}} error: discardable attribute 'bare' needs a constraint and a policy like the others
    "UnitAttr":$bare);
}
