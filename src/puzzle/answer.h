#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzle/known_moves.h"
#include "puzzle/reason.h"
#include "search/budget.h"
#include "search/move.h"

namespace nudge {

class Trace;

// GaveUp says nothing about whether a way exists: a limit was met first, which the reason names.
enum class Verdict : std::uint8_t { Found, Impossible, GaveUp };

// What a plan may do with the pieces that the player did not point at. Each includes those before.
enum class OtherPieces : std::uint8_t {
  Stay,
  Known,   // As Return, but only by moves that the player has made before.
  Return,  // They are moved, but end up as they were.
  Move,
};

constexpr std::string_view nameOf(OtherPieces others) {
  constexpr std::array<std::string_view, 4> kNames{"stay", "known", "return", "move"};
  return kNames[static_cast<std::size_t>(others)];
}

struct Answer {
  Verdict verdict = Verdict::GaveUp;
  Moves moves;
  Reason reason;  // Unless found.

  bool optimal = false;      // Proved so, among the plans that do no more to other pieces.
  bool interrupted = false;  // The budget ended while it was still being shortened or explained.
  OtherPieces others = OtherPieces::Stay;
  std::vector<Repetition> repetitions;
  Cell culprit = Cell::None;   // What the reason points at, if not the cell that was asked about.
  std::vector<Cell> inTheWay;  // The pieces that keep a plan from being found.
  Reason caution;              // What the player has to agree to before the moves are played.

  // Of what an optimal solution was asked to have fewest of: none has fewer.
  std::optional<std::uint32_t> lowerBound;
  std::optional<std::uint64_t> nodes;  // Looked at, by a solver that counts them.

  static Answer success(Moves moves) { return {Verdict::Found, std::move(moves), {}}; }
  static Answer impossible(Reason reason) { return {Verdict::Impossible, {}, std::move(reason)}; }
  static Answer gaveUp(Why limit = Why::OutOfTime) { return {Verdict::GaveUp, {}, {limit}}; }
  static Answer outOfMemory() { return gaveUp(Why::OutOfMemory); }

  // Makes one plan of this and the `next`, which is seldom the shortest.
  void append(const Answer& next) {
    for (Repetition repetition : next.repetitions) {
      repetition.begin += moves.size();
      repetition.end += moves.size();
      repetitions.push_back(repetition);
    }
    optimal = moves.empty() && next.optimal;
    moves.insert(moves.end(), next.moves.begin(), next.moves.end());
    others = std::max(others, next.others);
    interrupted = interrupted || next.interrupted;
  }

  bool ranOutOfMemory() const { return reason.why == Why::OutOfMemory; }
  bool found() const { return verdict == Verdict::Found; }
};

// For a search that has given up, and has no limits but these two.
inline Why limitMetIn(const Budget& budget) {
  return budget.exhausted() ? Why::OutOfTime : Why::OutOfMemory;
}

// A search that owns a copy of all it reads, so that it can run on any thread and run again.
using Search = std::function<Answer(Budget&, Trace*)>;

}  // namespace nudge
