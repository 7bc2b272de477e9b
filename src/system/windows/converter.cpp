// Windows has no iconv. ICU stands in for it, and is made to mean the same by each name.
#include "system/converter.h"

#include <unicode/ucnv.h>
#include <unicode/utf16.h>

#include <array>
#include <utility>

namespace nudge {
namespace {

// To iconv these are Microsoft's code pages. ICU takes them for IBM's, or does not know them.
constexpr auto kIcuNames = std::to_array<std::pair<const char*, const char*>>({
    {"CP874", "windows-874"},
    {"CP949", "windows-949"},
    {"MSCP949", "windows-949"},
    {"UHC", "windows-949"},
    {"CP950", "windows-950"},
});

const char* icuNameOf(const std::string& name) {
  for (const auto& [iconvName, icuName] : kIcuNames) {
    if (ucnv_compareNames(name.c_str(), iconvName) == 0) return icuName;
  }
  return name.c_str();
}

// ICU's tables for CP932, CP866 and other code pages of the PC exchange three control characters in
// a ring, as IBM does. One of them is the 1A with which DOS ends a file.
UChar32 nextInRing(UChar32 character) {
  return character == 0x1A ? 0x1C : character == 0x1C ? 0x7F : character == 0x7F ? 0x1A : character;
}

bool hasRingOfControls(UConverter* converter) {
  char16_t unit = 0;
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUChars(converter, &unit, 1, "\x1A", 1, &status);
  return unit == nextInRing(0x1A);
}

}  // namespace

struct Converter::State {
  icu::LocalUConverterPointer reader;
  icu::LocalUConverterPointer writer;
  bool readerHasRing = false;
  bool writerHasRing = false;

  // The last call for a text ends any shift to another character set.
  bool write(std::u16string_view units, bool isLast, std::string& output) const {
    std::array<char, 32> bytes;
    char* to = bytes.data();
    const char16_t* from = units.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_fromUnicode(writer.getAlias(), &to, to + bytes.size(), &from, from + units.size(), nullptr,
                     static_cast<UBool>(isLast), &status);
    output.append(bytes.data(), to);
    return U_SUCCESS(status) != 0;
  }
};

Converter::Converter(std::unique_ptr<State> state) : state_(std::move(state)) {}
Converter::~Converter() = default;
Converter::Converter(Converter&&) noexcept = default;
Converter& Converter::operator=(Converter&&) noexcept = default;

std::optional<Converter> Converter::between(const std::string& from, const std::string& to) {
  UErrorCode status = U_ZERO_ERROR;
  auto state = std::make_unique<State>();
  state->reader.adoptInstead(ucnv_open(icuNameOf(from), &status));
  state->writer.adoptInstead(ucnv_open(icuNameOf(to), &status));
  // Unless told to stop, they would put a substitute for what they cannot convert.
  ucnv_setToUCallBack(state->reader.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  ucnv_setFromUCallBack(state->writer.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr,
                        nullptr, &status);
  if (U_FAILURE(status) != 0) return std::nullopt;
  state->readerHasRing = hasRingOfControls(state->reader.getAlias());
  state->writerHasRing = hasRingOfControls(state->writer.getAlias());
  ucnv_reset(state->reader.getAlias());
  return Converter(std::move(state));
}

// A character at a time, as ICU would otherwise read further than it has room to write.
bool Converter::convert(std::string_view& input, std::string& output, std::size_t longest) {
  while (!input.empty() && output.size() < longest) {
    const char* from = input.data();
    UErrorCode status = U_ZERO_ERROR;
    UChar32 character =
        ucnv_getNextUChar(state_->reader.getAlias(), &from, from + input.size(), &status);
    // That is, unless the rest was only a byte order mark or a shift.
    if (status != U_INDEX_OUTOFBOUNDS_ERROR) {
      if (state_->readerHasRing) character = nextInRing(nextInRing(character));
      if (state_->writerHasRing) character = nextInRing(character);
      std::array<char16_t, 2> units{};
      std::size_t count = 0;
      U16_APPEND_UNSAFE(units, count, character);
      if (U_FAILURE(status) != 0 || !state_->write({units.data(), count}, false, output))
        return false;
    }
    input.remove_prefix(from - input.data());
  }
  return !input.empty() || state_->write(u"", true, output);
}

// The C library of Windows has no such locale.
struct Utf8Locale::Earlier {};
Utf8Locale::Utf8Locale() = default;
Utf8Locale::~Utf8Locale() = default;

}  // namespace nudge
