#pragma once

#include <memory>

#include "ui/board/viewport.h"
#include "ui/debugger/debugger.h"
#include "ui/play/board_cursor.h"
#include "ui/play/coach.h"
#include "ui/play/lasso.h"

namespace nudge::ui {

// The board of a level in play: turns gestures on it into intents, and shows what the session says.
class BoardPane {
 public:
  BoardPane(Shell& shell, Session& session, const Setup& setup, const Coach& coach);

  Viewport& viewport() { return viewport_; }
  PuzzleView& view() { return *view_; }
  // Whether the view is still showing what came of the last move, or has yet to see it.
  bool isSimulating() const;

  void onGesture(const Gesture& gesture);
  // Steps, zoom, the cursor, and whatever the puzzle adds.
  Commands commands();
  // Those that turn and mirror the view.
  Commands turningCommands();
  // Marks for a moment where the pieces of a plan were, so that the eye can follow an undo.
  void flash(const History::Plan& plan);

  void animate(Gui& gui);
  // Collects what the session has to say since the last frame.
  void takeMessages(Gui& gui);
  // `debugger` is null while it is closed.
  void draw(Gui& gui, Rect area, const Debugger* debugger, bool cheering);

 private:
  const Game& game() const { return session_.timeline().game(); }
  const Settings& settings() const { return shell_.workspace().settings(); }
  Orientation& chosenView() const { return shell_.workspace().inPlay()->viewAndTime().view; }
  Cell cellAt(Vec2 position) const;
  void takeNextPiece();
  Commands choiceCommands();
  void drag(const gesture::Drag& drag);
  void beginDrag(const gesture::Drag& drag);
  void orient();
  void dragLasso(const gesture::Drag& drag);
  void makeWayForHint();
  void followAction(Gui& gui, const Frame& frame);
  void drawMarks(Gui& gui, const Scene& scene) const;
  void drawNotice(Gui& gui, const Scene& scene, const Notice& notice) const;
  void showBoardOf(const Frame& frame);

  Shell& shell_;
  Session& session_;
  const Coach& coach_;
  std::unique_ptr<PuzzleView> view_;
  Size outermost_;
  Viewport viewport_;
  BoardCursor cursor_{session_, viewport_, *view_};
  bool placed_ = false;
  bool following_ = false;
  bool isTurnedToFit_ = false;
  bool isSwiping_ = false;
  std::uint64_t seenRevision_ = 0;
  Cell seenHint_ = Cell::None;
  Hinter::Step seenHintStep_ = Hinter::Step::None;
  Stroke stroke_;  // From nowhere while there is no drag.
  std::optional<Lasso> lasso_;
  std::string prompt_;
  Notice notice_;
  Timer noticeTimer_;
  std::vector<Relocation> flashed_;
  Timer flashTimer_;
};

}  // namespace nudge::ui
