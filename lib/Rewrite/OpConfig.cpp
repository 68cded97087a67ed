#include "tenon/Rewrite/OpConfig.h"

#include "tenon/IR/Builders.h"
#include "tenon/IR/DeclaredAttrs.h"
#include "tenon/IR/Parser.h"

namespace tenon::thin {

/// A word that the attribute can hold as a string needs no quotes.
static Attribute readOption(StringRef text, const AttrDeclaration &declared,
                            Context *context) {
  Attribute word = StringAttr::get(context, text);
  if (!text.starts_with("\"") && declared.accepts(word))
    return word;
  // What does not parse is reported as breaking the constraint.
  ScopedDiagnosticHandler silence(context, [](Diagnostic &) {});
  Attribute parsed = parseAttribute(text, context);
  return parsed ? parsed : word;
}

FailureOr<Attribute> OpConfig::take(Operation *op, bool allowOption) const {
  Context *context = op->getContext();
  context->getOrLoadDialect(StringRef(attrName).split('.').first);
  const AttrDeclaration *declared = lookupDeclaration(attrName, context);
  if (!declared)
    return op->emitError("a pass is configured by the attribute '" + attrName +
                         "', which no dialect declares");
  Attribute value = op->removeDiscardableAttr(attrName);
  if (!value && callback)
    value = callback(op);
  if (!value && allowOption && !option.getValue().empty())
    value = readOption(option.getValue(), *declared, context);
  if (value && !declared->accepts(value))
    return op->emitOpError("cannot be configured with ")
           << value << "; '" << attrName << "' takes: " << declared->summary;
  if (value && failed(declared->verify(op, value)))
    return failure();
  return value;
}

} // namespace tenon::thin
