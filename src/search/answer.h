#pragma once

#include <string>
#include <utility>

#include "search/move.h"

namespace nudge {

// GaveUp says nothing about whether a way exists: the budget ran out first.
enum class Verdict : std::uint8_t { Found, Impossible, GaveUp };

struct Answer {
  Verdict verdict = Verdict::GaveUp;
  Moves moves;
  std::string reason;  // A sentence for the player, unless found.

  bool optimal = false;  // Set by a solver that has proved it so.

  static Answer success(Moves moves) { return {Verdict::Found, std::move(moves), {}}; }
  static Answer impossible(std::string reason) {
    return {Verdict::Impossible, {}, std::move(reason)};
  }
  static Answer gaveUp() { return {Verdict::GaveUp, {}, "The search was stopped"}; }

  bool found() const { return verdict == Verdict::Found; }
};

}  // namespace nudge
