#pragma once

#include <memory>

#include "ui/board/viewport.h"
#include "ui/debugger/debugger.h"
#include "ui/play/board_cursor.h"
#include "ui/play/lasso.h"

namespace nudge::ui {

// The board of a level in play: turns gestures on it into intents, and shows the level as it is.
class BoardPane {
 public:
  BoardPane(Shell& shell, LevelInPlay& level);

  Viewport& viewport() { return viewport_; }
  PuzzleView& view() { return *view_; }
  // Whether the view is still showing what came of the last move.
  bool isSimulating() const;

  void onGesture(const Gesture& gesture);
  // Steps, zoom, the cursor, and whatever the puzzle adds.
  Commands commands();
  // The commands that turn and mirror the view.
  Commands turningCommands();
  // Marks for a moment where the pieces of a plan were, so that the eye can follow an undo.
  void flash(const History::Plan& plan);

  // Call once a frame, before draw().
  void advance(Gui& gui, LevelInPlay::News news);
  bool showsNotice(Gui& gui) const { return noticeTimer_.running(gui); }
  // `debugger` is null while it is closed.
  void draw(Gui& gui, Rect area, const Debugger* debugger, std::optional<Cheer> cheer);

 private:
  const Game& game() const { return level_.game(); }
  const Settings& settings() const { return shell_.settings(); }
  Orientation& chosenView() const { return level_.viewAndTime().view; }
  Cell cellAt(Vec2 position) const;
  void takeNextPiece();
  Commands choiceCommands();
  void drag(const gesture::Drag& drag);
  void beginDrag(const gesture::Drag& drag);
  void orient();
  void dragLasso(const gesture::Drag& drag);
  void advanceSimulation(SimulationPlayer& simulation);
  void followAction(Gui& gui, const Frame& frame);
  void drawGround(const Scene& scene, const Frame& frame, const Scenery* scenery,
                  Rect window) const;
  void drawMarks(Gui& gui, const Scene& scene) const;
  void drawNotice(Gui& gui, const Scene& scene, const Notice& notice) const;
  void showBoardOf(const Frame& frame);

  Shell& shell_;
  LevelInPlay& level_;
  const Session& session_ = level_.session();
  const Hinter& hinter_ = level_.coach().hinter();
  std::unique_ptr<PuzzleView> view_;
  Size outermost_;
  Viewport viewport_;
  BoardCursor cursor_{level_, viewport_, *view_};
  bool placed_ = false;
  bool following_ = false;
  bool isTurnedToFit_ = false;
  bool isSwiping_ = false;
  bool hadFailure_ = false;
  Cell hovered_ = Cell::None;
  Cell seenHint_ = Cell::None;
  Hinter::Step seenHintStep_ = Hinter::Step::None;
  Stroke stroke_;  // From nowhere while there is no drag.
  std::optional<Lasso> lasso_;
  Notice notice_;
  Timer noticeTimer_;
  std::vector<Relocation> flashed_;
  Timer flashTimer_;
};

}  // namespace nudge::ui
