#include "crates/formats/slc_elements.h"

#include "base/text.h"
#include "crates/formats/board_writer.h"

namespace nudge::crates {

std::vector<pugi::xml_node> levelElementsOf(const pugi::xml_document& document) {
  std::vector<pugi::xml_node> levels;
  for (const pugi::xml_node group : document.child("SokobanLevels").children("LevelCollection")) {
    for (const pugi::xml_node level : group.children("Level")) levels.push_back(level);
  }
  return levels;
}

void addTextElement(pugi::xml_node parent, const char* name, std::string_view text) {
  parent.append_child(name).text() = std::string(text).c_str();
}

pugi::xml_node addLevelElement(pugi::xml_node parent, const LevelRecord& record) {
  const CrateSetup& setup = asCrates(*record.setup);
  pugi::xml_node level = parent.append_child("Level");
  // Other programs would show an empty title as the level's name.
  if (!record.title.empty()) level.append_attribute("Id") = record.title.c_str();
  level.append_attribute("Width") = setup.size().width;
  level.append_attribute("Height") = setup.size().height;
  if (!record.author.empty()) level.append_attribute("Copyright") = record.author.c_str();
  const bool open = PlayArea(setup.board()).leak().has_value();
  for (const std::string& row :
       open || setup.misprint() ? writeRows(setup, RowStyle::Exact) : setup.rows()) {
    addTextElement(level, kRowElement, trimEnd(row));
  }
  for (const SavedGame& game : record.games) {
    addTextElement(level, kSolutionElement, game.moves);
    pugi::xml_node solution = level.last_child();
    if (!game.title.empty() && game.title != kSolutionElement)
      solution.append_attribute(kTitleAttribute) = game.title.c_str();
    if (!game.notes.empty()) solution.append_attribute(kNotesAttribute) = game.notes.c_str();
  }
  if (!record.notes.empty()) addTextElement(level, kNotesElement, record.notes);
  return level;
}

}  // namespace nudge::crates
