#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nudge {

// Puts `replacement` in place of `old`, which is a view into the text being changed. An empty view
// marks a place to insert at.
struct TextEdit {
  std::string_view old;
  std::string replacement;
};

// The edits do not overlap. Insertions at one place come out in the order of the list.
using TextEdits = std::vector<TextEdit>;

inline std::string_view startOf(std::string_view part) { return part.substr(0, 0); }
inline std::string_view endOf(std::string_view part) { return part.substr(part.size()); }

// From the start of one part of a text to the end of another.
inline std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

inline std::size_t offsetIn(std::string_view text, std::string_view part) {
  return static_cast<std::size_t>(part.data() - text.data());
}

// The whole lines that `part` of `text` touches, without the last line end.
std::string_view linesAround(std::string_view text, std::string_view part);

// Removes the lines that `part` touches, leaving no blank one in their place.
TextEdit removalOfLines(std::string_view text, std::string_view part);

// Adds `lines` below those that `part` touches. Any line end after the last of `lines` is ignored.
TextEdit insertionBelow(std::string_view text, std::string_view part, std::string_view lines);

// Adds `lines` to the end of the text, starting on a line of their own.
TextEdit insertionAtEnd(std::string_view text, std::string_view lines);

void sortByPlace(TextEdits& edits);
std::string edited(std::string_view text, TextEdits edits);

}  // namespace nudge
