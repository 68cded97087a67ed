// Takes its input as the `assemblyFormat` of some ops and a type, and runs
// every phase that the format passes.

#include "Check/Check.h"
#include "Emit/OpFiles.h"
#include "Hooks/Hooks.h"
#include "Input/Input.h"
#include "Plan/Def/DefPlan.h"

using namespace tenon::tblgen;

static const Input &subjects() {
  static const Input *const input = [] {
    auto *parsed = new Input;
    if (!parseInput(
            {ROOT "/test/Fuzz/Inputs/Subjects.td", {ROOT "/include"}, {}},
            *parsed))
      std::abort();
    return parsed;
  }();
  return *input;
}

static void tryOp(ModelReader &reader, const Record *def, StringRef format) {
  Diagnostics &diags = reader.diags;
  unsigned errorsBefore = diags.errorCount();
  auto &model = const_cast<OpModel &>(*reader.op(def));
  model.assemblyFormat = format;
  ResolvedOp op = resolveOp(model, runHooks(reader, model), reader);
  checkOp(op, diags);
  if (diags.errorCount() != errorsBefore)
    return;
  const Host &host = hostOf(reader.records);
  OpFiles files({&op}, host, /*numShards=*/1, OpFiles::Both);
  planOps({&op}, host, /*numShards=*/1, /*withSchemas=*/true,
          [&](OpPlan &plan) { files.add(plan); });
}

static void tryType(ModelReader &reader, const Record *def, StringRef text) {
  Diagnostics &diags = reader.diags;
  unsigned errorsBefore = diags.errorCount();
  DefModel model = reader.typeOrAttr(def);
  model.assemblyFormat = text;
  auto elements = parseFormat(model, diags);
  if (!elements)
    return;
  DefFormat format;
  format.elements = std::move(*elements);
  checkDefFormat(model, format.elements, diags);
  if (diags.errorCount() == errorsBefore)
    planLookahead(model, format, diags);
  if (diags.errorCount() == errorsBefore)
    planDef(model, format, hostOf(reader.records));
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const Input &input = subjects();
  Diagnostics diags(input.sources);
  ModelReader reader(input.records, diags);
  StringRef format(reinterpret_cast<const char *>(data), size);
  for (const Record *def : input.records.getAllDerivedDefinitions("Op"))
    tryOp(reader, def, format);
  tryType(reader, input.records.getDef("Subject"), format);
  return 0;
}
