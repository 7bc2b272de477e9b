#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "grid/cell.h"
#include "search/move.h"

namespace nudge {

// GaveUp says nothing about whether a way exists: the budget ran out first.
enum class Verdict : std::uint8_t { Found, Impossible, GaveUp };

// What a plan may do with the pieces that the player did not point at. Each includes those before.
enum class Others : std::uint8_t {
  Stay,
  Return,  // They are moved, but end up as they were.
  Move,
};

constexpr std::string_view nameOf(Others others) {
  return others == Others::Stay ? "stay" : others == Others::Return ? "return" : "move";
}

struct Answer {
  Verdict verdict = Verdict::GaveUp;
  Moves moves;
  std::string reason;  // A sentence for the player, unless found.

  bool optimal = false;      // Proved so, among the plans that do no more to other pieces.
  bool interrupted = false;  // The budget ended while it was still being shortened or explained.
  Others others = Others::Stay;
  Cell culprit = Cell::None;   // What the reason points at, if not the cell that was asked about.
  std::vector<Cell> inTheWay;  // The pieces that keep a plan from being found.
  std::string caution;         // What the player has to agree to before the moves are played.

  std::optional<std::uint64_t> nodes;  // Looked at, by a solver that counts them.

  static Answer success(Moves moves) { return {Verdict::Found, std::move(moves), {}}; }
  static Answer impossible(std::string reason) {
    return {Verdict::Impossible, {}, std::move(reason)};
  }
  static Answer gaveUp() {
    return {Verdict::GaveUp, {}, "Nudge gave up; there may still be a way"};
  }

  bool found() const { return verdict == Verdict::Found; }
};

}  // namespace nudge
