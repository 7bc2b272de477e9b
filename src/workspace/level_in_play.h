#pragma once

#include "play/history/comparison.h"
#include "play/session/session.h"
#include "puzzle/collection.h"
#include "record/kept_solutions.h"
#include "record/saved_history.h"
#include "record/visits.h"

namespace nudge {

// A playable level with all that is kept for it: its history from both ends, and its solutions.
class LevelInPlay {
 public:
  LevelInPlay(Progress& progress, LevelRecord level, LevelName name, PlayMode mode);

  const std::shared_ptr<Session>& session() const { return session_; }
  const LevelKey& key() const { return history_.level(); }
  KeptSolutions& solutions() { return solutions_; }
  // Changes to it are kept by the next save().
  ViewAndTime& viewAndTime() { return viewAndTime_; }

  // Call after any change. Keeps a win, and joins the two ends if they have met.
  void update();
  bool hasUnsavedMoves() const { return revisions() != savedRevisions_; }
  void save();

  // The moves so far as a solution, if they are one. Walking about after the win is left out.
  std::optional<WrittenSolution> win() const;
  // Keeps the present position's win, if it is one. update() only does for a last move by hand.
  void keepWin(Origin origin);
  bool winIsNewBest() const { return winIsNewBest_; }
  // The best that is not the player's: the file's, the solver's or the optimiser's.
  std::optional<Metrics> par(Metric metric);
  // The solution that makes this level the twin of one that the player has solved, if it is.
  const KeptSolution* solutionOfTwin() const;

  // Where the player left off in the opposite mode. Null unless a crate has moved there.
  const Game* otherEnd() const;
  // Whether the present position is on a line of the other end.
  bool canJoin() const { return meeting_ && meetingRevision_ == timeline().revision(); }
  void join();
  // Whether the present line has just been finished that way.
  bool isJoined() const { return joinedRevision_ == timeline().revision(); }

  // The player's solution of the level that they have just entered from this one. May be null.
  const Repeat* repeat() const {
    return repeat_ && checkedRevision_ == timeline().revision() ? &*repeat_ : nullptr;
  }

  // The level inside this one that the latest move has won, if any.
  const std::optional<WonVisit>& wonVisit() const { return wonVisit_; }

  // What is shown beside the present line, if anything.
  std::optional<Comparison>& comparison() { return comparison_; }
  // That of the whole present line.
  Score scoreOfLine();
  // The position to show faintly: that one's, or else the other end. May be null.
  const Game* ghost();

 private:
  const Timeline& timeline() const { return session_->timeline(); }
  std::pair<std::uint64_t, std::uint64_t> revisions() const {
    return {timeline().revision(), timeline().history().edits()};
  }
  const std::vector<WrittenSolution>& fileSolutions();
  bool isKnownAlready(const WrittenSolution& solution);
  void lookForMeeting();
  bool givesOwnSolution(const Meeting& meeting) const;

  Progress& progress_;
  LevelRecord level_;
  LevelName name_;
  SavedHistory history_;
  std::shared_ptr<Session> session_;
  std::optional<Timeline> otherEnd_;
  KeptSolutions solutions_;
  ViewAndTime viewAndTime_ = progress_.viewAndTime(key());
  ViewAndTime savedViewAndTime_ = viewAndTime_;
  std::optional<std::vector<WrittenSolution>> fileSolutions_;  // Replayed when first needed.
  std::optional<Comparison> comparison_;
  Score scoreOfLine_;
  std::optional<std::uint64_t> measuredEdits_;

  std::optional<Repeat> repeat_;
  std::optional<WonVisit> wonVisit_;
  std::size_t checkedCursor_ = 0;
  std::optional<Meeting> meeting_;
  std::uint64_t meetingRevision_ = 0;
  std::optional<std::uint64_t> joinedRevision_;
  std::optional<std::uint64_t> checkedRevision_;
  std::pair<std::uint64_t, std::uint64_t> savedRevisions_;
  bool isWorld_ = !level_.setup->innerLevels().empty();
  bool winIsNewBest_ = false;
};

}  // namespace nudge
