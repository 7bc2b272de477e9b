#pragma once

#include "ui/play/announcer.h"
#include "ui/play/board_pane.h"
#include "ui/play/level_timer.h"
#include "ui/play/play_layout.h"
#include "ui/play/timeline_bar.h"

namespace nudge::ui {

// Shows whichever level is open, and passes the player's input on to it.
class PlayScreen final : public Screen {
 public:
  // With `leaveTrial`, it is testing a level for an editor.
  explicit PlayScreen(Shell& shell, Shell::Action leaveTrial = {})
      : shell_(shell), current_(shell.current()), leaveTrial_(std::move(leaveTrial)) {}

  void advance(Gui& gui) override;
  void draw(Gui& gui) override;
  Commands commands() override;
  void onGesture(const Gesture& gesture) override;
  Viewport* viewport() override;
  bool busy() const override;
  ScreenReport report() override;

 private:
  void followOpenLevel();
  void advanceLevel(Gui& gui);
  void advanceTimer(Gui& gui);
  CardSource cardSource();
  Reply wayOn();
  std::string problem() const;
  void toggleDebugger();

  Commands ownCommands();
  Commands urgentCommands();
  Commands historyCommands();
  Commands lineCommands();
  Commands coachCommands();

  PlayLayout::Needs needsOf(std::string_view tip) const;
  void drawTimeline(Gui& gui, Rect rect, const Commands& own);
  void drawLevel(Gui& gui, const PlayLayout& layout);
  void drawUnplayableLevel(Gui& gui, Rect room);

  Shell& shell_;
  OpenCollection& current_;
  Shell::Action leaveTrial_;
  std::shared_ptr<LevelInPlay> level_;  // It has to outlast the board and the debugger.
  std::unique_ptr<BoardPane> board_;
  std::unique_ptr<Debugger> debugger_;
  std::optional<Announcer> announcer_;
  TimelineBar timeline_;
  LevelTimer timer_;
  Cheer cheer_;
  std::optional<Card> card_;
  std::optional<Reply> wayOnInChapter_;  // Worked out once for each win, as it reads the record.
  bool wasSolved_ = false;               // When the level was opened.
  bool isCelebrating_ = false;           // The picture has caught up with a win.
  std::optional<double> planningSince_;
  std::optional<double> hintingSince_;
};

}  // namespace nudge::ui
