#pragma once

#include "play/history/playback.h"
#include "play/session/pointing.h"
#include "puzzle/setup.h"
#include "ui/board/cheer.h"
#include "ui/board/marks.h"
#include "ui/shell/commands.h"

namespace nudge::ui {

class Gui;

struct Emphasis {
  Cell lifted = Cell::None;     // The selected piece.
  const Game* ghost = nullptr;  // A position to show in front of the real one, such as a proposal.
  std::optional<Cheer> cheer;   // While a win is shown.
  // A ghost that stays for long, and so must not outshine the real pieces.
  const Game* faintGhost = nullptr;
  bool reducesMotion = false;
  bool isCandidate = false;  // The position is one that a search has tried, and not the player's.
};

// How the route of a plan is drawn.
struct RouteLook {
  Cell chosen = Cell::None;  // The piece whose way stands out, if the player has chosen one.
  bool showsFates = true;    // Whether to put a cross where a piece would be gone.
  bool loses = false;
};

// A way that loses differs in its line as well as in its colour.
inline void drawWayOfChosen(const Scene& scene, std::span<const Vec2> line, Color usual,
                            const RouteLook& look) {
  look.loses ? drawArrow(scene, line, scene.palette.warning, Weight::Dotted)
             : drawArrow(scene, line, usual);
}

// A line of the help screen. Without `how` and `keys`, a heading.
struct HelpLine {
  std::string what;
  std::string how;
  std::string keys;  // Only shown to a player who has them at hand.
  // It waits for the campaign's lesson that teaches this. kAdvanced is taught by none.
  std::string_view lesson;

  static constexpr std::string_view kAdvanced = "advanced";
  bool isHeading() const { return how.empty() && keys.empty(); }
};

inline HelpLine helpLineOf(CommandId id, const Keymap& keys) {
  return {std::string(specOf(id).label), {}, keys.captionOf(id)};
}

// Something that runs over the position without changing it, as cars do over their track.
class SimulationPlayer {
 public:
  virtual ~SimulationPlayer() = default;

  virtual Commands commands() = 0;
  // `speed` is 1 for the usual pace.
  virtual void setSpeed(float speed) = 0;
  // Draws the button that starts and pauses it.
  virtual void drawButton(Gui& gui, Rect rect) = 0;
  // While it is under way, its timeline takes the place of the history's.
  virtual bool isUnderWay() const = 0;
  virtual void drawTimeline(Gui& gui, Rect rect) = 0;
  // Whether a win should wait for it.
  virtual bool isMoving() const = 0;
  // What has gone wrong, and where, for as long as that is shown.
  virtual std::optional<Notice> failure() const = 0;
};

// Draws one level of one kind of puzzle.
class PuzzleView {
 public:
  virtual ~PuzzleView() = default;

  // Follows the animation for whatever has a pose of its own. Returns whether that is still moving.
  virtual bool animate(const Frame& /*frame*/, float /*seconds*/) { return false; }
  // The move that led to the position at rest, which at instant speed no frame has shown.
  virtual void restAfter(Move /*move*/) {}
  // The board position that the camera should keep in view.
  virtual Vec2 focusOf(const Frame& frame) const = 0;

  // The part of a large board that the player is in, if it has such parts.
  virtual std::optional<Rect> roomOf(const Frame& /*frame*/) const { return std::nullopt; }
  // Whether the cursor should jump to this one of the lit cells, where they are many.
  virtual bool isLandmark(Cell /*cell*/) const { return false; }
  // Whether the ground is drawn on this cell of the board. Scenery may stand on the others.
  virtual bool isBuiltOn(Point /*p*/) const { return true; }
  // Null unless the view runs something of its own.
  virtual SimulationPlayer* simulation() { return nullptr; }

  virtual void drawGround(const Scene& scene, const Frame& frame) const = 0;
  // The goals again, for after the ground has been painted over.
  virtual void drawGoals(const Scene& /*scene*/, const Game& /*game*/) const {}
  // Over the entrance to a level that has been won, though not on this line.
  virtual void drawAsWon(const Scene& /*scene*/, Point /*entrance*/) const {}
  virtual void drawRoute(const Scene& scene, const Game& from, MoveSpan moves,
                         const RouteLook& look) const = 0;
  virtual void drawPieces(const Scene& scene, const Frame& frame,
                          const Emphasis& emphasis) const = 0;
};

}  // namespace nudge::ui
