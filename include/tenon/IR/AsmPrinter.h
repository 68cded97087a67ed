// What the custom syntax of ops, types and attributes is printed with.

#ifndef TENON_IR_ASMPRINTER_H
#define TENON_IR_ASMPRINTER_H

#include "tenon/IR/OpDefinition.h"

namespace tenon::thin {

namespace detail {
class ValueNames;
} // namespace detail

class AsmPrinter {
public:
  explicit AsmPrinter(raw_ostream &os) : os(os) {}

  raw_ostream &getStream() const { return os; }

  void printType(Type type);
  void printAttribute(Attribute attr);
  void printAttributeWithoutType(Attribute attr);
  /// Prints the short form, without the dialect and mnemonic, if there is one.
  template <typename T>
  void printStrippedAttrOrType(const T &value) {
    if constexpr (llvm::is_detected<ShortPrinter, T>::value) {
      uint64_t before = os.tell();
      value.print(*this);
      if (os.tell() != before)
        return;
    }
    print(value);
  }
  template <typename T>
  void printStrippedAttrOrType(ArrayRef<T> values) {
    llvm::interleaveComma(
        values, os, [&](const T &value) { printStrippedAttrOrType(value); });
  }

  /// Prints the fewest digits that read back, or else the bits.
  void printFloat(const APFloat &value);
  template <typename T>
  void printInteger(T value) {
    os << +value;
  }
  void printString(StringRef text);
  void printKeywordOrString(StringRef text);
  void printSymbolName(StringRef name);
  void printDimensionList(ArrayRef<int64_t> sizes);

  void printArrowTypeList(TypeRange types);
  void printOptionalArrowTypeList(TypeRange types);
  void printFunctionalType(TypeRange inputs, TypeRange results);
  /// Prints a space and a dictionary, unless that would be empty.
  void printOptionalAttrDict(ArrayRef<NamedAttribute> attrs,
                             ArrayRef<StringRef> elided = {});
  void printOptionalAttrDictWithKeyword(ArrayRef<NamedAttribute> attrs,
                                        ArrayRef<StringRef> elided = {});

  /// Prints as `<<` does. The elements of a range are joined by commas.
  template <typename T>
  void print(const T &value) {
    if constexpr (std::is_base_of_v<Type, T>)
      printType(value);
    else if constexpr (std::is_base_of_v<Attribute, T>)
      printAttribute(value);
    else if constexpr (std::is_same_v<T, bool>)
      os << (value ? "true" : "false");
    else if constexpr (std::is_floating_point_v<T> ||
                       std::is_same_v<T, APFloat>)
      printFloat(APFloat(value));
    else if constexpr (!detail::isList<T>)
      os << value;
    else
      llvm::interleaveComma(value, os, [&](const auto &each) { print(each); });
  }

protected:
  raw_ostream &os;

private:
  template <typename T>
  using ShortPrinter =
      decltype(std::declval<T>().print(std::declval<AsmPrinter &>()));
};

class DialectAsmPrinter : public AsmPrinter {
public:
  using AsmPrinter::AsmPrinter;
};

class OpAsmPrinter : public AsmPrinter {
public:
  OpAsmPrinter(raw_ostream &os, const detail::ValueNames &names,
               OpPrintingFlags flags)
      : AsmPrinter(os), names(names), flags(flags) {}

  /// Starts a line with the indentation of the current op.
  void printNewline();
  void increaseIndent() { indent += 2; }
  void decreaseIndent() { indent -= 2; }

  void printOperand(Value value);
  void printOperands(ValueRange values);
  void printSuccessor(Block *block);
  /// Prints `^bb1(%x : i32)`.
  void printSuccessorAndUseList(Block *block, ValueRange operands);
  void printRegionArgument(BlockArgument arg,
                           ArrayRef<NamedAttribute> attrs = {},
                           bool omitType = false);
  void printRegion(Region &region, bool printEntryBlockArgs = true,
                   bool printBlockTerminators = true,
                   bool printEmptyBlock = false);
  /// Prints a whole op, with its results.
  void printOperation(Operation *op);

  using AsmPrinter::printFunctionalType;
  void printFunctionalType(Operation *op) {
    printFunctionalType(op->getOperandTypes(), op->getResultTypes());
  }

  template <typename T>
  void print(const T &value) {
    if constexpr (std::is_convertible_v<T, Value>)
      printOperand(value);
    else if constexpr (std::is_same_v<T, Block *>)
      printSuccessor(value);
    else if constexpr (std::is_convertible_v<T, ValueRange>)
      printOperands(value);
    else
      AsmPrinter::print(value);
  }

private:
  bool printCustomForm(Operation *op);
  void printGenericForm(Operation *op);
  void printBlockHeader(Block &block);

  const detail::ValueNames &names;
  OpPrintingFlags flags;
  unsigned indent = 0;
  /// The dialect whose ops are written without its name.
  StringRef defaultDialect = "builtin";
};

template <typename Printer, typename T,
          typename = std::enable_if_t<std::is_base_of_v<AsmPrinter, Printer>>>
Printer &operator<<(Printer &printer, const T &value) {
  printer.print(value);
  return printer;
}

} // namespace tenon::thin

#endif // TENON_IR_ASMPRINTER_H
