// Ops on both sides of each threshold of their compact layout.

#include "Fixture.h"

#include <set>

using namespace tenon;
using namespace tenon::thin;

namespace {
struct StorageTest : ThinTest {
  OwningOpRef<Operation *> make(unsigned numResults, ValueRange operands = {}) {
    OperationState state(loc, "t.op");
    state.types.assign(numResults, builder.getI1Type());
    state.addOperands(operands);
    return Operation::create(state);
  }

  static void expectOwnsItsValues(Operation *op) {
    for (auto [number, use] : llvm::enumerate(op->getOpOperands())) {
      ASSERT_EQ(use.getOwner(), op);
      ASSERT_EQ(use.getOperandNumber(), number);
    }
    for (OpResult result : op->getResults())
      ASSERT_EQ(result.getOwner(), op);
  }
};
} // namespace

TEST_F(StorageTest, ValuesFindTheirOp) {
  auto source = make(1);
  Value value = source->getResult(0);
  for (unsigned count : {0, 1, 5, 6, 8, 9, 64, 65, 513, 600'000}) {
    auto op = make(count, SmallVector<Value>(count, value));
    expectOwnsItsValues(*op);
    EXPECT_EQ(llvm::range_size(value.getUses()), count);
  }
  EXPECT_TRUE(value.use_empty());
}

TEST_F(StorageTest, OperandsGrowAndShrink) {
  auto source = make(2);
  Value first = source->getResult(0), other = source->getResult(1);
  auto op = make(1, {first, other, other}), neighbour = make(1, {first});
  for (unsigned count : {1, 3, 4, 70, 2, 100, 1}) {
    op->setOperands(1, op->getNumOperands() - 1,
                    SmallVector<Value>(count - 1, other));
    expectOwnsItsValues(*op);
    expectOwnsItsValues(*neighbour);
    EXPECT_EQ(op->getOperand(0), first);
    EXPECT_EQ(llvm::range_size(other.getUses()), count - 1);
  }
}

TEST_F(StorageTest, ErasedOpsLeaveTheOthersWhole) {
  auto source = make(1);
  Value value = source->getResult(0);
  std::vector<OwningOpRef<Operation *>> ops(997);
  for (unsigned i = 0; i != 20'000; ++i) {
    auto &op = ops[i * i % ops.size()];
    op = make(i % 5, SmallVector<Value>(i % 11, value));
    if (i % 3 == 0)
      op->setOperands(SmallVector<Value>(i % 7, value));
  }
  size_t numUses = 0;
  for (auto &op : ops)
    if (op) {
      expectOwnsItsValues(*op);
      numUses += op->getNumOperands();
    }
  EXPECT_EQ(llvm::range_size(value.getUses()), numUses);
}

#if !LLVM_ADDRESS_SANITIZER_BUILD
TEST_F(StorageTest, OpsOfAnotherSizeReuseMemory) {
  std::set<uintptr_t> pages;
  std::vector<size_t> counts;
  for (unsigned numResults : {4, 3, 2, 1}) {
    std::vector<OwningOpRef<Operation *>> ops;
    for (unsigned i = 0; i != 20'000; ++i)
      pages.insert(
          reinterpret_cast<uintptr_t>(*ops.emplace_back(make(numResults))) >>
          17);
    for (auto &op : ops)
      expectOwnsItsValues(*op);
    counts.push_back(pages.size());
  }
  EXPECT_EQ(counts.back(), counts.front());
}

TEST(ContextsTest, TakeOverMemoryOneAtATime) {
  auto makeOp = [](Context &context) -> OwningOpRef<Operation *> {
    return ModuleOp::create(UnknownLoc::get(&context)).getOperation();
  };
  const void *place = nullptr;
  {
    Context gone;
    place = makeOp(gone).get();
  }
  Context heir, other;
  auto first = makeOp(heir), second = makeOp(other);
  EXPECT_EQ(first.get(), place);
  EXPECT_NE(second.get(), place);
  EXPECT_EQ(first->getContext(), &heir);
}
#endif

TEST_F(StorageTest, AFlatReferenceIsOneAttribute) {
  Attribute flat = FlatSymbolRefAttr::get(&context, "f");
  EXPECT_EQ(flat, SymbolRefAttr::get(&context, "f", {}));
  EXPECT_NE(flat, SymbolRefAttr::get(&context, "g", {}));
  EXPECT_EQ(textOf(flat), "@f");
  Attribute nested = parseAttribute("@f::@f", &context);
  EXPECT_FALSE(isa<FlatSymbolRefAttr>(nested));
  EXPECT_EQ(nested,
            SymbolRefAttr::get(&context, "f", cast<FlatSymbolRefAttr>(flat)));
  EXPECT_NE(nested, parseAttribute("@f::@f::@f", &context));
  EXPECT_EQ(textOf(nested), "@f::@f");
}

TEST_F(StorageTest, ChecksAndPrintsEveryCallAmongManyNames) {
  // Attributes are fetched ahead once they take megabytes, and uses of symbols
  // are checked in batches.
  builder.getStringAttr(std::string(3 << 20, 'x'));
  std::string text = "module {\n  func.func private @declared()\n";
  for (unsigned i = 0; i != 70; ++i)
    text += "  func.func @f" + std::to_string(i) +
            "() {\n    call @f0() : () -> ()\n    return\n  }\n";
  text += "}";
  parse(text);
  EXPECT_EQ(StringRef(textOf(*top.get())).trim(), text);
  std::vector<std::string> errors;
  ScopedDiagnosticHandler handler(
      &context, [&](Diagnostic &diag) { errors.push_back(diag.str()); });
  top->walk([&](func::CallOp call) {
    call.setCallee("missing");
    EXPECT_TRUE(failed(verify(top.get())));
    call.setCallee("f0");
  });
  EXPECT_EQ(
      errors,
      std::vector<std::string>(
          70, "'func.call' op 'missing' does not reference a valid function"));
}

TEST_F(StorageTest, KeepsEveryLocation) {
  Location file = FileLineColLoc::get(&context, "a", 0, 0);
  std::vector<Location> locs = {loc, NameLoc::get(builder.getStringAttr("n"))};
  for (unsigned line : {0U, 1U, (1U << 28) - 1, 1U << 28, ~0U})
    for (unsigned column : {0U, 1U, (1U << 18) - 1, 1U << 18, ~0U})
      locs.push_back(file.at(line, column));
  for (unsigned i = 0; i != 70'000; ++i)
    locs.push_back(FileLineColLoc::get(&context, std::to_string(i), 2, 3));
  locs.push_back(file.at(4, 5));
  for (Location each : locs) {
    loc = each;
    auto op = make(0);
    OwningOpRef<Operation *> copy = op->clone();
    op->setDiscardableAttr("note", builder.getUnitAttr());
    ASSERT_EQ(op->getLoc(), each);
    ASSERT_EQ(copy->getLoc(), each);
    ASSERT_TRUE(copy->getDiscardableAttrDictionary().empty());
  }
}
