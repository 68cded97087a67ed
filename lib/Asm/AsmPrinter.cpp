// Prints types, attributes and locations.

#include "tenon/IR/AsmPrinter.h"
#include "Lexer.h"
#include "tenon/IR/IndexAttributes.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

namespace tenon::thin {

/// Prints `!dialect.body` if that reads back, and else `!dialect<body>`.
static void printDialectSymbol(raw_ostream &os, char sigil, StringRef dialect,
                               StringRef body) {
  StringRef rest = body.drop_while(
      [](char c) { return llvm::isAlnum(c) || c == '.' || c == '_'; });
  bool isPretty = !body.empty() && llvm::isAlpha(body.front()) &&
                  (rest.empty() ||
                   detail::findClose(rest.begin(), rest.end()) == rest.end());
  os << sigil << dialect << (isPretty ? "." : "<") << body
     << (isPretty ? "" : ">");
}

static void printThroughDialect(raw_ostream &os, char sigil, Dialect &dialect,
                                function_ref<void(DialectAsmPrinter &)> print) {
  llvm::SmallString<64> body;
  llvm::raw_svector_ostream bodyStream(body);
  DialectAsmPrinter printer(bodyStream);
  print(printer);
  printDialectSymbol(os, sigil, dialect.getNamespace(), body);
}

static void printSize(raw_ostream &os, int64_t size) {
  ShapedType::isDynamic(size) ? os << '?' : os << size;
}

void AsmPrinter::printDimensionList(ArrayRef<int64_t> sizes) {
  llvm::interleave(sizes, os, [&](int64_t size) { printSize(os, size); }, "x");
}

void AsmPrinter::printString(StringRef text) {
  os << '"';
  llvm::printEscapedString(text, os);
  os << '"';
}

void AsmPrinter::printKeywordOrString(StringRef text) {
  if (detail::isWord(text))
    os << text;
  else
    printString(text);
}

void AsmPrinter::printSymbolName(StringRef name) {
  os << '@';
  printKeywordOrString(name);
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

static void printAttributeIn(AsmPrinter &printer, Attribute attr);

static void printShapedType(AsmPrinter &printer, ShapedType type) {
  auto vector = dyn_cast<VectorType>(type);
  auto memref = dyn_cast<BaseMemRefType>(type);
  printer << (vector   ? "vector<"
              : memref ? "memref<"
                       : "tensor<")
          << (type.hasRank() ? "" : "*x");
  for (auto [index, size] : llvm::enumerate(type.getShape())) {
    bool isScalable = vector && vector.getScalableDims()[index];
    printSize(printer.getStream() << (isScalable ? "[" : ""), size);
    printer << (isScalable ? "]x" : "x");
  }
  printer << type.getElementType();
  if (auto tensor = dyn_cast<RankedTensorType>(type);
      tensor && tensor.getEncoding())
    printer << ", " << tensor.getEncoding();
  if (auto ranked = dyn_cast<MemRefType>(type); ranked && ranked.getLayout())
    printer << ", " << ranked.getLayout();
  if (memref && memref.getMemorySpace())
    printAttributeIn(printer << ", ", memref.getMemorySpace());
  printer << '>';
}

void AsmPrinter::printType(Type type) {
  if (!type)
    os << "<<NULL TYPE>>";
  else if (auto integer = dyn_cast<IntegerType>(type))
    os << (integer.isSignless() ? "i"
           : integer.isSigned() ? "si"
                                : "ui")
       << integer.getWidth();
  else if (type.isIndex())
    os << "index";
  else if (type.isFloat())
    os << (type.isBF16() ? "bf" : "f") << type.getIntOrFloatBitWidth();
  else if (isa<NoneType>(type))
    os << "none";
  else if (auto shaped = dyn_cast<ShapedType>(type))
    printShapedType(*this, shaped);
  else if (auto function = dyn_cast<FunctionType>(type))
    printFunctionalType(function.getInputs(), function.getResults());
  else if (auto opaque = dyn_cast<OpaqueType>(type))
    printDialectSymbol(os, '!', opaque.getDialectNamespace(),
                       opaque.getTypeData());
  else
    printThroughDialect(os, '!', type.getDialect(),
                        [&](DialectAsmPrinter &printer) {
                          type.getDialect().printType(type, printer);
                        });
}

void AsmPrinter::printArrowTypeList(TypeRange types) {
  if (types.size() == 1 && !isa_and_nonnull<FunctionType>(types.front()))
    *this << " -> " << types.front();
  else
    *this << " -> (" << types << ')';
}

void AsmPrinter::printOptionalArrowTypeList(TypeRange types) {
  if (!types.empty())
    printArrowTypeList(types);
}

void AsmPrinter::printFunctionalType(TypeRange inputs, TypeRange results) {
  *this << '(' << inputs << ')';
  printArrowTypeList(results);
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

/// Empty if only the bits read back.
static llvm::SmallString<32> decimalOf(const APFloat &value) {
  llvm::SmallString<32> text;
  if (!value.isFinite())
    return text;
  value.toString(text, /*FormatPrecision=*/6, /*FormatMaxPadding=*/0,
                 /*TruncateZero=*/false);
  if (APFloat(value.getSemantics(), text).bitwiseIsEqual(value))
    return text;
  text.clear();
  value.toString(text);
  return text.str().contains('.') ? text : llvm::SmallString<32>();
}

void AsmPrinter::printFloat(const APFloat &value) {
  llvm::SmallString<32> text = decimalOf(value);
  if (text.empty())
    value.bitcastToAPInt().toString(text, /*Radix=*/16, /*Signed=*/false,
                                    /*formatAsCLiteral=*/true);
  os << text;
}

static void printEntries(AsmPrinter &printer, ArrayRef<NamedAttribute> entries,
                         ArrayRef<StringRef> elided, StringRef prefix) {
  bool isFirst = true;
  for (const NamedAttribute &entry : entries) {
    if (llvm::is_contained(elided, entry.getName().getValue()))
      continue;
    (printer << (std::exchange(isFirst, false) ? prefix : ", "))
        .printKeywordOrString(entry.getName());
    if (!isa<UnitAttr>(entry.getValue()))
      printer << " = " << entry.getValue();
  }
  if (!isFirst)
    printer << '}';
}

void AsmPrinter::printOptionalAttrDict(ArrayRef<NamedAttribute> attrs,
                                       ArrayRef<StringRef> elided) {
  printEntries(*this, attrs, elided, " {");
}

void AsmPrinter::printOptionalAttrDictWithKeyword(
    ArrayRef<NamedAttribute> attrs, ArrayRef<StringRef> elided) {
  printEntries(*this, attrs, elided, " attributes {");
}

static void printDenseElements(AsmPrinter &printer, DenseArrayAttr array) {
  llvm::interleaveComma(
      llvm::seq(array.size()), printer.getStream(), [&](size_t index) {
        printer.printAttributeWithoutType(array.getElement(index));
      });
}

void DenseArrayAttr::printShort(AsmPrinter &printer) const {
  printDenseElements(printer << '[', *this);
  printer << ']';
}

static void printStridedLayout(raw_ostream &os, StridedLayoutAttr layout) {
  llvm::interleaveComma(layout.getStrides(), os << "strided<[",
                        [&](int64_t stride) { printSize(os, stride); });
  os << ']';
  if (layout.getOffset() != 0)
    printSize(os << ", offset: ", layout.getOffset());
  os << '>';
}

/// Prints an element of an array, where `i64` and `f64` go without saying.
static void printAttributeIn(AsmPrinter &printer, Attribute attr) {
  auto integer = dyn_cast_if_present<IntegerAttr>(attr);
  auto real = dyn_cast_if_present<FloatAttr>(attr);
  if ((integer && integer.getType().isSignlessInteger(64)) ||
      (real && real.getType().isF64() && !decimalOf(real.getValue()).empty()))
    printer.printAttributeWithoutType(attr);
  else
    printer.printAttribute(attr);
}

void AsmPrinter::printAttributeWithoutType(Attribute attr) {
  if (!attr) {
    os << "<<NULL ATTRIBUTE>>";
  } else if (auto boolean = dyn_cast<BoolAttr>(attr)) {
    print(boolean.getValue());
  } else if (auto integer = dyn_cast<IntegerAttr>(attr)) {
    integer.getValue().print(os, !integer.getType().isUnsignedInteger());
  } else if (auto untyped = dyn_cast<UntypedIntAttr>(attr)) {
    os << "int<" << untyped.getValue() << '>';
  } else if (auto real = dyn_cast<FloatAttr>(attr)) {
    printFloat(real.getValue());
  } else if (auto text = dyn_cast<StringAttr>(attr)) {
    printString(text);
  } else if (auto type = dyn_cast<TypeAttr>(attr)) {
    printType(type.getValue());
  } else if (isa<UnitAttr>(attr)) {
    os << "unit";
  } else if (auto symbol = dyn_cast<SymbolRefAttr>(attr)) {
    printSymbolName(symbol.getRootReference());
    for (FlatSymbolRefAttr nested : symbol.getNestedReferences())
      *this << "::" << nested;
  } else if (auto array = dyn_cast<ArrayAttr>(attr)) {
    llvm::interleaveComma(array, os << '[', [&](Attribute element) {
      printAttributeIn(*this, element);
    });
    os << ']';
  } else if (auto dict = dyn_cast<DictionaryAttr>(attr)) {
    printEntries(*this << (dict.empty() ? "{}" : ""), dict.getValue(), {}, "{");
  } else if (auto dense = dyn_cast<DenseArrayAttr>(attr)) {
    printDenseElements(*this << "array<" << dense.getElementType()
                             << (dense.empty() ? "" : ": "),
                       dense);
    os << '>';
  } else if (auto layout = dyn_cast<StridedLayoutAttr>(attr)) {
    printStridedLayout(os, layout);
  } else if (auto opaque = dyn_cast<OpaqueAttr>(attr)) {
    printDialectSymbol(os, '#', opaque.getDialectNamespace(),
                       opaque.getAttrData());
  } else {
    printThroughDialect(os, '#', attr.getDialect(),
                        [&](DialectAsmPrinter &printer) {
                          attr.getDialect().printAttribute(attr, printer);
                        });
  }
}

void AsmPrinter::printAttribute(Attribute attr) {
  printAttributeWithoutType(attr);
  auto typed = dyn_cast_if_present<TypedAttr>(attr);
  if (typed && !isa<BoolAttr>(attr) && !isa<NoneType>(typed.getType()))
    *this << " : " << typed.getType();
}

static void printLocationBody(AsmPrinter &printer, Location loc) {
  using Form = Location::Form;
  auto printChildren = [&](StringRef open, const char *separator, char close) {
    llvm::interleave(
        loc.getChildren(), printer.getStream() << open,
        [&](Location child) { printLocationBody(printer, child); }, separator);
    printer << close;
  };
  if (loc.getForm() == Form::FileLineCol || loc.getForm() == Form::Name)
    printer.printString(loc.getName());
  if (loc.getForm() == Form::Unknown)
    printer << "unknown";
  else if (loc.getForm() == Form::FileLineCol)
    printer << ':' << loc.getLine() << ':' << loc.getColumn();
  else if (loc.getForm() == Form::CallSite)
    printChildren("callsite(", " at ", ')');
  else if (loc.getForm() == Form::Fused)
    printChildren("fused[", ", ", ']');
  else if (loc.getChildren().front().getForm() != Form::Unknown)
    printChildren("(", "", ')');
}

void Location::print(raw_ostream &os) const {
  AsmPrinter printer(os);
  printLocationBody(printer << "loc(", *this);
  os << ')';
}

void Type::print(raw_ostream &os) const { AsmPrinter(os).printType(*this); }
void Type::dump() const { llvm::errs() << *this << '\n'; }

void Attribute::print(raw_ostream &os, bool elideType) const {
  elideType ? AsmPrinter(os).printAttributeWithoutType(*this)
            : AsmPrinter(os).printAttribute(*this);
}
void Attribute::dump() const { llvm::errs() << *this << '\n'; }

} // namespace tenon::thin
