#include "system/converter.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <clocale>
#include <cstdint>

namespace nudge {
namespace {

locale_t utf8Locale() {
  static const auto kLocale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return kLocale;
}

}  // namespace

struct Converter::State {
  std::unique_ptr<std::remove_pointer_t<iconv_t>, decltype(&iconv_close)> descriptor;
};

Converter::Converter(std::unique_ptr<State> state) : state_(std::move(state)) {}
Converter::~Converter() = default;
Converter::Converter(Converter&&) noexcept = default;
Converter& Converter::operator=(Converter&&) noexcept = default;

std::optional<Converter> Converter::between(const std::string& from, const std::string& to) {
  iconv_t descriptor = iconv_open(to.c_str(), from.c_str());
  if (std::bit_cast<std::intptr_t>(descriptor) == -1) return std::nullopt;
  return Converter(std::make_unique<State>(State{{descriptor, iconv_close}}));
}

bool Converter::convert(std::string_view& input, std::string& output, std::size_t longest) {
  std::array<char, 1 << 15> chunk;
  for (bool last = false; !last && output.size() < longest;) {
    char* from = const_cast<char*>(input.data());  // iconv only reads it.
    std::size_t left = input.size();
    char* to = chunk.data();
    std::size_t room = std::min(chunk.size(), longest - output.size());
    // A call without input gives up whatever is being held back for a combining accent.
    last = input.empty();
    const bool stopped = iconv(state_->descriptor.get(), last ? nullptr : &from, &left, &to,
                               &room) == std::string::npos;
    const bool stuck = stopped && (errno != E2BIG || to == chunk.data());
    input.remove_prefix(input.size() - left);
    output.append(chunk.data(), to);
    if (stuck) return output.size() >= longest;
  }
  return true;
}

struct Utf8Locale::Earlier {
  locale_t locale;
};

Utf8Locale::Utf8Locale() : earlier_(std::make_unique<Earlier>(Earlier{uselocale(utf8Locale())})) {}

Utf8Locale::~Utf8Locale() { uselocale(earlier_->locale); }

}  // namespace nudge
