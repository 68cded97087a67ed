#include "Input/Prescan.h"

#include "Support/Snippet.h"

namespace tenon::tblgen {

const char *findDeepBracket(StringRef text) {
  // Most files have too few brackets, and counting them is far quicker.
  unsigned numOpened = 0;
  for (char c : text)
    numOpened += (c == '(') | (c == '<') | (c == '[') | (c == '{');
  if (numOpened <= maxBracketDepth)
    return nullptr;
  int depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    switch (text[i]) {
    case '[':
      if (size_t length = tableGenLiteralLength(text.drop_front(i))) {
        i += length - 1;
        break;
      }
      [[fallthrough]];
    case '(':
    case '{':
    case '<':
      if (++depth > maxBracketDepth)
        return text.data() + i;
      break;
    case ']':
    case ')':
    case '}':
    case '>':
      depth -= depth > 0;
      break;
    case '"':
    case '/':
      i += std::max<size_t>(opaqueLength(text.drop_front(i)), 1) - 1;
      break;
    default:
      break;
    }
  }
  return nullptr;
}

/// Takes the next line that is neither blank nor a `//` comment.
static StringRef takeLine(StringRef &text) {
  while (!text.empty()) {
    StringRef line = text.take_front(text.find('\n'));
    text = text.substr(line.size() + 1);
    line = line.drop_while([](char c) { return c == ' ' || c == '\t'; });
    if (!line.empty() && !line.starts_with("//"))
      return line;
  }
  return {};
}

bool hasIncludeGuard(StringRef text) {
  StringRef test = takeLine(text), definition = takeLine(text);
  if (!test.consume_front("#ifndef ") ||
      !definition.consume_front("#define ") || test != definition)
    return false;
  int depth = 1;
  for (StringRef line; depth && !(line = takeLine(text)).empty();) {
    // A block comment could hide a directive, or stand before one.
    if (line.starts_with("/*") &&
        (line.contains('#') || line.count("/*") != line.count("*/")))
      return false;
    if (depth == 1 && line.starts_with("#else"))
      return false;
    depth += line.starts_with("#if") - line.starts_with("#endif");
  }
  return depth == 0 && takeLine(text).empty();
}

} // namespace tenon::tblgen
