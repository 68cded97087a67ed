// The operands that follow a decoration or an execution mode, and their syntax.

#ifndef TENON_DIALECTS_SPIRV_PARAMETERS_H
#define TENON_DIALECTS_SPIRV_PARAMETERS_H

#include "Instruction.h"

namespace tenon::spirv {

/// How one kind of the grammar is held in an attribute.
struct ParameterKind {
  static ParameterKind ofLiteralInteger();
  static ParameterKind ofLiteralString();
  static ParameterKind ofIdRef();
  template <typename AttrT>
  static ParameterKind ofEnum(bool isId = false) {
    using EnumT = decltype(AttrT().getValue());
    return {AttrT::name,
            [](ir::Attribute attr) { return llvm::isa<AttrT>(attr); },
            [](ir::AsmParser &parser) -> ir::Attribute {
              llvm::FailureOr<EnumT> value =
                  ir::FieldParser<EnumT>::parse(parser);
              return llvm::failed(value)
                         ? AttrT()
                         : AttrT::get(parser.getContext(), *value);
            },
            [](ir::AsmPrinter &printer, ir::Attribute attr) {
              printer << llvm::cast<AttrT>(attr).getValue();
            },
            [](Instruction &out, ir::Attribute attr) {
              out.add(llvm::cast<AttrT>(attr).getValue());
            },
            isId};
  }
  ParameterKind repeated() {
    isRepeated = true;
    return *this;
  }

  llvm::StringRef summary;
  bool (*matches)(ir::Attribute);
  /// Gives null after an error.
  ir::Attribute (*parse)(ir::AsmParser &);
  void (*print)(ir::AsmPrinter &, ir::Attribute);
  void (*encode)(Instruction &, ir::Attribute);
  bool isId = false;
  bool isRepeated = false;
};

/// The parameters of one enum case.
class Parameters {
public:
  template <typename EnumT>
  explicit Parameters(EnumT value)
      : name(stringifyEnum(value)), kinds(parametersOf(value)) {}

  bool hasIds() const {
    return llvm::any_of(kinds,
                        [](const ParameterKind &kind) { return kind.isId; });
  }
  llvm::LogicalResult
  verify(llvm::function_ref<ir::InFlightDiagnostic()> emitError,
         ir::ArrayAttr values) const;
  /// Parses `(a, b)`, or nothing if the case takes nothing.
  llvm::ParseResult parse(ir::AsmParser &parser, ir::ArrayAttr &values) const;
  /// Prints the name too.
  void print(ir::AsmPrinter &printer, ir::ArrayAttr values) const;
  void encode(Instruction &out, ir::ArrayAttr values) const;

private:
  /// Null past the last.
  const ParameterKind *kindAt(size_t index) const;

  llvm::StringRef name;
  std::vector<ParameterKind> kinds;
};

// The `custom` directives of the dialect.

llvm::ParseResult parseDecoration(ir::AsmParser &parser, Decoration &decoration,
                                  ir::ArrayAttr &values);
void printDecoration(ir::AsmPrinter &printer, Decoration decoration,
                     ir::ArrayAttr values);

/// `[Binding(0), Flat]`. Without it, `list` stays null.
llvm::ParseResult parseDecorations(ir::AsmParser &parser, ir::ArrayAttr &list);
void printDecorations(ir::AsmPrinter &printer, ir::ArrayAttr list);
inline void printDecorations(ir::AsmPrinter &printer, ir::Operation *,
                             ir::ArrayAttr list) {
  printDecorations(printer, list);
}

llvm::ParseResult parseExecutionMode(ir::AsmParser &parser,
                                     ExecutionModeAttr &mode,
                                     ir::ArrayAttr &values);
void printExecutionMode(ir::AsmPrinter &printer, ir::Operation *,
                        ExecutionModeAttr mode, ir::ArrayAttr values);

llvm::ParseResult parseTypedValue(ir::AsmParser &parser, ir::TypedAttr &value,
                                  ir::TypeAttr &type);
void printTypedValue(ir::AsmPrinter &printer, ir::Operation *,
                     ir::TypedAttr value, ir::TypeAttr);

} // namespace tenon::spirv

#endif // TENON_DIALECTS_SPIRV_PARAMETERS_H
