// Prints ops, blocks and regions.

#include "ValueNames.h"
#include "tenon/Engine/Format.h"
#include "tenon/Engine/Schema.h"
#include "tenon/IR/AsmPrinter.h"
#include "tenon/IR/AttrPrefetcher.h"
#include "tenon/IR/Interfaces.h"
#include "tenon/IR/OpTraits.h"
#include "tenon/IR/Parser.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tenon::thin {

void OpAsmPrinter::printNewline() { (os << '\n').indent(indent); }
void OpAsmPrinter::printOperand(Value value) { names.printUse(os, value); }

void OpAsmPrinter::printOperands(ValueRange values) {
  llvm::interleaveComma(values, os, [&](Value value) { printOperand(value); });
}

void OpAsmPrinter::printSuccessor(Block *block) {
  block ? os << "^bb" << block->printedId : os << "^INVALIDBLOCK";
}

void OpAsmPrinter::printSuccessorAndUseList(Block *block, ValueRange operands) {
  printSuccessor(block);
  if (!operands.empty())
    *this << '(' << operands << " : " << operands.getTypes() << ')';
}

void OpAsmPrinter::printRegionArgument(BlockArgument arg,
                                       ArrayRef<NamedAttribute> attrs,
                                       bool omitType) {
  printOperand(arg);
  if (!omitType)
    *this << ": " << arg.getType();
  printOptionalAttrDict(attrs);
  if (flags.hasLocations)
    os << ' ' << arg.getLoc();
}

void OpAsmPrinter::printBlockHeader(Block &block) {
  printNewline();
  printSuccessor(&block);
  if (block.getNumArguments()) {
    llvm::interleaveComma(block.getArguments(), os << '(',
                          [&](BlockArgument arg) { printRegionArgument(arg); });
    os << ')';
  }
  os << ':';
  auto predecessors =
      llvm::map_to_vector(block.getPredecessors(), [](Block *each) {
        return each ? each->printedId : 0;
      });
  llvm::sort(predecessors);
  if (predecessors.size() > 1)
    os << "  // " << predecessors.size() << " preds: ";
  else if (!predecessors.empty() || !block.isEntryBlock())
    os << (predecessors.empty() ? "  // no predecessors" : "  // pred: ");
  llvm::interleaveComma(predecessors, os,
                        [&](unsigned number) { os << "^bb" << number; });
}

void OpAsmPrinter::printRegion(Region &region, bool printEntryBlockArgs,
                               bool printBlockTerminators,
                               bool printEmptyBlock) {
  llvm::SaveAndRestore restore(
      defaultDialect, getDefaultDialect(region.getParentOp()->getName()));
  os << '{';
  for (Block &block : region) {
    bool isEntry = block.isEntryBlock();
    // Without its label, an entry block that is empty or referred to would be
    // lost.
    bool needsLabel =
        !block.hasNoPredecessors() ||
        (block.empty() && (printEmptyBlock || !region.hasOneBlock()));
    if (!isEntry ||
        (block.getNumArguments() ? printEntryBlockArgs : needsLabel))
      printBlockHeader(block);
    increaseIndent();
    detail::AttrPrefetcher prefetcher(block);
    for (Operation &op : block) {
      prefetcher.step();
      if (isEntry && !printBlockTerminators &&
          op.hasTrait<OpTrait::IsTerminator>())
        break;
      printNewline();
      printOperation(&op);
    }
    decreaseIndent();
  }
  printNewline();
  os << '}';
}

bool OpAsmPrinter::printCustomForm(Operation *op) {
  const thinhost::OpSchema *schema = op->getName().getImpl()->schema;
  if (flags.isGeneric || !schema || !thinhost::hasCustomForm(*schema, op))
    return false;
  auto [dialect, rest] = schema->name.split('.');
  os << (dialect == defaultDialect && !rest.contains('.') ? rest
                                                          : schema->name);
  if (schema->format)
    thinhost::printOp(*schema, op, *this);
  else
    schema->callbacks.print(op, *this);
  return true;
}

void OpAsmPrinter::printGenericForm(Operation *op) {
  printString(op->getName().getStringRef());
  *this << '(' << op->getOperands() << ')';
  if (op->getNumSuccessors()) {
    llvm::interleaveComma(op->getSuccessors(), os << '[',
                          [&](Block *block) { printSuccessor(block); });
    os << ']';
  }
  if (Attribute properties = op->getPropertiesAsAttribute())
    *this << " <" << properties << '>';
  if (op->getNumRegions()) {
    llvm::interleaveComma(op->getRegions(), os << " (", [&](Region &region) {
      printRegion(region, true, true, true);
    });
    os << ')';
  }
  printOptionalAttrDict(op->getDiscardableAttrs());
  llvm::interleaveComma(op->getOperands(), os << " : (", [&](Value value) {
    printType(value ? value.getType() : Type());
  });
  os << ')';
  printArrowTypeList(op->getResultTypes());
}

void OpAsmPrinter::printOperation(Operation *op) {
  if (op->getNumResults()) {
    names.printResults(os, op);
    os << " = ";
  }
  if (!printCustomForm(op))
    printGenericForm(op);
  if (flags.hasLocations)
    os << ' ' << op->getLoc();
}

void OpState::printPropertiesExcept(OpAsmPrinter &printer,
                                    ArrayRef<StringRef> elided) const {
  NamedAttrList entries(
      cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute()));
  for (StringRef name : elided)
    entries.erase(name);
  if (!entries.empty())
    printer << '<' << entries.getDictionary(op->getContext()) << '>';
}

void Operation::print(raw_ostream &os, OpPrintingFlags flags) {
  // Values are numbered from the closest op that none comes into from outside.
  Operation *root = this;
  while (root->getParentOp() && !root->hasTrait<OpTrait::IsIsolatedFromAbove>())
    root = root->getParentOp();
  if (!flags.isGeneric && !flags.isVerified) {
    ScopedDiagnosticHandler silence(getContext(), [](Diagnostic &) {});
    flags.isGeneric = failed(verify(root));
  }
  detail::ValueNames names(root, flags.isGeneric);
  OpAsmPrinter(os, names, flags).printOperation(this);
}

void Operation::dump() { llvm::errs() << *this << '\n'; }

raw_ostream &operator<<(raw_ostream &os, const Operation &op) {
  const_cast<Operation &>(op).print(os);
  return os;
}

} // namespace tenon::thin
