#include "base/limits.h"

#include <fmt/core.h>

#include "base/input_error.h"

namespace nudge::limits {

std::string tooMany(std::string_view things, std::size_t limit) {
  std::string number = std::to_string(limit);
  for (std::size_t end = number.size(); end > 3;) number.insert(end -= 3, 1, ',');
  return fmt::format("there are more {} than the limit of {}", things, number);
}

std::size_t countLines(std::string_view text) {
  const std::size_t lines = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
  if (lines > kPartsOfFile) throw InputError(kPartsOfFile + 1, tooMany("lines", kPartsOfFile));
  return lines;
}

}  // namespace nudge::limits
