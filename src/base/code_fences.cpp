#include "base/code_fences.h"

#include <algorithm>

#include "base/text.h"

namespace nudge {

// Tildes alone are a rule between levels.
bool isCodeFence(std::string_view line) {
  line = trim(line);
  if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
  const std::string_view language =
      trim(line.substr(std::min(line.find_first_not_of(line.front()), line.size())));
  if (language.empty()) return line.front() == '`';
  return isLetter(language.front()) && std::ranges::all_of(language, [](char c) {
           return isLetter(c) || isDigit(c) || contains("+-_", c);
         });
}

std::string_view insideCodeFences(std::string_view text) {
  const std::string_view block = trim(text);
  const std::size_t begin = block.find('\n');
  const std::size_t end = block.rfind('\n');
  if (begin == end) return text;
  const std::string_view fence = trim(block.substr(end));
  const std::string_view inside = block.substr(begin + 1, end - begin);
  const bool isOneBlock = (fence.starts_with("```") || fence.starts_with("~~~")) &&
                          block.starts_with(fence) && !contains(inside, fence);
  const std::string_view first = block.substr(0, begin);
  return isOneBlock && (isCodeFence(first) || trim(first) == fence) ? inside : text;
}

}  // namespace nudge
