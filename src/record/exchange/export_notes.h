#pragma once

#include "puzzle/collection.h"
#include "record/tables/solution.h"

// What an export says of a saved game, in its notes. That is part of the file formats.
namespace nudge {

// The title of the game that other programs resume.
inline constexpr std::string_view kSavegameTitle = "Savegame";

struct ExportNote {
  struct OfLine {
    bool isBookmark = false;
    std::string name;
    Assistance assistance = Assistance::Unknown;
    std::optional<std::size_t> cursor;  // On the line that the player is on.
  };

  std::optional<Solution> solution;  // Without its moves, if it is a solution of the record's.
  std::optional<OfLine> line;
};

// Nothing for a game that Nudge has not exported.
std::optional<ExportNote> exportNoteOf(const SavedGame& game);
// The note takes the place of any earlier one.
void setExportNote(SavedGame& game, const ExportNote& note);

// What to keep of the game if it wins, without its moves. Nothing if its notes say that it is no
// solution of the player's record.
std::optional<Solution> claimOf(const SavedGame& game);

bool isSavegame(const SavedGame& game);

}  // namespace nudge
