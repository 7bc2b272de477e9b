#include "ui/puzzle_views.h"

#include <algorithm>

#include "ui/crates/crate_view.h"
#include "ui/crates/editor_screen.h"
#include "ui/editing/tool_editor.h"
#include "ui/ice/ice_view.h"
#include "ui/rails/rail_view.h"

namespace nudge::ui {
namespace {

struct Registration {
  std::string_view puzzle;
  std::unique_ptr<PuzzleView> (*makeView)(const Game&);
  void (*drawSetup)(const Scene&, const Setup&);
  std::vector<HelpLine> (*help)();
  std::shared_ptr<Screen> (*makeEditor)(Shell&, const StoredDraft&);
};

constexpr std::array kRegistrations{
    Registration{"crates", makeCrateView, drawCrateSetup, crateHelp, makeCrateEditor},
    Registration{"ice", makeIceView, drawIceSetup, iceHelp, makeToolEditor},
    Registration{"rails", makeRailView, drawRailSetup, railHelp, makeToolEditor},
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

std::vector<HelpLine> helpFor(const Setup& setup) {
  const Registration* registration = registrationOf(setup.puzzleName());
  return registration != nullptr ? registration->help() : std::vector<HelpLine>();
}

void edit(Shell& shell, const StoredDraft& start) {
  shell.enter(registrationOf(start.level.setup->puzzleName())->makeEditor(shell, start));
}

}  // namespace nudge::ui
