#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "grid/cell.h"
#include "puzzle/answer.h"
#include "puzzle/metrics.h"

namespace nudge {

class Budget;
class Game;
class Setup;
class Trace;
struct PlanOptions;

// All that a solver had when its budget ran out.
class PausedSearch {
 public:
  virtual ~PausedSearch() = default;
};

struct SolveOptions {
  std::size_t threads = 1;
  std::size_t bytes = std::size_t{512} << 20;
  // Goes on to look for the cheapest solution, and to prove it so. A puzzle without pushes takes
  // either preference to mean the fewest moves.
  std::optional<Preference> optimal;
  // A solver that can go on from where it stopped leaves its search here when it gives up, and
  // takes it from here when it is asked about the same position again.
  std::shared_ptr<PausedSearch>* paused = nullptr;
};

struct OptimiseOptions {
  // What most of the work goes to.
  enum class Aim : std::uint8_t {
    Shorten,
    Prove,
    ProveCount,  // A solution then counts as optimal even if a tie could be broken better.
  };
  // The moves from `begin` up to `end`, counted from 0.
  struct Stretch {
    std::size_t begin = 0;
    std::size_t end = SIZE_MAX;
  };

  Metric metric = Metric::MoveCount;  // One of the first four.
  std::size_t threads = 1;
  std::size_t bytes = std::size_t{512} << 20;
  Aim aim = Aim::Shorten;
  Stretch stretch;  // The moves before and after it stay as they are.
  // Gets each better solution as it is found. It is called on any of the threads, one at a time.
  std::function<void(MoveSpan)> onGain;
};

// Written moves that win a level, the most wanted first.
using GamesOf = std::function<std::vector<std::string>(const Setup&)>;

// The move after which a game is certainly lost.
struct Deadlock {
  std::size_t move = 0;  // From 0.
  std::vector<Cell> culprits;
  Reason reason;
  Cell spot = Cell::None;      // Where it happened, if the reason is to be said there.
  bool endsWithVisit = false;  // It is only a level within the game that is lost.
};

// Where a game meets one that was played from the other end of the level.
struct Meeting {
  std::size_t moves = 0;  // How many lead there.
  std::size_t otherLine = 0;
  std::size_t otherMoves = 0;
  Moves onward;  // They win from there, by taking back the other line's moves.
};

// What a puzzle can work out about the present position of a Game. These are long searches that
// never change the game, so a clone can be given to another thread.
class Advisor {
 public:
  virtual ~Advisor() = default;

  // The first of the moves that loses. Like losingTargets(), it is never wrong, but can miss.
  virtual std::optional<Deadlock> firstDeadlock(MoveSpan moves, Budget& budget) const = 0;
  // The first of the moves whose loss anyone can see on the board, without thinking ahead.
  virtual std::optional<Deadlock> firstPlainDeadlock(MoveSpan /*moves*/, Budget& /*budget*/) const {
    return std::nullopt;
  }
  // The `targets` at which sending the piece there would lose.
  virtual std::vector<Cell> losingTargets(Cell /*piece*/, const std::vector<Cell>& /*targets*/,
                                          const PlanOptions& /*planOptions*/,
                                          Budget& /*budget*/) const {
    return {};
  }
  // The floor from which no piece could reach a goal, even if it were the only one.
  virtual std::vector<Cell> deadCells(Budget& /*budget*/) const { return {}; }

  virtual Answer solve(const SolveOptions& options, Budget& budget, Trace* trace) const = 0;
  // For a level with others inside it: the shortest win that plays a given game in each of those.
  virtual Answer solveByRepeating(const GamesOf& /*gamesOf*/, Budget& /*budget*/) const {
    return Answer::gaveUp();
  }
  // Moves that win from here by following `solution`, which starts from `start`, if the present
  // position is as good as one on its way. This one is quick.
  virtual std::optional<Moves> rejoin(const Game& start, MoveSpan solution) const = 0;
  // Whether following `solution` from here takes back some of what the player has done.
  virtual bool takesBack(MoveSpan /*solution*/) const { return false; }
  // A solution that is at least as good, whenever the budget ends. The answer says whether it has
  // been proved the best.
  virtual Answer optimise(MoveSpan solution, const OptimiseOptions& options,
                          Budget& budget) const = 0;

  // The last point, here or along `moves`, at which the position is the same as one in any of
  // `otherLines`. Those were played from `otherEnd`, the start of the opposite PlayMode.
  virtual std::optional<Meeting> meet(MoveSpan /*moves*/, const Game& /*otherEnd*/,
                                      std::span<const MoveSpan> /*otherLines*/) const {
    return std::nullopt;
  }
};

}  // namespace nudge
