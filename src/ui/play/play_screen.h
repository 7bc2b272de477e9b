#pragma once

#include "ui/play/board_pane.h"
#include "ui/play/level_timer.h"
#include "ui/play/sound_cues.h"
#include "ui/play/timeline_slider.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/confetti.h"

namespace nudge::ui {

// Plays whichever level the workspace has open.
class PlayScreen final : public Screen {
 public:
  // With `leaveTrial`, it is testing a level for an editor.
  explicit PlayScreen(Shell& shell, Shell::Action leaveTrial = {})
      : shell_(shell), workspace_(shell.workspace()), leaveTrial_(std::move(leaveTrial)) {}

  void draw(Gui& gui) override;
  Commands commands() override;
  void onGesture(const Gesture& gesture) override;
  Viewport* viewport() override;
  bool busy() const override;
  std::optional<std::string> debuggerSummary() override {
    return debugger_ ? std::optional(debugger_->summary()) : std::nullopt;
  }
  AdviceInSight adviceInSight() const override { return advice_; }

  // Plays what could be redone, plan by plan, until the player does anything else.
  void playOn();

 private:
  void followWorkspace();
  void advance(Gui& gui);
  void advanceTimer(Gui& gui);
  Commands ownCommands();
  Commands urgentCommands();
  Commands historyCommands();
  Commands lineCommands();
  Commands coachCommands();
  void submit(const Intent& intent);
  void toggleDebugger();
  bool won() const;
  Reply wayOn();
  std::optional<Card> card(Gui& gui);

  void drawTimeline(Gui& gui, Rect rect, const Commands& own);
  void drawArrowPad(Gui& gui, Rect& room);
  void drawCardOrCost(Gui& gui, std::optional<Card> shown, Rect place);
  void drawLevel(Gui& gui, Rect room);
  void drawUnplayableLevel(Gui& gui, Rect room);

  Shell& shell_;
  Workspace& workspace_;
  Shell::Action leaveTrial_;
  std::shared_ptr<Session> session_;
  std::unique_ptr<Coach> coach_;
  std::unique_ptr<BoardPane> board_;
  std::unique_ptr<Debugger> debugger_;
  std::optional<SoundCues> cues_;
  TimelineSlider slider_;
  LevelTimer timer_;
  Confetti confetti_;
  AdviceInSight advice_;                 // In the last frame.
  std::optional<Reply> wayOnInChapter_;  // Worked out once for each win, as it reads the record.
  bool wasSolved_ = false;               // When the level was opened.
  bool wasWon_ = false;
  bool playingOn_ = false;
  float secondsPlanning_ = 0;
};

}  // namespace nudge::ui
