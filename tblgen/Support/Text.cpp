#include "Support/Text.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/ErrorHandling.h"

namespace tenon::tblgen {

const Var *findVar(ArrayRef<Var> vars, StringRef name) {
  const Var *found =
      llvm::find_if(vars, [&](const Var &var) { return var.name == name; });
  return found == vars.end() ? nullptr : found;
}

std::string expand(StringRef pattern, ArrayRef<Var> vars,
                   ArrayRef<Var> fallback) {
  std::string text;
  text.reserve(pattern.size() * 2);
  for (size_t start; (start = pattern.find('$')) != StringRef::npos;) {
    size_t end = pattern.find('}', start);
    StringRef name = pattern.slice(start + 2, end);
    const Var *var = findVar(vars, name);
    if (!var && !(var = findVar(fallback, name)))
      llvm::reportFatalInternalError("no template variable '" + name + "'");
    text += pattern.take_front(start);
    text += var->value();
    pattern = pattern.drop_front(end + 1);
  }
  text += pattern;
  return text;
}

std::string enclose(StringRef before, std::string text, StringRef after) {
  text.insert(0, before);
  text += after;
  return text;
}

std::string stringLiteral(StringRef text) {
  std::string literal = "\"";
  for (unsigned char c : text) {
    // Two question marks could start a trigraph.
    if (c == '"' || c == '\\' || (c == '?' && literal.back() == '?'))
      literal += {'\\', char(c)};
    else if (c == '\n')
      literal += "\\n";
    else if (llvm::isPrint(c))
      literal += char(c);
    else
      literal += {'\\', char('0' + (c >> 6)), char('0' + ((c >> 3) & 7)),
                  char('0' + (c & 7))};
  }
  return literal + '"';
}

std::string docComment(StringRef text) {
  if (text.trim().empty())
    return "";
  std::string comment, lines = dedent(text);
  // A lone carriage return would end the comment.
  llvm::replace(lines, '\r', ' ');
  for (StringRef line : llvm::split(lines, '\n')) {
    line = line.rtrim();
    comment += line.empty() ? "///" : "/// ";
    comment += line;
    // A final backslash, or its trigraph, would join the next line to this one.
    comment += line.ends_with("\\") || line.ends_with("?\?/") ? ".\n" : "\n";
  }
  return comment;
}

bool isIdentifier(StringRef name) {
  return !name.empty() && !llvm::isDigit(name.front()) &&
         llvm::all_of(name,
                      [](char c) { return llvm::isAlnum(c) || c == '_'; });
}

bool isCppKeyword(StringRef name) {
  static const llvm::StringSet<> keywords = [] {
    llvm::StringSet<> set;
    set.insert_range(llvm::split(
        "alignas alignof and and_eq asm auto bitand bitor bool break case "
        "catch char char8_t char16_t char32_t class co_await co_return "
        "co_yield compl concept const const_cast consteval constexpr constinit "
        "continue decltype default delete do double dynamic_cast else enum "
        "explicit export extern false float for friend goto if inline int long "
        "mutable namespace new noexcept not not_eq nullptr operator or or_eq "
        "private protected public register reinterpret_cast requires return "
        "short signed sizeof static static_assert static_cast struct switch "
        "template this thread_local throw true try typedef typeid typename "
        "typeof union unsigned using virtual void volatile wchar_t while xor "
        "xor_eq",
        ' '));
    return set;
  }();
  return keywords.contains(name);
}

bool isCppMacro(StringRef name) {
  static constexpr std::string_view macros[] = {
#include "StandardMacros.inc"
  };
  return std::ranges::binary_search(macros, std::string_view(name));
}

/// Whether a variable of this name would break code that is generated near it.
static bool isTaken(StringRef name) {
  // The first two are macros unless the compiler is strict.
  static constexpr StringRef names[] = {"linux",    "unix",     "resolveTypeID",
                                        "size_t",   "int8_t",   "int16_t",
                                        "int32_t",  "int64_t",  "uint8_t",
                                        "uint16_t", "uint32_t", "uint64_t"};
  return isCppKeyword(name) || isCppMacro(name) ||
         llvm::is_contained(names, name);
}

bool isKeyword(StringRef literal) {
  return !literal.empty() &&
         (llvm::isAlpha(literal.front()) || literal.front() == '_') &&
         llvm::all_of(literal, [](char c) {
           return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.';
         });
}

std::string identifier(StringRef name) {
  std::string result = name.empty() || llvm::isDigit(name.front()) ? "_" : "";
  for (char c : name)
    result += llvm::isAlnum(c) ? c : '_';
  return isTaken(result) ? result + '_' : result;
}

std::string accessorName(StringRef prefix, StringRef name) {
  return prefix.str() +
         llvm::convertToCamelFromSnakeCase(name, /*capitalizeFirst=*/true);
}

std::string qualify(StringRef cppNamespace, StringRef name) {
  return concat(cppNamespace, cppNamespace.empty() ? "" : "::", name);
}

std::string branch(StringRef condition, StringRef code, StringRef otherwise) {
  if (condition.empty())
    return code.str();
  return "if (" + condition.str() + ") {\n" + indent(code) +
         (otherwise.empty() ? "}\n" : "} else {\n" + indent(otherwise) + "}\n");
}

void addDeclarator(std::string &text, StringRef type, StringRef name) {
  text += type;
  if (!type.empty() && !name.empty() && type.back() != '*' &&
      type.back() != '&')
    text += ' ';
  text += name;
}

std::string declarator(StringRef type, StringRef name) {
  std::string text;
  addDeclarator(text, type, name);
  return text;
}

static bool hasRawString(StringRef text) {
  for (size_t at = 0; (at = text.find('"', at + 1)) != StringRef::npos;)
    if (text[at - 1] == 'R' &&
        text.drop_front(at + 1).drop_while(llvm::isAlnum).starts_with("("))
      return true;
  return false;
}

std::string dedent(StringRef text) {
  llvm::SmallVector<StringRef> lines;
  text.rtrim().split(lines, '\n');
  // Text that starts right after its opening bracket has no indentation.
  lines.front() = lines.front().ltrim();
  size_t shared = StringRef::npos;
  for (StringRef line : llvm::drop_begin(lines))
    shared = std::min(shared, line.find_first_not_of(" \t"));
  std::string result = lines.front().str();
  bool continues = lines.front().ends_with("\\");
  for (StringRef line : llvm::drop_begin(lines)) {
    if (!result.empty())
      result += '\n';
    result += continues ? line : line.substr(shared);
    continues = line.ends_with("\\");
  }
  return hasRawString(text) ? text.trim().str() : result;
}

void addIndented(std::string &result, StringRef text) {
  // Spaces inside a raw or continued string literal would change its value.
  bool isFragile =
      hasRawString(text) || (text.contains('\\') && text.contains("\\\n"));
  while (!text.empty()) {
    StringRef line = text.take_front(text.find('\n'));
    if (!line.empty() && !isFragile)
      result += "  ";
    result += line;
    result += '\n';
    text = text.substr(line.size() + 1);
  }
}

std::string indent(StringRef text) {
  std::string result;
  addIndented(result, text);
  return result;
}

} // namespace tenon::tblgen
