#pragma once

#include <span>
#include <string>
#include <vector>

#include "crates/formats/text_lines.h"

// Which lines between the boards name which board. Files follow no single convention.
namespace nudge::crates {

using Gap = std::span<TextLine>;

// What stands apart from a board's notes and still belongs to it.
struct Heading {
  std::string title;
  std::optional<std::string_view> place;  // Of the title in the text.
  std::vector<TextLine> notes;
  int firstLine = 0;  // Of all this, if there is any.
};

// "12", "Level 12", or nothing at all.
bool isMereNumber(std::string_view title);

// Board i lies between gaps i and i + 1. Gives a heading for each, and marks its lines as taken.
std::vector<Heading> takeHeadings(std::span<const Gap> gaps);

// The title of the saved game that follows `gap`, if it has one.
std::string takeGameTitle(Gap gap);

}  // namespace nudge::crates
