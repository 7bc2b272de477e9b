#include "base/encoding.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace nudge {
namespace {

constexpr char32_t kByteOrderMark = 0xFEFF;
constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kNoBreakSpace = 0xA0;
constexpr char32_t kDosEndOfFile = 0x1A;

constexpr bool isSurrogate(char32_t c) { return c >= 0xD800 && c < 0xE000; }

void appendUtf8(std::string& text, char32_t c) {
  if (c < 0x80) {
    text += static_cast<char>(c);
    return;
  }
  const int trailing = c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80 >> trailing) | (c >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((c >> (6 * i)) & 0x3F));
}

char32_t fromWindows1252(unsigned char byte) {
  constexpr std::u32string_view kHighControls = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  return byte >= 0x80 && byte < 0xA0 ? kHighControls[byte - 0x80] : byte;
}

// A byte that starts no valid sequence is Latin-1, which also reads files that mix the two.
char32_t takeUtf8(std::string_view& bytes) {
  const auto first = static_cast<unsigned char>(bytes.front());
  const auto length = static_cast<std::size_t>(std::countl_one(first));
  if (length >= 2 && length <= 4 && length <= bytes.size()) {
    char32_t c = first & (0x7F >> length);
    bool valid = true;
    for (const char next : bytes.substr(1, length - 1)) {
      valid = valid && (next & 0xC0) == 0x80;
      c = c << 6 | (next & 0x3F);
    }
    const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
    if (valid && c >= least && c <= 0x10FFFF && !isSurrogate(c)) {
      bytes.remove_prefix(length);
      return c;
    }
  }
  bytes.remove_prefix(1);
  return fromWindows1252(first);
}

char32_t takeUtf16(std::string_view& bytes, std::endian order) {
  const auto takeUnit = [&]() -> char32_t {
    if (bytes.size() < 2) {
      bytes = {};
      return kReplacement;
    }
    const auto first = static_cast<unsigned char>(bytes[0]);
    const auto second = static_cast<unsigned char>(bytes[1]);
    bytes.remove_prefix(2);
    return order == std::endian::big ? first << 8 | second : second << 8 | first;
  };
  const char32_t high = takeUnit();
  if (!isSurrogate(high)) return high;
  const char32_t low = takeUnit();
  if (high >= 0xDC00 || low < 0xDC00 || !isSurrogate(low)) return kReplacement;
  return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

// Without a mark, UTF-16 shows in the zero half of its many ASCII characters.
std::optional<std::endian> utf16Order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  const std::size_t pairs = std::min<std::size_t>(bytes.size() / 2, 2048);
  std::size_t zeroFirst = 0;
  std::size_t zeroSecond = 0;
  for (std::size_t i = 0; i < pairs; ++i) {
    zeroFirst += bytes[2 * i] == 0;
    zeroSecond += bytes[2 * i + 1] == 0;
  }
  if (zeroSecond > pairs / 8 && zeroFirst <= zeroSecond / 8) return std::endian::little;
  if (zeroFirst > pairs / 8 && zeroSecond <= zeroFirst / 8) return std::endian::big;
  return std::nullopt;
}

char32_t foldLetter(char32_t c) {
  const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (within(U'A', U'Z') || within(U'Α', U'Ω') || within(U'А', U'Я')) return c + 0x20;
  if (within(U'À', U'Þ') && c != U'×') return c + 0x20;
  if (within(U'Ѐ', U'Џ')) return c + 0x50;
  if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ')) return c | 1;
  if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return c + (c & 1);
  constexpr std::u32string_view kIrregular = U"ΆΈΉΊΌΎΏς";
  const auto at = kIrregular.find(c);
  return at == std::u32string_view::npos ? c : U"άέήίόύώσ"[at];
}

}  // namespace

std::string decodeText(std::string_view bytes) {
  const auto order = utf16Order(bytes);
  std::string text;
  text.reserve(bytes.size());
  char32_t previous = 0;
  while (!bytes.empty()) {
    const char32_t c = order ? takeUtf16(bytes, *order) : takeUtf8(bytes);
    const bool endsCrLf = c == '\n' && previous == '\r';
    previous = c;
    if (endsCrLf || c == kByteOrderMark || c == kDosEndOfFile) continue;
    // Boards copied from web pages have no-break spaces for floor.
    appendUtf8(text, c == '\r' ? '\n' : c == kNoBreakSpace ? ' ' : c);
  }
  return text;
}

std::string foldCase(std::string_view text) {
  std::string folded;
  while (!text.empty()) appendUtf8(folded, foldLetter(takeUtf8(text)));
  return folded;
}

}  // namespace nudge
