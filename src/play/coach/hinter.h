#pragma once

#include "play/coach/hint_search.h"
#include "play/session/session.h"

namespace nudge {

// Gives a hint as a ladder on which each rung is asked for, and remembers the solution behind it
// while the player keeps to that.
class Hinter {
 public:
  enum class Step : std::uint8_t {
    None,
    Searching,
    // The rungs.
    CanBeWon,
    Clue,  // Only where the level has one.
    WhichPiece,
    WhereTo,
    Moved,
    Lost,  // For certain.
    GaveUp,
  };

  Hinter(Session& session, Background& background, std::vector<std::string> storedGames,
         const HintLimits& limits);

  // Of the outermost level: words that point at its idea and give no move.
  void setClue(std::string clue) { clue_ = std::move(clue); }

  // Collects the result of its search.
  void update();
  // Puts the hint away, unless the change was the hint's own move, or a walk during its search.
  void followChange();
  // Goes to the next rung that says anything, and from the last to the next move's. After Lost it
  // goes back, and after GaveUp it goes on looking.
  void ask();
  void dismiss();
  // Puts the rest of the solution on the timeline, ready to be redone. Inside a world it stops once
  // the present level is won, so as not to give away the others.
  void queueRest();

  Step step() const { return step_; }
  bool isOnRung() const { return step() >= Step::CanBeWon && step() <= Step::Moved; }
  // Of the level that the player is in. Empty if it has none.
  std::string clue() const;
  // None until the player has asked which piece.
  Cell piece() const {
    return step_ == Step::WhichPiece || step_ == Step::WhereTo ? relocation_.from : Cell::None;
  }
  // The next four are only valid while it is on a rung.
  bool hasToTakeBack() const { return session_.timeline().game().advisor().takesBack(onward_); }
  // Whether there is more than one piece that the next move could be about.
  bool hasChoiceOfPieces() const;
  const Relocation& relocation() const { return relocation_; }
  MoveSpan nextPlan() const { return MoveSpan(onward_).first(nextPlanLength_); }
  // During Lost: whether an earlier position is known that can be won.
  bool canGoBack() const { return !advice_.game.empty(); }
  // During GaveUp.
  Why limitMet() const { return advice_.limit; }
  bool canGoOn() const { return step() == Step::GaveUp && advice_.limit == Why::OutOfTime; }
  // During Searching.
  Budget::Seconds timeAllowed() const { return solving_.time; }
  // Of the searches that gave up before this one, if the player has asked to keep looking.
  std::optional<Budget::Seconds> timeBefore() const { return timeBefore_; }

 private:
  bool hasOnlyWalked() const;
  void search();
  bool resume();
  void nameThePiece();
  void makeTheMove();
  void receive(Advice advice);

  Session& session_;
  std::vector<std::string> storedGames_;
  std::string clue_;
  HintLimits limits_;
  Budget::Limit solving_;  // Of the last search.
  std::optional<Budget::Seconds> timeBefore_;
  Step step_ = Step::None;
  bool followsOwnMove_ = false;
  Latest<Advice> search_;
  Moves playedAtSearch_;
  Advice advice_;
  Moves onward_;
  std::size_t nextPlanLength_ = 0;
  Relocation relocation_;
};

}  // namespace nudge
