// Windows has no iconv. ICU knows the encodings by the same names.
#include "system/converter.h"

#include <unicode/ucnv.h>
#include <unicode/utf16.h>

#include <array>

namespace nudge {

struct Converter::State {
  icu::LocalUConverterPointer reader;
  icu::LocalUConverterPointer writer;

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
  state->reader.adoptInstead(ucnv_open(from.c_str(), &status));
  state->writer.adoptInstead(ucnv_open(to.c_str(), &status));
  // Unless told to stop, they would put a substitute for what they cannot convert.
  ucnv_setToUCallBack(state->reader.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  ucnv_setFromUCallBack(state->writer.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr,
                        nullptr, &status);
  if (U_FAILURE(status) != 0) return std::nullopt;
  return Converter(std::move(state));
}

// A character at a time, as ICU would otherwise read further than it has room to write.
bool Converter::convert(std::string_view& input, std::string& output, std::size_t longest) {
  while (!input.empty() && output.size() < longest) {
    const char* from = input.data();
    UErrorCode status = U_ZERO_ERROR;
    const UChar32 character =
        ucnv_getNextUChar(state_->reader.getAlias(), &from, from + input.size(), &status);
    // That is, unless the rest was only a byte order mark or a shift.
    if (status != U_INDEX_OUTOFBOUNDS_ERROR) {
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
