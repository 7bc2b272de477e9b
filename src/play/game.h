#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.h"
#include "play/known_moves.h"
#include "play/scoring.h"

namespace nudge {

class Advisor;
class Planner;
class Setup;

// The player moves a Mover, which moves Cargo.
enum class Role : std::uint8_t { Mover, Cargo };

// Where one piece stood before a plan and after it.
struct Relocation {
  Role role = Role::Mover;
  Cell from = Cell::None;
  Cell to = Cell::None;

  friend bool operator==(const Relocation&, const Relocation&) = default;
};

// A node of the plan tree, covering the plan's moves from `begin` up to `end`.
struct PlanNode {
  std::string label;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<PlanNode> parts;
  bool partsLeadUp = false;  // They come before what the label says, instead of making it up.
};

// Written moves, as far as they are legal.
struct ParsedMoves {
  Moves moves;
  std::optional<std::size_t> mark;  // Where the text marks the present position.
  std::optional<std::string> error;
};

// A number to keep in view.
struct Count {
  std::string_view singular;
  std::string_view plural;
  std::uint32_t value = 0;
};

// One level of any puzzle, in some position.
class Game {
 public:
  explicit Game(Scoring scoring) : scoring_(scoring) {}
  virtual ~Game() = default;
  virtual std::unique_ptr<Game> clone() const = 0;

  // `move` must be legal, and revert() takes back the latest move only.
  virtual void apply(Move move) = 0;
  virtual void revert(Move move) = 0;

  virtual const Grid& grid() const = 0;
  virtual std::vector<std::string> rows() const = 0;
  // A new level that starts from the present position.
  virtual std::shared_ptr<const Setup> toSetup() const = 0;
  virtual Score score() const = 0;
  const Scoring& scoring() const { return scoring_; }
  // What the header shows. Unless a puzzle has something better, that is the score.
  virtual std::vector<Count> counts() const;
  virtual bool solved() const = 0;
  // In words, for a puzzle in which something runs once the player is done.
  virtual std::optional<std::string> outcome() const { return std::nullopt; }
  virtual const Planner& planner() const = 0;
  // Null in a mode that has no hints or warnings.
  virtual const Advisor* advisor() const = 0;

  // These speak of moves that start from the present position. read() throws InputError if the
  // text is not moves at all.
  virtual ParsedMoves read(std::string_view text) const = 0;
  virtual std::string write(MoveSpan moves) const = 0;
  virtual std::vector<PlanNode> outline(MoveSpan moves) const = 0;

  // So that read() gives back the very same moves, where write() only says what they come to.
  virtual std::string writeExactly(MoveSpan moves) const { return write(moves); }
  // Winning moves, written as a solution for forward play however they were played.
  virtual std::string writeSolution(MoveSpan moves) const { return write(moves); }

  // The first of them in words, where its picture does not say it all.
  virtual std::string captionOf(MoveSpan /*moves*/) const { return {}; }
  // How long it takes to show, in steps of a walk.
  virtual float durationOf(Move /*move*/) const { return 1; }
  // Cuts a long game into the plans that a player would have made, and gives their lengths.
  virtual std::vector<std::size_t> cutIntoPlans(MoveSpan moves) const {
    return std::vector<std::size_t>(moves.size(), 1);
  }
  // What the moves that led up to the present position did.
  virtual std::vector<Relocation> relocations(MoveSpan justPlayed) const = 0;

  // What Nudge may repeat of them, if the player made them all. Those before `firstNew` have been
  // asked about already, and only matter as the beginning of something longer.
  virtual std::vector<MadeMove> knownMovesIn(MoveSpan /*justPlayed*/,
                                             std::size_t /*firstNew*/) const {
    return {};
  }

  void applyAll(MoveSpan moves) {
    for (const Move move : moves) apply(move);
  }

  // What `moves` would cost from here.
  Score costOf(MoveSpan moves) const;
  // The score of a solution that consists of these moves from here.
  Score scoreOfSolution(MoveSpan moves) const;

 private:
  Score scoreAfter(MoveSpan moves) const;

  Scoring scoring_;
};

}  // namespace nudge
