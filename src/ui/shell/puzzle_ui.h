#pragma once

#include <memory>
#include <span>

#include "record/drafts.h"
#include "ui/shell/puzzle_view.h"

namespace nudge::ui {

class Screen;
class Shell;

// What shared dialogs say of things that only some puzzles have. Empty for a puzzle without.
struct PuzzleWords {
  Noun cargo;  // What levels can be filtered by the number of, and what a group is made of.
  std::string_view whereToSendGroup;
  // For reverse play.
  std::string_view reverseAim;
  std::string_view reverseEnd;
  std::string_view howToMeet;
};

// The window's side of one kind of puzzle.
struct PuzzleUi {
  std::string_view puzzle;
  std::string_view road;  // Its name on the map.
  std::unique_ptr<PuzzleView> (*makeView)(const Game& start);
  // A picture of the level as written, playable or not.
  void (*drawSetup)(const Scene&, const Setup&);
  std::vector<HelpLine> (*help)(const Keymap&);
  std::shared_ptr<Screen> (*makeEditor)(Shell&, const StoredDraft&);
  bool hasSkins = false;
  PuzzleWords words;

  bool canWearSkin(const Setup& setup) const {
    return hasSkins && setup.tiling() == Tiling::Square;
  }
};

// Finds a level's PuzzleUi. Screens and sheets ask the Shell, and so know no puzzle.
class PuzzleUis {
 public:
  explicit PuzzleUis(std::span<const PuzzleUi> all) : all_(all) {}

  std::span<const PuzzleUi> all() const { return all_; }
  // The one for an unreadable file draws nothing, and has no help, view or editor.
  const PuzzleUi& of(const Setup& setup) const;

 private:
  std::span<const PuzzleUi> all_;
};

}  // namespace nudge::ui
