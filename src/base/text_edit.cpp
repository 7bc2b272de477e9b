#include "base/text_edit.h"

#include <algorithm>

namespace nudge {

std::string_view linesAround(std::string_view text, std::string_view part) {
  const std::size_t at = offsetIn(text, part);
  const std::size_t begin = text.substr(0, at).rfind('\n') + 1;
  return text.substr(begin, std::min(text.find('\n', at + part.size()), text.size()) - begin);
}

TextEdit removalOfLines(std::string_view text, std::string_view part) {
  const std::string_view lines = linesAround(text, part);
  const std::size_t at = offsetIn(text, lines);
  // The line end before them goes, as the last line of a text may have none after it.
  return {at > 0 ? text.substr(at - 1, lines.size() + 1) : text.substr(0, lines.size() + 1)};
}

TextEdit insertionBelow(std::string_view text, std::string_view part, std::string_view lines) {
  if (lines.ends_with('\n')) lines.remove_suffix(1);
  return {endOf(linesAround(text, part)), "\n" + std::string(lines)};
}

TextEdit insertionAtEnd(std::string_view text, std::string_view lines) {
  return {endOf(text), (text.ends_with('\n') ? "" : "\n") + std::string(lines)};
}

void sortByPlace(TextEdits& edits) {
  std::ranges::stable_sort(
      edits, {}, [](const TextEdit& edit) { return std::pair(edit.old.data(), edit.old.size()); });
}

std::string edited(std::string_view text, TextEdits edits) {
  sortByPlace(edits);
  std::string result;
  std::size_t done = 0;
  for (const TextEdit& edit : edits) {
    const std::size_t begin = offsetIn(text, edit.old);
    result.append(text.substr(done, begin - done)).append(edit.replacement);
    done = begin + edit.old.size();
  }
  return result.append(text.substr(done));
}

}  // namespace nudge
