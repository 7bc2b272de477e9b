#include "ui/shell/puzzle_ui.h"

#include <algorithm>

namespace nudge::ui {

const PuzzleUi& PuzzleUis::of(const Setup& setup) const {
  static constexpr PuzzleUi kUnreadable{
      .drawSetup = [](const Scene&, const Setup&) {},
      .help = [](const Keymap&) { return std::vector<HelpLine>(); }};
  const auto found = std::ranges::find(all_, setup.puzzleName(), &PuzzleUi::puzzle);
  return found != all_.end() ? *found : kUnreadable;
}

}  // namespace nudge::ui
