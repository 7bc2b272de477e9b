#pragma once

#include <pugixml.hpp>

#include "puzzle/collection.h"

// The elements of .slc, for the source files that read, write and edit it.
namespace nudge::crates {

inline constexpr const char* kRowElement = "L";
// Solutions and notes are not in the published format, and come after the rows.
inline constexpr const char* kSolutionElement = "Solution";
inline constexpr const char* kNotesElement = "Comment";
// Of a solution. Without a title it has the name of its element.
inline constexpr const char* kTitleAttribute = "Title";
inline constexpr const char* kNotesAttribute = "Notes";

std::vector<pugi::xml_node> levelElementsOf(const pugi::xml_document& document);

void addTextElement(pugi::xml_node parent, const char* name, std::string_view text);
// With all of the level but its tags and locks.
pugi::xml_node addLevelElement(pugi::xml_node parent, const LevelRecord& record);

}  // namespace nudge::crates
