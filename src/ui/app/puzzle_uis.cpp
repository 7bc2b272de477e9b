#include "ui/app/puzzle_uis.h"

#include "ui/crates/crate_view.h"
#include "ui/crates/editor_screen.h"
#include "ui/editing/tool_editor.h"
#include "ui/ice/ice_view.h"
#include "ui/rails/rail_view.h"

namespace nudge::ui {

PuzzleUis puzzleUis() {
  static constexpr std::array kAll{
      PuzzleUi{"crates", "Crate Road", makeCrateView, drawCrateSetup, crateHelp, makeCrateEditor,
               true, kCrateWords},
      PuzzleUi{"ice", "Ice Trail", makeIceView, drawIceSetup, iceHelp, makeToolEditor},
      PuzzleUi{"rails", "Rail Line", makeRailView, drawRailSetup, railHelp, makeToolEditor},
  };
  return PuzzleUis(kAll);
}

}  // namespace nudge::ui
