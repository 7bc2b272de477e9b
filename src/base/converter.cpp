#include "base/converter.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>

namespace nudge {

Converter::Converter(void* descriptor)
    : descriptor_(descriptor, [](void* open) { iconv_close(static_cast<iconv_t>(open)); }) {}

std::optional<Converter> Converter::between(const std::string& from, const std::string& to) {
  iconv_t descriptor = iconv_open(to.c_str(), from.c_str());
  if (std::bit_cast<std::intptr_t>(descriptor) == -1) return std::nullopt;
  return Converter(descriptor);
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
    const bool stopped = iconv(static_cast<iconv_t>(descriptor_.get()), last ? nullptr : &from,
                               &left, &to, &room) == std::string::npos;
    const bool stuck = stopped && (errno != E2BIG || to == chunk.data());
    input.remove_prefix(input.size() - left);
    output.append(chunk.data(), to);
    if (stuck) return output.size() >= longest;
  }
  return true;
}

}  // namespace nudge
