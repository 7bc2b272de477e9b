#pragma once

#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "grid/cell.h"
#include "search/move.h"

namespace nudge {

// Names one of the lines in a level's history.
enum class LineNumber : std::uint32_t { First = 1 };

// Where in a level's history a move was made. Both count from 1.
struct MoveNumber {
  LineNumber line = LineNumber::First;
  std::uint32_t move = 1;

  friend bool operator==(MoveNumber, MoveNumber) = default;
};

// A plan's moves from `begin` up to `end`, which do again what the player did at `original`.
struct Repetition {
  std::size_t begin = 0;
  std::size_t end = 0;
  Cell from = Cell::None;
  Cell to = Cell::None;
  MoveNumber original;
};

// A piece taken from one cell to another by the player, which Nudge may therefore repeat.
struct KnownMove {
  Cell from = Cell::None;
  Cell to = Cell::None;
  // Whatever else has to be the same for it to be the same move. It is stored, so a puzzle must
  // never change how it works this out.
  std::uint64_t context = 0;

  friend bool operator<(const KnownMove& a, const KnownMove& b) {
    return std::tie(a.from, a.to, a.context) < std::tie(b.from, b.to, b.context);
  }
  friend bool operator==(const KnownMove&, const KnownMove&) = default;
};

// A known move found among some moves, with the index of the move that begins it.
struct MadeMove {
  KnownMove move;
  std::size_t index = 0;
};

// Known moves in which pieces left their cells, and those cells were filled again. Unlike a single
// move, it also holds at other places of the level that are alike.
struct Manoeuvre {
  enum class Kind : std::uint8_t {
    Return,  // The pieces that left fill the cells themselves.
    // In the two relays another piece takes the place of the one that left, which travels on.
    FollowingRelay,  // It waits where its last move ends, until its place has been taken.
    LeadingRelay,    // Its last move goes ahead to wherever it is wanted.
  };

  Kind kind = Kind::Return;
  std::vector<Cell> places;      // The cells that are left and filled again.
  std::vector<KnownMove> moves;  // Of the pieces that leave.
  std::vector<Cell> floor;       // All that those moves need, the places included. Sorted.

  bool isRelay() const { return kind != Kind::Return; }
  friend bool operator<(const Manoeuvre& a, const Manoeuvre& b) {
    return std::tie(a.places, a.kind, a.moves, a.floor) <
           std::tie(b.places, b.kind, b.moves, b.floor);
  }
};

// All that the player has made on a level, in any line of its history, and where first.
class KnownMoves {
 public:
  using Map = std::map<KnownMove, MoveNumber>;

  const Map& all() const { return moves_; }
  const MoveNumber* find(const KnownMove& move) const {
    const auto found = moves_.find(move);
    return found != moves_.end() ? &found->second : nullptr;
  }

  // Returns whether it is new.
  bool add(const KnownMove& move, MoveNumber number) {
    return moves_.try_emplace(move, number).second;
  }
  // For moves found among those that follow the first `before` of a line.
  bool addAll(const std::vector<MadeMove>& made, LineNumber line, std::size_t before) {
    bool anyNew = false;
    for (const auto& [move, index] : made) {
      anyNew |= add(move, {line, static_cast<std::uint32_t>(before + index + 1)});
    }
    return anyNew;
  }

  // Manoeuvres are not stored, but found again in the lines of the history.
  const std::set<Manoeuvre>& manoeuvres() const { return manoeuvres_; }
  // Returns whether it is new.
  bool add(Manoeuvre manoeuvre) { return manoeuvres_.insert(std::move(manoeuvre)).second; }

 private:
  Map moves_;
  std::set<Manoeuvre> manoeuvres_;
};

}  // namespace nudge
