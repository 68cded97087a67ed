#include "Support/Snippet.h"

namespace tenon::tblgen {

static bool isWordChar(char c) { return llvm::isAlnum(c) || c == '_'; }

static size_t rawStringLength(StringRef code) {
  StringRef delimiter = code.drop_front(2).take_while(isWordChar);
  if (!code.drop_front(2 + delimiter.size()).starts_with("("))
    return 0;
  size_t end = code.find((")" + delimiter + "\"").str());
  return end == StringRef::npos ? 0 : end + delimiter.size() + 2;
}

static bool mayBeOpaque(char first) {
  return first == 'R' || first == '/' || first == '"' || first == '\'';
}

size_t opaqueLength(StringRef code) {
  char first = code.front();
  if (first == 'R' && code.starts_with("R\""))
    return rawStringLength(code);
  if (first == '/' && code.starts_with("//"))
    return std::min(code.find('\n'), code.size());
  if (first == '/' && code.starts_with("/*"))
    return std::min(code.find("*/", 2), code.size() - 2) + 2;
  if (first != '"' && first != '\'')
    return 0;
  for (size_t i = 1; i < code.size() && code[i] != '\n'; ++i) {
    if (code[i] == first)
      return i + 1;
    i += code[i] == '\\';
  }
  return 0;
}

size_t tableGenLiteralLength(StringRef text) {
  if (!text.starts_with("[{"))
    return opaqueLength(text);
  // This search leaps to each `}`, which that of `StringRef` does not.
  return std::min(std::string_view(text).find("}]"), text.size() - 2) + 2;
}

/// Calls `visit` with each token: a string or comment, a word, a placeholder,
/// or one other character.
template <typename Fn>
static void forEachToken(StringRef code, Fn visit) {
  while (!code.empty()) {
    char first = code.front();
    size_t length = mayBeOpaque(first) ? opaqueLength(code) : 0;
    if (code.starts_with("$$"))
      length = 2;
    else if (!length && (first == '$' || isWordChar(first)))
      length = llvm::find_if_not(code.drop_front(), isWordChar) - code.begin();
    length = std::max<size_t>(length, 1);
    visit(code.take_front(length));
    code = code.drop_front(length);
  }
}

std::string substitute(StringRef code, ArrayRef<Var> vars,
                       InStrings inStrings) {
  std::string text;
  text.reserve(code.size());
  forEachToken(code, [&](StringRef token) {
    if (token.front() == '$') {
      const Var *var = findVar(vars, token.drop_front());
      text += var ? var->value() : token == "$$" ? "$" : token;
    } else if (token.size() > 1 && token.contains('$') &&
               inStrings == InStrings::Replace) {
      text += token.front();
      text += substitute(token.drop_front(), vars);
    } else {
      text += token;
    }
  });
  return text;
}

std::vector<StringRef> placeholdersOf(StringRef code) {
  std::vector<StringRef> names;
  if (!code.contains('$'))
    return names;
  forEachToken(code, [&](StringRef token) {
    if (token.consume_front("$") && !token.empty() && token != "$" &&
        !llvm::is_contained(names, token))
      names.push_back(token);
  });
  return names;
}

/// Whether the name that comes after `before` is looked up in another scope.
static bool qualifies(StringRef before) {
  while (!before.empty() && llvm::isSpace(before.back()))
    before = before.drop_back();
  return before.ends_with(".") || before.ends_with("->") ||
         before.ends_with("::");
}

bool anyUnqualifiedName(StringRef code,
                        llvm::function_ref<bool(StringRef)> test) {
  bool found = false;
  forEachToken(code, [&](StringRef token) {
    found =
        found || (isWordChar(token.front()) && !llvm::isDigit(token.front()) &&
                  !qualifies(code.take_front(token.data() - code.data())) &&
                  test(token));
  });
  return found;
}

bool uses(StringRef code, StringRef name) {
  for (size_t at = 0; (at = findWord(code, name, at)) != StringRef::npos; ++at)
    if (!qualifies(code.take_front(at)))
      return true;
  return false;
}

size_t findWord(StringRef text, StringRef word, size_t from) {
  // StringRef::find would build a table for each of these short searches.
  for (std::string_view view = text;
       (from = view.find(word, from)) != StringRef::npos; ++from) {
    size_t end = from + word.size();
    bool joinsLeft =
        from && isWordChar(text[from - 1]) && isWordChar(word.front());
    bool joinsRight =
        end < text.size() && isWordChar(text[end]) && isWordChar(word.back());
    if (!joinsLeft && !joinsRight)
      return from;
  }
  return StringRef::npos;
}

bool mentions(StringRef text, StringRef word) {
  return findWord(text, word) != StringRef::npos;
}

const std::string &canonicalType(StringRef type) {
  // A few types make up nearly all parameters of all methods.
  static llvm::StringMap<std::string> known;
  auto [entry, isNew] = known.try_emplace(type);
  std::string &text = entry->second;
  if (!isNew)
    return text;
  forEachToken(type, [&](StringRef token) {
    if (!llvm::is_contained({"mlir", "llvm", "tenon", "thin", "ir", ":"},
                            token) &&
        !llvm::isSpace(token.front()) && !token.starts_with("/"))
      text += token;
  });
  return text;
}

StringRef templateArgument(StringRef type, StringRef name) {
  auto [head, args] = type.split('<');
  if (canonicalType(head) != canonicalType(name) || !args.consume_back(">"))
    return {};
  int depth = 0;
  return args
      .take_until([&](char c) {
        depth += (c == '<' || c == '(') - (c == '>' || c == ')');
        return c == ',' && depth == 0;
      })
      .trim();
}

StringRef unwrapOptional(StringRef type) {
  return orElse(templateArgument(type, "std::optional"), type);
}

bool signatureMatches(StringRef text, ArrayRef<std::string> types,
                      bool isConst) {
  std::vector<std::string> params(1);
  int depth = 0;
  while (!text.empty()) {
    char c = text.front();
    text = text.drop_front();
    depth += StringRef("(<{").contains(c) - StringRef(")>}").contains(c);
    if (depth < 0)
      break;
    if (c == ',' && depth == 0)
      params.emplace_back();
    else
      params.back() += c;
  }
  if (text.ltrim().starts_with("const") != isConst)
    return false;
  if (StringRef(params.back()).trim().empty())
    params.pop_back();
  return llvm::equal(params, types, [](StringRef param, StringRef type) {
    param = param.split('=').first.rtrim();
    StringRef unnamed = param;
    while (!unnamed.empty() && isWordChar(unnamed.back()))
      unnamed = unnamed.drop_back();
    return llvm::is_contained({canonicalType(param), canonicalType(unnamed)},
                              canonicalType(type));
  });
}

llvm::StringMap<llvm::SmallVector<StringRef, 1>>
declaredMethods(StringRef text) {
  llvm::StringMap<llvm::SmallVector<StringRef, 1>> methods;
  int depth = 0;
  // A template can overload anything, and after `=` a name is called.
  bool isPlain = true;
  forEachToken(text, [&](StringRef token) {
    depth += (token == "{" || token == "(") - (token == "}" || token == ")");
    if (depth != 0)
      return;
    if (token == "template" || token == "friend" || token == "=")
      isPlain = false;
    else if (token == ";" || token == "}")
      isPlain = true;
    StringRef rest = text.drop_front(token.end() - text.data()).ltrim();
    if (isPlain && isWordChar(token.front()) && rest.consume_front("("))
      methods[token].push_back(rest);
  });
  return methods;
}

std::string replaceAll(StringRef text, StringRef from, StringRef to) {
  return from.empty() ? text.str() : llvm::join(llvm::split(text, from), to);
}

} // namespace tenon::tblgen
