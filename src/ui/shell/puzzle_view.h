#pragma once

#include <memory>

#include "play/playback.h"
#include "play/setup.h"
#include "ui/board/scene.h"
#include "ui/shell/commands.h"

namespace nudge::ui {

class Gui;
class Shell;

struct Emphasis {
  Cell lifted = Cell::None;     // The selected piece.
  const Game* ghost = nullptr;  // A position to show in front of the real one, such as a proposal.
  bool cheering = false;
  // One that stays for long, and so must not outshine the real pieces.
  const Game* faintGhost = nullptr;
};

// A line of the help screen. Without `how`, a heading.
struct HelpLine {
  std::string what;
  std::string how;
};

inline HelpLine helpLineOf(CommandId id) { return {std::string(specOf(id).label), keyOf(id)}; }

// Draws one level of one kind of puzzle.
class PuzzleView {
 public:
  virtual ~PuzzleView() = default;

  // Follows the animation for whatever has a pose of its own. Returns whether that is still moving.
  virtual bool animate(const Frame& frame, float seconds) = 0;
  // The board position that the camera should keep in view.
  virtual Vec2 focusOf(const Frame& frame) const = 0;

  // For a view that runs something of its own: its controls, cut from `room`, and their commands.
  virtual void drawControls(Gui& /*gui*/, Rect& /*room*/, Shell& /*shell*/) {}
  virtual Commands commands() { return {}; }
  // Whether a win should wait for it.
  virtual bool isPerforming() const { return false; }

  virtual void drawGround(const Scene& scene, const Frame& frame) const = 0;
  // The goals again, for after the ground has been painted over.
  virtual void drawGoals(const Scene& /*scene*/, const Game& /*game*/) const {}
  virtual void drawRoute(const Scene& scene, const Game& from, MoveSpan moves) const = 0;
  virtual void drawPieces(const Scene& scene, const Frame& frame,
                          const Emphasis& emphasis) const = 0;
};

}  // namespace nudge::ui
