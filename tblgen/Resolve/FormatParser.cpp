// Parses the `assemblyFormat` language. Where an element may stand is left to
// the check phase, which can report more than one mistake.

#include "Resolve/Format.h"

#include "llvm/ADT/StringSwitch.h"

namespace tenon::tblgen {

static constexpr unsigned maxFormatDepth = 100;

namespace {
class FormatParser {
public:
  using Elements = std::vector<FormatElement>;

  FormatParser(const FormatLanguage &language, Diagnostics &diags)
      : language(language), diags(diags), rest(language.text) {}

  std::optional<Elements> run() {
    Elements elements;
    if (!parseUntil("", elements) || sawUnknownName)
      return std::nullopt;
    return elements;
  }

private:
  Site siteOf(StringRef token) const {
    return Site::inString(language.def, "assemblyFormat", language.text, token);
  }

  bool fail(StringRef token, const Twine &message) {
    diags.error(siteOf(token), message + " in the format of " + language.owner);
    return false;
  }

  StringRef peek() {
    rest = rest.ltrim();
    return rest.take_front();
  }

  bool consume(StringRef token) {
    peek();
    return rest.consume_front(token);
  }

  bool expect(StringRef token) {
    return consume(token) || fail(peek(), "expected '" + token + "'");
  }

  StringRef take(size_t length) {
    StringRef token = rest.take_front(length);
    rest = rest.drop_front(token.size());
    return token;
  }

  StringRef takeWord(bool withDashes) {
    return take(rest.take_while([&](char c) {
                      return llvm::isAlnum(c) || c == '_' ||
                             (withDashes && c == '-');
                    })
                    .size());
  }

  /// Stops before one of the characters `closers`, or at the end if none.
  bool parseUntil(StringRef closers, Elements &elements) {
    while (!peek().empty() && !closers.contains(peek())) {
      if (!parseInto(elements))
        return false;
      elements.back().isAnchor = consume("^");
    }
    return closers.empty() || !peek().empty() || expect(closers.take_front());
  }

  bool parseInto(Elements &elements) {
    if (depth == maxFormatDepth)
      return fail(peek(),
                  "elements nest more than " + Twine(maxFormatDepth) + " deep");
    ++depth;
    bool ok = parseElement(elements.emplace_back());
    --depth;
    return ok;
  }

  bool parseElement(FormatElement &element) {
    element.token = peek();
    if (element.token == "`")
      return parseLiteral(element);
    if (element.token == "\"")
      return parseString(element);
    if (consume("$"))
      return parseVariable(element);
    if (consume("("))
      return parseGroup(element);
    element.token = takeWord(/*withDashes=*/true);
    if (element.token.empty())
      return fail(peek(), "expected a directive, literal, variable or optional "
                          "group");
    return parseDirective(element);
  }

  bool parseLiteral(FormatElement &element) {
    size_t close = rest.find('`', 1);
    if (close == StringRef::npos)
      return fail(element.token, "a literal has no closing '`'");
    element.token = take(close + 1);
    StringRef text = element.token.drop_front().drop_back();
    element.value = text == "\\n" ? "\n" : text.str();
    bool isWhitespace = text.empty() || text == " " || element.value == "\n";
    element.kind =
        isWhitespace ? FormatElement::Whitespace : FormatElement::Literal;
    return isWhitespace || isKeyword(text) || !punctuationName(text).empty() ||
           fail(element.token,
                "literal '" + text + "' is neither a keyword nor punctuation");
  }

  bool parseString(FormatElement &element) {
    element.kind = FormatElement::String;
    for (size_t i = 1; i < rest.size(); ++i) {
      if (rest[i] == '"') {
        element.token = take(i + 1);
        return true;
      }
      if (rest[i] == '\\' && i + 1 < rest.size() &&
          (rest[i + 1] == '"' || rest[i + 1] == '\\'))
        ++i;
      element.value += rest[i];
    }
    return fail(element.token, "a string has no closing '\"'");
  }

  bool parseVariable(FormatElement &element) {
    element.kind = FormatElement::Variable;
    element.token = takeWord(/*withDashes=*/false);
    if (element.token.empty())
      return fail(peek(), "expected a name after '$'");
    if (language.bind(element))
      return true;
    sawUnknownName = true;
    fail(element.token,
         "no " + language.variableNoun + " is named '" + element.token + "'");
    if (!llvm::is_contained(language.variables, element.token))
      diags.suggest(siteOf(element.token), language.variables);
    return true;
  }

  bool parseGroup(FormatElement &group) {
    group.kind = FormatElement::Group;
    if (!parseUntil(")", group.children) || !expect(")"))
      return false;
    if (consume(":") &&
        !(expect("(") && parseUntil(")", group.elseChildren) && expect(")")))
      return false;
    return expect("?");
  }

  bool parseArguments(Elements &arguments) {
    if (!expect("("))
      return false;
    do {
      if (!parseInto(arguments))
        return false;
    } while (consume(","));
    return expect(")");
  }

  bool parseArguments(FormatElement &element, size_t count) {
    return parseArguments(element.children) &&
           (element.children.size() == count ||
            fail(element.token, "'" + element.token + "' takes " +
                                    Twine(count) +
                                    (count == 1 ? " argument" : " arguments")));
  }

  bool parseCustom(FormatElement &element) {
    if (!expect("<"))
      return false;
    peek();
    element.value = takeWord(/*withDashes=*/false);
    if (element.value.empty())
      return fail(peek(), "expected the name of a custom directive");
    return expect(">") && parseArguments(element.children);
  }

  bool parseFunctionalType(FormatElement &element) {
    if (!parseArguments(element, 2))
      return false;
    for (FormatElement &child : element.children) {
      FormatElement type{FormatElement::Type, child.token};
      type.children.push_back(std::move(child));
      child = std::move(type);
    }
    return true;
  }

  bool parseOIList(FormatElement &element) {
    if (!expect("("))
      return false;
    do {
      element.children.push_back({FormatElement::Clause, peek()});
      if (!parseUntil(")|", element.children.back().children))
        return false;
    } while (consume("|"));
    return expect(")");
  }

  bool parseQualified(FormatElement &element) {
    if (!parseArguments(element, 1))
      return false;
    element = FormatElement(std::move(element.children.front()));
    element.isQualified = true;
    return true;
  }

  bool parseDirective(FormatElement &element) {
    using E = FormatElement;
    ArrayRef<FormatLanguage::Directive> directives = language.directives;
    if (element.token == "qualified")
      return parseQualified(element);
    const auto *found = llvm::find_if(
        directives, [&](auto &each) { return each.first == element.token; });
    if (found == std::end(directives)) {
      fail(element.token, "unknown directive '" + element.token + "'");
      diags.suggest(siteOf(element.token),
                    llvm::to_vector(llvm::make_first_range(directives)));
      return false;
    }
    switch (element.kind = found->second) {
    case E::Custom:
      return parseCustom(element);
    case E::FunctionalType:
      return parseFunctionalType(element);
    case E::OIList:
      return parseOIList(element);
    case E::Struct:
      return parseArguments(element.children);
    case E::Ref:
    case E::Type:
      return parseArguments(element, 1);
    default:
      return true;
    }
  }

  const FormatLanguage &language;
  Diagnostics &diags;
  StringRef rest;
  unsigned depth = 0;
  bool sawUnknownName = false;
};
} // namespace

std::optional<std::vector<FormatElement>>
parseFormat(const FormatLanguage &language, Diagnostics &diags) {
  return FormatParser(language, diags).run();
}

std::optional<std::vector<FormatElement>> parseFormat(const OpModel &op,
                                                      Diagnostics &diags) {
  using E = FormatElement;
  static constexpr FormatLanguage::Directive directives[] = {
      {"attr-dict", E::AttrDict},
      {"attr-dict-with-keyword", E::AttrDictWithKeyword},
      {"custom", E::Custom},
      {"functional-type", E::FunctionalType},
      {"oilist", E::OIList},
      {"operands", E::Operands},
      {"prop-dict", E::PropDict},
      {"ref", E::Ref},
      {"regions", E::Regions},
      {"results", E::Results},
      {"successors", E::Successors},
      {"type", E::Type}};
  auto bind = [&](E &variable) {
    variable.part = op.find(variable.token);
    return variable.part && variable.part->kind != PartKind::DerivedAttr;
  };
  return parseFormat({op.def, op.assemblyFormat.value_or(""), op.describe(),
                      directives, "argument, result, region or successor",
                      op.partNames(), bind},
                     diags);
}

} // namespace tenon::tblgen
