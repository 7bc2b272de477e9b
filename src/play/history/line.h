#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/history/stretch.h"
#include "puzzle/game.h"

namespace nudge {

// How a plan came about, for the debugger. It is not saved.
struct PlanNote {
  std::string request;
  bool optimal = false;
  std::vector<Repetition> repetitions;
};

// A point in the history of a level: after the first `cursor` moves of a line.
struct Moment {
  LineNumber line = LineNumber::First;
  std::size_t cursor = 0;

  friend bool operator==(Moment, Moment) = default;
};

// All that there is to say of a line, apart from its moves.
struct LineLabel {
  LineNumber number = LineNumber::First;
  std::string name;  // Empty unless the player gave it one, or it is a bookmark.
  // A bookmark is a line that is never played on, so that it keeps ending where it was dropped.
  bool isBookmark = false;
  Assistance seen = Assistance::None;  // AllWarnings or Hints. Undoing does not unsee those.
  std::optional<Moment> restartedAt;   // Where undo leads from its start.
  // After how many moves it has a win that has been dealt with, or 0. Such a win is not kept
  // again, so a solution that the player deletes stays deleted.
  std::size_t settledWin = 0;

  std::string title() const {
    return name.empty() ? "Line " + std::to_string(static_cast<std::uint32_t>(number)) : name;
  }
  friend bool operator==(const LineLabel&, const LineLabel&) = default;
};

// One way through a level, from its start to wherever the player left off.
struct Line {
  // One undo entry: the moves from `begin` up to `end`.
  struct Plan {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::vector<Relocation> relocations;
    Assistance assistance = Assistance::Unknown;
    // Where the unbroken stretch of the player's own moves begins that ends with this plan.
    std::size_t ownFrom = 0;
    std::shared_ptr<const PlanNote> note;

    // Whether any piece that it moves was moved by hand, and not sent somewhere.
    bool isStep() const { return assistance < Assistance::OnePiece; }
  };

  LineLabel label;
  Moves moves;
  std::vector<Plan> plans;
  mutable WrittenMoves written;  // As much of it as recordOf() has had to write down so far.

  Moment end() const { return {label.number, moves.size()}; }
  MoveSpan movesOf(const Plan& plan) const {
    return MoveSpan(moves).subspan(plan.begin, plan.end - plan.begin);
  }
  // The plan that holds the move with this index.
  const Plan& planAt(std::size_t move) const;
  // The most assistance that went into the moves before `cursor`.
  Assistance assistanceUpTo(std::size_t cursor) const;
  // `game` is at `cursor`.
  void cutTo(std::size_t cursor, const Game& game);
};

// How many moves the two begin with that are the same.
std::size_t sharedLength(MoveSpan a, MoveSpan b);

}  // namespace nudge
