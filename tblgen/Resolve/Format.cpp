#include "Resolve/Format.h"

#include "llvm/ADT/StringSwitch.h"

namespace tenon::tblgen {

const FormatElement *FormatElement::firstParsed() const {
  for (const FormatElement &child : children)
    if (child.kind != Whitespace)
      return &child;
  return nullptr;
}

const FormatElement *FormatElement::anchor() const {
  for (const auto *branch : {&children, &elseChildren})
    for (const FormatElement &child : *branch)
      if (child.isAnchor)
        return &child;
  return nullptr;
}

void walk(ArrayRef<FormatElement> elements,
          llvm::function_ref<void(const FormatElement &)> visit) {
  for (const FormatElement &element : elements) {
    visit(element);
    if (element.kind == FormatElement::Ref)
      continue;
    walk(element.children, visit);
    walk(element.elseChildren, visit);
  }
}

StringRef punctuationName(StringRef literal) {
  return llvm::StringSwitch<StringRef>(literal)
      .Case("->", "Arrow")
      .Case(":", "Colon")
      .Case(",", "Comma")
      .Case("...", "Ellipsis")
      .Case("=", "Equal")
      .Case(">", "Greater")
      .Case("{", "LBrace")
      .Case("<", "Less")
      .Case("(", "LParen")
      .Case("[", "LSquare")
      .Case("-", "Minus")
      .Case("+", "Plus")
      .Case("?", "Question")
      .Case("}", "RBrace")
      .Case(")", "RParen")
      .Case("]", "RSquare")
      .Case("/", "Slash")
      .Case("*", "Star")
      .Case("|", "VerticalBar")
      .Default("");
}

Site formatSite(const OpModel &op, StringRef token) {
  return Site::inString(op.def, "assemblyFormat",
                        op.assemblyFormat.value_or(""), token);
}

} // namespace tenon::tblgen
