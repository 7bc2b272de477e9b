#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nudge {

constexpr bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr char toLower(char c) { return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isLetter(char c) { return toLower(c) >= 'a' && toLower(c) <= 'z'; }
constexpr char toUpper(char c) { return isLetter(c) ? static_cast<char>(c & ~0x20) : c; }
constexpr bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr bool contains(std::string_view text, char c) {
  return text.find(c) != std::string_view::npos;
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
constexpr bool containsAny(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}
constexpr bool consistsOf(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

std::string_view trimEnd(std::string_view text);
std::string_view trim(std::string_view text);

// Only the case of ASCII letters is changed or ignored.
std::string lowerCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

// With its first letter in upper case.
inline std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty()) result[0] = toUpper(result[0]);
  return result;
}

// Keeps empty parts, so that n separators give n + 1 parts.
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> words(std::string_view text);
std::string join(std::span<const std::string> parts, std::string_view separator);
void appendLine(std::string& text, std::string_view line);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);

// The line, from 1, that holds the byte at `offset`.
int lineAt(std::string_view text, std::size_t offset);

// lineAt for many offsets in rising order, in linear time altogether.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : text_(text) {}
  int at(std::size_t offset);

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
  int line_ = 1;
};

// Orders "level2" before "level10".
bool naturalLess(std::string_view a, std::string_view b);

// "1 move", "2 pushes".
std::string counted(std::size_t count, std::string_view noun);

// The UTF-8 character at the start of `text`, quoted for a message.
std::string quoteCharacter(std::string_view text);

// The value of an enum whose names, in lower case, are listed in its order. The word may be in
// either case.
template <class Value>
std::optional<Value> valueNamed(std::span<const std::string_view> names, std::string_view word) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (equalsIgnoringCase(names[index], word)) return static_cast<Value>(index);
  }
  return std::nullopt;
}

template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return value;
}

}  // namespace nudge
