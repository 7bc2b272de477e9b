#pragma once

#include <pugixml.hpp>

#include "play/collection.h"

// The elements of .slc, for the source files that read, write and edit it.
namespace nudge::crates {

inline constexpr const char* kRowElement = "L";
// These two are not in the published format, but some files have them.
inline constexpr const char* kSolutionElement = "Solution";
inline constexpr const char* kNotesElement = "Comment";

std::vector<pugi::xml_node> levelElementsOf(const pugi::xml_document& document);

void addTextElement(pugi::xml_node parent, const char* name, std::string_view text);
// With the level's title, author and rows.
pugi::xml_node addLevelElement(pugi::xml_node parent, const LevelRecord& record);

}  // namespace nudge::crates
