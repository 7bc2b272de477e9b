#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.h"
#include "puzzle/known_moves.h"
#include "puzzle/notation.h"
#include "puzzle/scoring.h"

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

// A number to keep in view.
struct Count {
  Noun name;
  std::uint32_t value = 0;
};

// The player's stay in a level that lies inside another.
struct Visit {
  std::string title;
  std::string notes;
  std::shared_ptr<const Setup> setup;  // As it is played on its own.
  std::size_t moves = 0;               // Made since it was entered.
};

// The way into a level that lies inside the present one.
struct Entrance {
  Cell cell;
  std::shared_ptr<const Setup> setup;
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
  // A new level that starts from the present position.
  virtual std::shared_ptr<const Setup> toSetup() const = 0;
  virtual Score score() const = 0;
  const Scoring& scoring() const { return scoring_; }
  // What the header shows. Unless a puzzle has something better, that is the score.
  virtual std::vector<Count> counts() const;
  // Those whose levels this game has yet to win. Empty unless that is all there is left to do, and
  // then their number is the last of the counts.
  virtual std::vector<Entrance> entrancesLeft() const { return {}; }
  virtual bool solved() const = 0;
  // Whether these written moves are legal from here and win. Throws as Notation::read does.
  virtual bool isWonBy(std::string_view moves) const;
  // Nothing in the outermost level. The board of a visit lies in the top left corner of the grid.
  virtual std::optional<Visit> visit() const { return std::nullopt; }
  // The visits that this move would end with a win, from the innermost, with that move counted.
  virtual std::vector<Visit> visitsWonBy(Move /*next*/) const { return {}; }

  const Notation& notation() const { return parts().notation; }
  const Planner& planner() const { return parts().planner; }
  const Advisor& advisor() const { return parts().advisor; }

  // How long the move takes to show, in steps of a walk.
  virtual float durationOf(Move /*move*/) const { return 1; }
  // Whether the move only takes the mover about, and leaves the puzzle as it is.
  virtual bool isWalk(Move /*move*/) const { return false; }

  // What the moves that led up to the present position did.
  virtual std::vector<Relocation> relocations(MoveSpan justPlayed) const = 0;

  // What Nudge may repeat of the moves just played, if the player made them all. Those before
  // `firstNew` have been asked about already, and only matter as the beginning of something longer.
  virtual std::vector<MadeMove> knownMovesIn(MoveSpan /*justPlayed*/,
                                             std::size_t /*firstNew*/) const {
    return {};
  }

  // The manoeuvres that the moves from `firstNew` on complete, if the player made them all.
  virtual std::vector<Manoeuvre> manoeuvresIn(MoveSpan /*justPlayed*/,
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
  virtual Metrics metricsOf(MoveSpan solution) const { return Metrics(scoreOfSolution(solution)); }

 protected:
  // Each part refers to the game's position, and so follows it as it changes.
  struct Parts {
    const Notation& notation;
    const Planner& planner;
    const Advisor& advisor;
  };

 private:
  virtual Parts parts() const = 0;
  Score scoreAfter(MoveSpan moves) const;

  Scoring scoring_;
};

}  // namespace nudge
