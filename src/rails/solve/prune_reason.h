#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "rails/rules/run.h"

namespace nudge::rails {

// Why a branch holds no solution. Those up to Endless are the fates with the same names.
enum class PruneReason : std::uint8_t {
  None,
  Derailed = static_cast<std::uint8_t>(Fate::Derailed),
  WrongEngine,
  OutOfOrder,
  MissedStop,
  Collided,
  Endless,
  IdleSemaphore,
  CutOff,
  TooManyPieces,
};

constexpr std::string_view describe(PruneReason reason) {
  constexpr std::array<std::string_view, 11> kReasons{"",
                                                      "",
                                                      "a car derails",
                                                      "a car comes to the wrong engine",
                                                      "cars arrive out of order",
                                                      "a car misses its stop",
                                                      "cars collide",
                                                      "the run never ends",
                                                      "the semaphore would open too soon",
                                                      "a car can no longer get through",
                                                      "it needs too many pieces"};
  return kReasons[static_cast<std::size_t>(reason)];
}

}  // namespace nudge::rails
