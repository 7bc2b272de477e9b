#pragma once

#include <vector>

#include "play/game.h"
#include "play/help.h"

namespace nudge {

// How a plan came about, for the debugger. It is not saved.
struct PlanNote {
  std::string request;
  bool optimal = false;
  std::vector<Repetition> repetitions;
};

// Everything played on one level, and a cursor into it. Each restart begins a new attempt, so that
// it can be undone like any plan.
class History {
 public:
  // One undo entry: the attempt's moves from `begin` up to `end`.
  struct Plan {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::vector<Relocation> relocations;
    Help help = Help::Unknown;
    // Where the unbroken stretch of the player's own moves begins that ends with this plan.
    std::size_t ownFrom = 0;
    std::shared_ptr<const PlanNote> note;
  };

  struct Attempt {
    Moves moves;
    std::vector<Plan> plans;
    bool hinted = false;  // Undoing does not unsee a hint.
  };

  const std::vector<Attempt>& attempts() const { return attempts_; }
  std::size_t attemptIndex() const { return attemptIndex_; }
  const Attempt& attempt() const { return attempts_[attemptIndex_]; }
  std::size_t cursor() const { return cursor_; }
  MoveSpan played() const { return MoveSpan(attempt().moves).first(cursor_); }
  MoveSpan movesOf(const Plan& plan) const;

  bool atStart() const { return cursor_ == 0; }
  bool atEnd() const { return cursor_ == attempt().moves.size(); }
  bool canUndo() const { return !atStart() || attemptIndex_ > 0; }
  bool canRedo() const { return !atEnd() || attemptIndex_ + 1 < attempts_.size(); }

  // The plan that holds the present attempt's move with this index.
  const Plan& planAt(std::size_t move) const;

  // The most that went into the moves played.
  Help helpUsed() const;
  void noteHint() { attempts_[attemptIndex_].hinted = true; }

  void moveTo(std::size_t attemptIndex, std::size_t cursor);

  // These drop whatever could be redone. `game` is at the cursor, and addPlan advances both.
  void addPlan(MoveSpan moves, Help help, std::shared_ptr<const PlanNote> note, Game& game);
  void addAttempt(const Game& game);

 private:
  void dropRedo(const Game& game);

  std::vector<Attempt> attempts_{Attempt{}};
  std::size_t attemptIndex_ = 0;
  std::size_t cursor_ = 0;
};

}  // namespace nudge
