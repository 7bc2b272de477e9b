#include "base/encoding.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/unicode.h"
#include "system/converter.h"

namespace nudge {
namespace {

constexpr const char* kUtf8 = "UTF-8";
constexpr const char* kWestern = "WINDOWS-1252";
constexpr std::string_view kByteOrderMark = "\uFEFF";

Converter converterBetween(const std::string& from, const std::string& to) {
  std::optional<Converter> converter = Converter::between(from, to);
  if (!converter) throw InputError(fmt::format("cannot convert the encoding {} to {}", from, to));
  return std::move(*converter);
}

// Reads bytes as UTF-8 text from the front, and knows how far it has come in both.
class Decoder {
 public:
  Decoder(std::string_view bytes, const std::string& encoding)
      : unread_(bytes), converter_(converterBetween(encoding, kUtf8)) {
    text_.reserve(bytes.size());
  }

  // Goes on until the text has this length, or to the end.
  Decoder& readTo(std::size_t length = std::string::npos) {
    while (!converter_.convert(unread_, text_, length) && !unread_.empty()) {
      if (!firstStray_) firstStray_ = text_.size();
      if (!western_) western_ = converterBetween(kWestern, kUtf8);
      std::string_view stray = unread_.substr(0, 1);
      if (!western_->convert(stray, text_)) text_ += "\uFFFD";
      unread_.remove_prefix(1);
    }
    return *this;
  }

  const std::string& text() const { return text_; }
  std::string_view unread() const { return unread_; }
  std::optional<std::size_t> firstStray() const { return firstStray_; }

 private:
  std::string_view unread_;
  Converter converter_;
  std::optional<Converter> western_;
  std::string text_;
  std::optional<std::size_t> firstStray_;
};

// Moves text from `raw` to `tidy` until that has this length, without the marks of the system that
// saved it. Boards copied from web pages have no-break spaces for floor, and DOS ends with 1A.
void tidyUp(std::string_view& raw, std::string& tidy, std::size_t length = std::string::npos) {
  using Spelling = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Spelling, 5> kSpellings{
      {{"\r\n", "\n"}, {"\r", "\n"}, {"\u00A0", " "}, {kByteOrderMark, ""}, {"\x1A", ""}}};
  const auto mayBeginOne = [](char c) { return c == '\r' || c == '\x1A' || !isAscii(c); };
  while (!raw.empty() && (tidy.size() < length || raw.starts_with(kByteOrderMark))) {
    const auto* found = std::ranges::find_if(
        kSpellings, [raw](const Spelling& spelling) { return raw.starts_with(spelling.first); });
    if (found != kSpellings.end()) {
      tidy += found->second;
      raw.remove_prefix(found->first.size());
      continue;
    }
    const std::string_view wanted = raw.substr(0, length - tidy.size());
    const std::string_view plain(wanted.begin(),
                                 std::find_if(wanted.begin() + 1, wanted.end(), mayBeginOne));
    tidy += plain;
    raw.remove_prefix(plain.size());
  }
}

std::string tidied(std::string_view raw) {
  std::string tidy;
  tidy.reserve(raw.size());
  tidyUp(raw, tidy);
  return tidy;
}

// Finds the bytes behind places in the tidy text, which are asked for in rising order.
class ByteFinder {
 public:
  ByteFinder(std::string_view bytes, const std::string& encoding)
      : raw_(Decoder(bytes, encoding).readTo().text()),
        untidied_(raw_),
        decoder_(bytes, encoding) {}

  std::string_view bytesOf(std::size_t begin, std::size_t length) {
    const std::string_view from = bytesFrom(begin);
    return spanning(from, startOf(bytesFrom(begin + length)));
  }

  // The line end after the last place, or failing that the last one in the text.
  std::string_view lineEnd() const {
    std::size_t at = raw_.find_first_of("\r\n", offsetIn(raw_, untidied_));
    if (at == std::string::npos) at = raw_.find_last_of("\r\n");
    if (at == std::string::npos) return "\n";
    if (raw_[at] == '\n') return at > 0 && raw_[at - 1] == '\r' ? "\r\n" : "\n";
    return raw_[at + 1] == '\n' ? "\r\n" : "\r";
  }

 private:
  std::string_view bytesFrom(std::size_t offset) {
    tidyUp(untidied_, tidy_, offset);
    return decoder_.readTo(offsetIn(raw_, untidied_)).unread();
  }

  std::string raw_;
  std::string_view untidied_;
  std::string tidy_;
  Decoder decoder_;
};

// Text in any other encoding is hardly ever valid UTF-8 by chance, unless it is all ASCII.
bool looksLikeUtf8(std::string_view bytes) {
  return !std::ranges::all_of(bytes, isAscii) && !Decoder(bytes, kUtf8).readTo().firstStray();
}

std::optional<std::string> encodingInXmlDeclaration(std::string_view bytes) {
  if (!bytes.starts_with("<?xml")) return std::nullopt;
  const std::string_view head = bytes.substr(0, bytes.find('>') + 1);
  pugi::xml_document document;
  document.load_buffer(head.data(), head.size(), pugi::parse_declaration | pugi::parse_fragment);
  const std::string name = document.first_child().attribute("encoding").value();
  // Most published files have this line, and keep it when an editor saves them as UTF-8. The others
  // come from Windows, whose variant adds quotation marks and dashes.
  if (equalsIgnoringCase(name, "ISO-8859-1")) return looksLikeUtf8(bytes) ? kUtf8 : kWestern;
  // A declaration that is not written in the encoding that it names is left over from another copy.
  if (!isEncoding(name) || Decoder(head, name).readTo().text() != head) return std::nullopt;
  return name;
}

std::string encodingNamedBy(std::string_view bytes) {
  if (auto declared = encodingInXmlDeclaration(bytes)) return *declared;
  return wideUnicodeFormOf(bytes).value_or(kUtf8);
}

}  // namespace

bool isEncoding(const std::string& name) {
  // To iconv, no name means the locale's encoding, and a slash begins options.
  return !name.empty() && !contains(name, '/') && Converter::between(name, kUtf8);
}

bool isBinary(std::string_view bytes) { return contains(bytes, '\0') && !wideUnicodeFormOf(bytes); }

EncodedText::EncodedText(std::string bytes, std::string encoding)
    : bytes_(std::move(bytes)),
      encoding_(encoding.empty() ? encodingNamedBy(bytes_) : std::move(encoding)) {
  Decoder decoder(bytes_, encoding_);
  const std::string_view raw = decoder.readTo().text();
  text_ = tidied(raw);
  if (const auto stray = decoder.firstStray())
    lineOfFirstStray_ = lineAt(tidied(raw.substr(0, *stray)), std::string::npos);
}

bool EncodedText::isCertain() const { return encoding_ != kWestern && !notice(); }

std::optional<Problem> EncodedText::notice() const {
  if (encoding_ != kUtf8 && looksLikeUtf8(bytes_) && text_ != decodeText(bytes_)) {
    return Problem{lineAt(text_, std::ranges::find_if_not(text_, isAscii) - text_.begin()),
                   fmt::format("the encoding looks like UTF-8 but is read as {}, so some letters "
                               "may be wrong",
                               encoding_)};
  }
  if (!lineOfFirstStray_) return std::nullopt;
  return Problem{*lineOfFirstStray_,
                 fmt::format("the encoding is not {}, so some letters are read as Western "
                             "European and may be wrong",
                             encoding_)};
}

std::string EncodedText::encode(std::string_view line) const {
  const bool isUnknown = lineOfFirstStray_ && encoding_ == kUtf8;
  const auto first = std::ranges::find_if_not(line, isAscii);
  if (isUnknown && first != line.end()) {
    // A title that is copied within the file keeps its bytes, whatever they really stand for.
    const std::string_view letters(first,
                                   std::find_if_not(line.rbegin(), line.rend(), isAscii).base());
    if (const std::size_t at = text_.find(letters); at != std::string::npos) {
      const std::string_view bytes = ByteFinder(bytes_, encoding_).bytesOf(at, letters.size());
      return edited(line, {{letters, std::string(bytes)}});
    }
  }

  const std::string encoding = isUnknown ? kWestern : encoding_;
  const auto convert = [&](std::string_view text) {
    std::string bytes;
    if (converterBetween(kUtf8, encoding).convert(text, bytes)) return bytes;
    throw InputError(
        fmt::format("the file's encoding, {}, has no {}", encoding, quoteCharacter(text)));
  };
  // Under some names iconv begins with a byte order mark, which goes with the space.
  return convert(" " + std::string(line)).substr(convert(" ").size());
}

std::string EncodedText::bytesWith(TextEdits edits) const {
  sortByPlace(edits);
  ByteFinder finder(bytes_, encoding_);
  TextEdits byteEdits;
  for (const TextEdit& edit : edits) {
    TextEdit& byteEdit = byteEdits.emplace_back();
    byteEdit.old = finder.bytesOf(offsetIn(text_, edit.old), edit.old.size());
    for (const std::string_view line : split(edit.replacement, '\n')) {
      if (line.data() != edit.replacement.data()) byteEdit.replacement += encode(finder.lineEnd());
      byteEdit.replacement += encode(line);
    }
  }
  std::string bytes = edited(bytes_, byteEdits);
  if (EncodedText(bytes, encoding_).text() != tidied(edited(text_, edits)))
    throw InputError(fmt::format("the text would not read back in the encoding {}", encoding_));
  return bytes;
}

std::string decodeText(std::string_view bytes) {
  return tidied(Decoder(bytes, kUtf8).readTo().text());
}

}  // namespace nudge
