#include "ui/words/tools.h"

namespace nudge::ui {

const ToolWords& wordsFor(PlayTool tool) {
  static constexpr std::array<ToolWords, kPlayToolNames.size()> kWords{{
      {"Plan", "plan", "After a move, it shows how Nudge found the way"},
      {"Timeline", "play", "Drag it to go back to any move. Redo goes forward again"},
      {"Lines", "lines", "Nudge keeps every attempt that you take back. Find them here"},
      {"Solutions", "solved", "After a win, replay, compare and shorten your solution here"},
      {"Levels", "levels", "Choose any level, or step to the previous and the next"},
      {"Assistance", "assist", "Choose how much Nudge does for you"},
      {"Again", "again", "It sends the next crate where the last one went"},
      {"Reverse", "reverse", "Start from the end, and pull the crates off the goals"},
  }};
  return kWords.at(static_cast<std::size_t>(tool));
}

}  // namespace nudge::ui
