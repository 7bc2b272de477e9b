#include "base/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>

namespace nudge {
namespace {

icu::UnicodeString toIcu(std::string_view text) { return icu::UnicodeString::fromUTF8(text); }

std::string fromIcu(const icu::UnicodeString& text) {
  std::string result;
  return text.toUTF8String(result);
}

std::string composedFromIcu(const icu::UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  return fromIcu(icu::Normalizer2::getNFCInstance(status)->normalize(text, status));
}

}  // namespace

// ICU's other guesses go unused: a level file has too few words for them, and they would turn
// "Søren" into "Sřren".
std::optional<std::string> wideUnicodeFormOf(std::string_view bytes) {
  constexpr std::size_t kEnoughToTell = 64;
  constexpr std::int32_t kConfidenceWithoutEvidence = 10;
  bytes = bytes.substr(0, kEnoughToTell);
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()),
                 &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    const std::string name = ucsdet_getName(match, &status);
    if ((name.starts_with("UTF-16") || name.starts_with("UTF-32")) &&
        ucsdet_getConfidence(match, &status) > kConfidenceWithoutEvidence)
      return name;
  }
  return std::nullopt;
}

std::string foldCase(std::string_view text) { return composedFromIcu(toIcu(text).foldCase()); }

std::string composed(std::string_view text) { return composedFromIcu(toIcu(text)); }

std::u32string codePointsOf(std::string_view text) {
  const icu::UnicodeString units = toIcu(text);
  std::u32string points;
  for (std::int32_t at = 0; at < units.length(); at = units.moveIndex32(at, 1))
    points += static_cast<char32_t>(units.char32At(at));
  return points;
}

std::string printable(std::string_view text) {
  icu::UnicodeString units = toIcu(text);
  for (std::int32_t at = 0; at < units.length(); ++at) {
    if (u_isISOControl(units[at]) != 0) units.setCharAt(at, u' ');
  }
  return fromIcu(units);
}

}  // namespace nudge
