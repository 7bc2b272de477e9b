#include "base/json_text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/input_error.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/text_edit.h"

namespace nudge {
namespace {

// Gives the offset of each character outside strings, and how many brackets are open around it.
template <class Visit>
void scanStructure(std::string_view text, Visit visit) {
  std::size_t depth = 0;
  bool inString = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\\') {
      ++at;
    } else if (c == '"') {
      inString = !inString;
    } else if (!inString) {
      depth += c == '[' || c == '{';
      visit(at, depth);
      depth -= depth > 0 && (c == ']' || c == '}');
    }
  }
}

}  // namespace

bool looksLikeJson(std::string_view text) {
  text = trim(text);
  if (text.starts_with('[')) text = trim(text.substr(1));
  if (!text.starts_with('{')) return false;
  text = trim(text.substr(1));
  return text.empty() || contains("\"}", text.front());
}

nlohmann::json parseJson(std::string_view text) {
  // The parser has no limits of its own, and values and nesting cost far more memory than their
  // text.
  std::size_t values = 0;
  scanStructure(text, [&](std::size_t at, std::size_t depth) {
    values += text[at] == ',' || text[at] == '[' || text[at] == '{';
    if (values > limits::kPartsOfFile)
      throw InputError(lineAt(text, at), limits::tooMany("JSON values", limits::kPartsOfFile));
    if (depth <= limits::kGroupDepth) return;
    throw InputError(lineAt(text, at), fmt::format("the JSON nests deeper than the limit of {}",
                                                   limits::kGroupDepth));
  });
  // The parser would take it for the end, and pass over all that follows.
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos)
    throw InputError(lineAt(text, zero), "bad JSON: there is a zero byte");
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& error) {
    if (error.byte <= text.size() && text[error.byte - 1] == '/')
      throw InputError(lineAt(text, error.byte), "bad JSON: it cannot have comments");
    const std::string_view what = error.what();
    const std::string_view cause = what.substr(what.find(": ") + 2);
    throw InputError(lineAt(text, error.byte),
                     fmt::format("bad JSON: {}", cause.substr(0, cause.find("; last read"))));
  } catch (const nlohmann::json::exception&) {
    throw InputError("bad JSON: a number is out of range");
  }
}

std::vector<std::string_view> itemsOf(std::string_view text) {
  std::vector<std::string_view> items;
  std::size_t begin = 0;
  scanStructure(text, [&](std::size_t at, std::size_t depth) {
    if (depth != 1 || !contains("[{,}]", text[at])) return;
    const std::string_view item = trim(text.substr(begin, at - begin));
    if (!item.empty()) items.push_back(item);
    begin = at + 1;
  });
  return items;
}

std::vector<JsonMember> membersOf(std::string_view text) {
  std::vector<JsonMember> members;
  LineCounter lines(text);
  for (const std::string_view item : itemsOf(text)) {
    std::size_t colon = 0;
    scanStructure(item, [&](std::size_t at, std::size_t depth) {
      if (depth == 0 && item[at] == ':') colon = at;
    });
    const std::string_view name = trim(item.substr(0, colon));
    const std::string_view value = trim(item.substr(colon + 1));
    members.push_back(
        {parseJson(name).get<std::string>(), value, lines.at(offsetIn(text, value)), name});
  }
  return members;
}

}  // namespace nudge
