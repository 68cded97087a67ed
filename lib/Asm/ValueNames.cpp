#include "ValueNames.h"

#include "Lexer.h"
#include "tenon/IR/Interfaces.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

namespace tenon::thin::detail {

/// What the low bits of `printedId` say about the number in the others.
enum IdKind : uint8_t {
  /// The value lies outside what is printed.
  Unnamed,
  Number,
  Argument,
  /// An index into `names`.
  Name,
  /// How many results before this one its group starts.
  InGroup
};
static constexpr unsigned kindBits = 3;

static void setId(Value value, IdKind kind, unsigned number) {
  value.getImpl()->printedId = number << kindBits | kind;
}
static IdKind kindOf(Value value) {
  return IdKind(value.getImpl()->printedId & ((1 << kindBits) - 1));
}
static unsigned numberOf(Value value) {
  return value.getImpl()->printedId >> kindBits;
}

ValueNames::ValueNames(Operation *root, bool isGeneric) : isGeneric(isGeneric) {
  nameResults(root);
  nameRegions(root);
}

void ValueNames::nameRegions(Operation *root) {
  struct Pending {
    Region *region;
    Counters counters;
    size_t numTaken;
  };
  std::vector<Pending> pending;
  auto addRegionsOf = [&](Operation &op) {
    for (Region &region : op.getRegions())
      pending.push_back({&region, next, takenInOrder.size()});
  };
  addRegionsOf(*root);
  while (!pending.empty()) {
    auto [region, counters, numTaken] = pending.back();
    pending.pop_back();
    // In generic form, no two values have the same name.
    if (!isGeneric)
      next = counters;
    for (; takenInOrder.size() != numTaken; takenInOrder.pop_back())
      taken.erase(takenInOrder.back());
    size_t firstNested = pending.size();
    nameRegion(*region, addRegionsOf);
    for (Pending &nested : llvm::drop_begin(pending, firstNested))
      nested = {nested.region, next, takenInOrder.size()};
  }
}

void ValueNames::nameRegion(Region &region,
                            function_ref<void(Operation &)> onRegions) {
  for (Block &block : region)
    for (Value arg : block.getArguments())
      setId(arg, Unnamed, 0);
  if (auto owner = dyn_cast<OpAsmOpInterface>(region.getParentOp());
      owner && !isGeneric)
    owner.getAsmBlockArgumentNames(
        region, [&](Value arg, StringRef name) { setName(arg, name); });
  unsigned blockNumber = 0;
  for (Block &block : region) {
    block.printedId = blockNumber++;
    for (Value arg : block.getArguments())
      if (kindOf(arg) == Unnamed)
        block.isEntryBlock() ? setId(arg, Argument, next.argument++)
                             : setId(arg, Number, next.value++);
    for (Operation &op : block) {
      nameResults(&op);
      if (op.getNumRegions())
        onRegions(op);
    }
  }
}

void ValueNames::nameResults(Operation *op) {
  if (!op->getNumResults())
    return;
  for (Value result : op->getResults())
    setId(result, Unnamed, 0);
  if (auto named = dyn_cast<OpAsmOpInterface>(op); named && !isGeneric)
    named.getAsmResultNames(
        [&](Value result, StringRef name) { setName(result, name); });
  unsigned groupStart = 0;
  for (OpResult result : op->getResults()) {
    if (kindOf(result) != Unnamed)
      groupStart = result.getResultNumber();
    else if (result.getResultNumber() == 0)
      setId(result, Number, next.value++);
    else
      setId(result, InGroup, result.getResultNumber() - groupStart);
  }
}

void ValueNames::setName(Value value, StringRef wanted) {
  if (wanted.empty())
    return setId(value, Number, next.value++);
  llvm::SmallString<32> name;
  // Numbers, and `arg` with a number, are given out without a check.
  StringRef digits = wanted;
  if (llvm::isDigit(wanted.front()) ||
      (digits.consume_front("arg") && !digits.empty() &&
       llvm::all_of(digits, llvm::isDigit)))
    name += '_';
  for (char c : wanted) {
    if (isNameChar(c) || c == ' ')
      name += c == ' ' ? '_' : c;
    else
      name += (name.empty() ? "_" : "") +
              llvm::utohexstr(static_cast<unsigned char>(c));
  }
  for (size_t length = name.size(); taken.contains(name);) {
    name.truncate(length);
    llvm::raw_svector_ostream(name) << '_' << next.conflict++;
  }
  setId(value, Name, names.size());
  names.push_back(saver.save(name.str()));
  taken.insert(names.back());
  takenInOrder.push_back(names.back());
}

void ValueNames::printName(raw_ostream &os, Value value) const {
  IdKind kind = kindOf(value);
  if (kind == Number || kind == Argument)
    os << (kind == Number ? "%" : "%arg") << numberOf(value);
  else if (kind == Name && numberOf(value) < names.size())
    os << '%' << names[numberOf(value)];
  else
    os << "<<UNKNOWN SSA VALUE>>";
}

/// The number of results in the group that `first` starts.
static unsigned groupSize(OpResult first, unsigned limit) {
  ResultRange rest = first.getOwner()
                         ->getResults()
                         .drop_front(first.getResultNumber() + 1)
                         .take_front(limit - 1);
  return 1 +
         (llvm::find_if(
              rest, [](Value result) { return kindOf(result) != InGroup; }) -
          rest.begin());
}

void ValueNames::printUse(raw_ostream &os, Value value) const {
  if (!value) {
    os << "<<NULL VALUE>>";
    return;
  }
  auto result = dyn_cast<OpResult>(value);
  if (!result || result.getOwner()->getNumResults() == 1)
    return printName(os, value);
  unsigned number = kindOf(value) == InGroup ? numberOf(value) : 0;
  printName(os,
            result.getOwner()->getResult(result.getResultNumber() - number));
  if (number || groupSize(result, /*limit=*/2) > 1)
    os << '#' << number;
}

void ValueNames::printResults(raw_ostream &os, Operation *op) const {
  for (unsigned first = 0, size = 0; first != op->getNumResults();
       first += size) {
    size = groupSize(op->getResult(first), op->getNumResults());
    printName(os << (first ? ", " : ""), op->getResult(first));
    if (size > 1)
      os << ':' << size;
  }
}

} // namespace tenon::thin::detail
