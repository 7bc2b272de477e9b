#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "search/answer.h"

namespace nudge {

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

// One found among some moves, with the index of the move that begins it.
struct MadeMove {
  KnownMove move;
  std::size_t index = 0;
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

 private:
  Map moves_;
};

}  // namespace nudge
