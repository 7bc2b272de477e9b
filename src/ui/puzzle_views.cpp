#include "ui/puzzle_views.h"

#include <algorithm>

#include "ui/crates/crate_view.h"
#include "ui/crates/editor_screen.h"

namespace nudge::ui {
namespace {

struct Registration {
  std::string_view puzzle;
  std::unique_ptr<PuzzleView> (*makeView)(const Game&);
  void (*drawSetup)(const Scene&, const Setup&);
  std::shared_ptr<Screen> (*makeEditor)(Shell&, const StoredDraft&);
  LevelRecord (*blankLevel)(Tiling);
};

constexpr std::array kRegistrations{
    Registration{"crates", makeCrateView, drawCrateSetup, makeCrateEditor, blankCrateLevel},
};

const Registration* registrationOf(std::string_view puzzle) {
  const auto* found = std::ranges::find(kRegistrations, puzzle, &Registration::puzzle);
  return found != kRegistrations.end() ? found : nullptr;
}

}  // namespace

std::unique_ptr<PuzzleView> makeView(const Setup& setup, const Game& start) {
  return registrationOf(setup.puzzleName())->makeView(start);
}

void drawSetup(const Scene& scene, const Setup& setup) {
  if (const Registration* registration = registrationOf(setup.puzzleName()))
    registration->drawSetup(scene, setup);
}

void edit(Shell& shell, const StoredDraft& start) {
  shell.enter(registrationOf(start.level.setup->puzzleName())->makeEditor(shell, start));
}

LevelRecord blankLevel(std::string_view puzzle, Tiling tiling) {
  return registrationOf(puzzle)->blankLevel(tiling);
}

}  // namespace nudge::ui
