#pragma once

#include <functional>

#include "crates/rules/position.h"
#include "puzzle/known_moves.h"

namespace nudge::crates {

// What the crates that the player did not point at may do in one position: the runs that the player
// has made, and those of their manoeuvres at every place where these hold.
class Repertoire {
 public:
  // Names a manoeuvre at one place that it has been carried over to. What the player has made
  // themselves is all one.
  enum class Scope : std::uint32_t { Own = 0 };

  struct Run {
    Cell from = Cell::None;
    Cell to = Cell::None;  // None for a crate that goes ahead in a relay, to wherever it is wanted.
    Scope scope = Scope::Own;
    MoveNumber shownAt;
  };

  // While the chosen crate stands on `place`, the crate on `waiting` may become the chosen one.
  struct Handover {
    Cell place = Cell::None;
    Cell waiting = Cell::None;
    Scope scope = Scope::Own;

    friend bool operator==(const Handover&, const Handover&) = default;
  };

  Repertoire() = default;
  // For a walk, `chosen` is None.
  Repertoire(const Position& position, const KnownMoves& known, Cell chosen);

  // Whether a known run may leave another crate on `target`, while the chosen one fills its cell.
  // Which crate stays on a goal is part of the puzzle, so the player has to have taken one on
  // from there, or have shown that very relay.
  bool mayRunEndOn(const Level& level, Cell target) const;
  // Makes it a repertoire for sending the chosen crate to `target`.
  void aimAt(const Level& level, Cell target);
  // Drops the runs that could never be part of filling every cell of `bystanders` again, but for
  // one crate that may end on a cell that `isTarget`. Returns those bystanders that can still move.
  std::vector<Cell> keepUseful(const Grid& grid, std::vector<Cell> bystanders,
                               const std::function<bool(Cell)>& isTarget);

  // Sorted by their cells. Of those with the same, the player's own comes first.
  std::span<const Run> runs() const { return runs_; }
  std::span<const Run> runsFrom(Cell from) const;
  const Run* find(Cell from, Cell to) const;
  std::span<const Handover> handoversOn(Cell place) const;
  bool hasAnyCarriedOver() const;

  // The cells from which runs, one after another, lead to any of `ends`. For after keepUseful().
  CellMap<bool> cellsLeadingTo(const Grid& grid, const std::vector<Cell>& ends) const;

 private:
  void add(const Manoeuvre& manoeuvre, const KnownMoves& known,
           const std::function<Cell(Cell)>& imageOf, Scope scope);
  void sortRuns();

  std::vector<Run> runs_;
  std::vector<Handover> handovers_;
  std::vector<std::pair<Cell, Cell>> backward_;  // From the last cell of each run to its first.
};

}  // namespace nudge::crates
