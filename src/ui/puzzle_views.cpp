#include "ui/puzzle_views.h"

#include <algorithm>

#include "ui/crates/crate_view.h"

namespace nudge::ui {
namespace {

struct Registration {
  std::string_view puzzle;
  std::unique_ptr<PuzzleView> (*makeView)(const Game&);
  void (*drawSetup)(const Scene&, const Setup&);
};

constexpr std::array kRegistrations{
    Registration{"crates", makeCrateView, drawCrateSetup},
};

const Registration* registrationOf(const Setup& setup) {
  const auto* found = std::ranges::find(kRegistrations, setup.puzzleName(), &Registration::puzzle);
  return found != kRegistrations.end() ? found : nullptr;
}

}  // namespace

std::unique_ptr<PuzzleView> makeView(const Setup& setup, const Game& start) {
  return registrationOf(setup)->makeView(start);
}

void drawSetup(const Scene& scene, const Setup& setup) {
  if (const Registration* registration = registrationOf(setup))
    registration->drawSetup(scene, setup);
}

}  // namespace nudge::ui
