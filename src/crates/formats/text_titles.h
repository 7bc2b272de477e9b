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
  std::vector<TextLine> notes;
};

// Board i lies between gaps i and i + 1. Gives a heading for each, and marks its lines as taken.
std::vector<Heading> takeHeadings(std::span<const Gap> gaps);

// The title of the saved game that follows `gap`, if it has one.
std::string takeGameTitle(Gap gap);

// Whether the line is a usual title for a saved game, such as "Solution 97/23".
bool announcesGame(std::string_view line);

}  // namespace nudge::crates
