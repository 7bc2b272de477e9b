#pragma once

#include "play/coach/coach.h"
#include "play/history/comparison.h"
#include "record/level_solutions.h"
#include "record/settings.h"
#include "record/visits.h"
#include "record/wins.h"
#include "record/worlds.h"

namespace nudge {

// What the player has chosen for the level's puzzle, or more where a lesson needs it.
inline Assistance assistanceIn(const LevelRecord& level, const Settings& settings) {
  return std::max(settings.assistanceFor(level.setup->puzzleName()), leastAssistanceFor(level));
}

// The one owner of a level that is being played. Every change goes through it, and it then tells
// the coach, keeps a win and joins the two ends. It needs no window.
class LevelInPlay {
 public:
  struct Win {
    Score score;  // Of the solution, which after a win in reverse has other moves than the line.
    std::optional<WrittenSolution> solution;  // Nothing unless the line itself has won.
    Assistance assistance = Assistance::Unknown;
    bool isNewBest = false;
    bool isJoined = false;
    bool isPutTogether = false;  // From the solutions of the levels inside.
  };
  // What has happened that the window shows or sounds once.
  struct News {
    bool hasChanged = false;
    std::optional<Notice> notice;
  };
  enum class Credit : bool { Player, SomeoneElse };

  // `settings` is read again in every frame.
  LevelInPlay(Progress& progress, const Settings& settings, Background& background,
              LevelRecord level, LevelName name, PlayMode mode);

  // Call once a frame, before drawing. It collects results from other threads and moves the picture
  // on.
  void advance(float seconds);
  News takeNews() { return {std::exchange(hasChanged_, false), session_.takeNotice()}; }
  // Whether a search or an animation has yet to end.
  bool busy() const;
  bool isAnimating() const {
    return timeline().playback().moving() || (isReplaying() && !session_.busy());
  }
  bool hasUnsavedMoves() const { return !isSaved_ || savedEdits_ != timeline().history().edits(); }
  // Whether the player has done nothing to its history since it was opened.
  bool isUntouched() const { return isUntouched_ && !hasUnsavedMoves(); }
  void save();
  // Whether the level, or one inside it, may have been won since the last call.
  bool takeWin() { return std::exchange(hasNewWin_, false); }
  // Reads again what the record has of the level and of those inside it.
  void reloadSolutions();

  void submit(const Intent& intent);
  void pointAlong(const Stroke& stroke) { session_.pointAlong(stroke); }
  void takeTool(std::size_t tool) { session_.takeTool(tool); }
  // Stops the running search and the replay, and drops the selection.
  void cancel();
  // For a change that is no intent. It cancels whatever was being planned.
  void edit(const std::function<void(Timeline&)>& change);
  // Adds moves from the start as a line of their own, and stops at their mark or their end.
  void load(const ParsedMoves& parsed, Credit credit);
  // Adds moves that go on from the present position.
  void append(MoveSpan moves);
  // A replay redoes plan after plan, until the player does anything else.
  void setReplaying(bool isReplaying) {
    replaying_ = isReplaying ? Replaying::Line : Replaying::None;
  }
  // While the debugger is open, a setting can make new plans wait to be stepped through.
  void setDebugging(bool isDebugging) { isDebugging_ = isDebugging; }

  void askForHint();
  void dismissHint() { coach_.hinter().dismiss(); }
  void playRestOfHint();
  // Goes to before the player's action that the coach warns of.
  void goBack();
  // Wins by way of the line from the other end that the present one has met.
  void join();
  void compareWith(std::optional<Comparison> other);

  const LevelRecord& level() const { return level_; }
  const LevelKey& key() const { return history_.level(); }
  const Session& session() const { return session_; }
  const Timeline& timeline() const { return session_.timeline(); }
  const Game& game() const { return timeline().game(); }
  const Coach& coach() const { return coach_; }
  LevelSolutions& solutions() { return solutions_; }
  const LevelSolutions& solutions() const { return solutions_; }
  // Changes to it are kept by the next save().
  ViewAndTime& viewAndTime() { return viewAndTime_; }
  const ViewAndTime& viewAndTime() const { return viewAndTime_; }
  const AssistanceScale& assistanceScale() const { return game().planner().traits().assistance; }
  const AssistanceLevel& assistanceLevel() const {
    return assistanceScale().levelOf(assistanceIn(level_, settings_));
  }
  Metric preferredMetric() const { return settings_.metricFor(game().scoring()); }

  bool isReplaying() const { return replaying_ != Replaying::None; }
  // Nothing unless the present position is solved, or is a world with no level left to win.
  const std::optional<Win>& win() const { return win_; }
  // Whether Nudge is still trying to prove that the win cannot be beaten.
  bool isProving() const { return proof_.busy(); }
  bool canJoin() const { return joining_.has_value(); }
  // The player's solution of the level that they have just entered from this one.
  const std::optional<Repeat>& repeat() const { return repeat_; }
  // The level inside this one that the latest move has won.
  const std::optional<WonVisit>& wonVisit() const { return wonVisit_; }
  // The entrances in `shown` whose levels the player has solved, though not on the way there.
  std::vector<Cell> entrancesWonElsewhere(const Game& shown) const;
  // The line or solution that is shown beside the present line.
  const std::optional<Comparison>& comparison() const { return comparison_; }
  // The score of the whole present line, while there is a comparison.
  Score scoreOfLine() const { return scoreOfLine_; }
  // Where the player left off in the opposite mode. Null unless cargo has moved there.
  const Game* otherEnd() const;
  // The position to show faintly: the comparison's, or else the other end. May be null.
  const Game* ghost() const;

 private:
  // The rest of a hint is play, and goes at the speed of that.
  enum class Replaying : std::uint8_t { None, Line, Hint };

  void followSettings();
  // With an origin, a win is kept as that even if its last move was loaded.
  void followChange(std::optional<Origin> origin = {});
  void lookAtPosition(std::optional<Origin> origin = {});
  void findWin(std::optional<Origin> origin);
  void findWinOfWorld();
  void moveComparison();
  void tryToProveWin();

  Progress& progress_;
  const Settings& settings_;
  LevelRecord level_;
  SavedHistory history_;
  Session session_;
  LevelSolutions solutions_;
  Coach coach_;
  std::optional<Timeline> otherEnd_;
  ViewAndTime viewAndTime_ = progress_.viewAndTime(key());
  ViewAndTime savedViewAndTime_ = viewAndTime_;

  std::optional<Win> win_;
  Latest<WrittenSolution, std::pair<std::string, Metric>> proof_;
  std::optional<Joining> joining_;
  std::optional<Repeat> repeat_;
  std::optional<WonVisit> wonVisit_;
  std::size_t cursorBefore_ = 0;  // At the last change.
  std::optional<Comparison> comparison_;
  Score scoreOfLine_;
  std::optional<std::uint64_t> scoredEdits_;
  std::uint64_t savedEdits_ = 0;
  bool isWorld_ = !level_.setup->innerLevels().empty();
  std::set<std::string> solvedInside_;
  // The levels inside a world may have been solved by an import, or in another collection.
  bool hasNewWin_ = isWorld_ && !solutions_.isSolved();
  bool isSaved_ = true;
  bool isUntouched_ = true;
  bool hasChanged_ = false;
  Replaying replaying_ = Replaying::None;
  bool isDebugging_ = false;
};

}  // namespace nudge
