#pragma once

#include <array>
#include <cstdint>

#include "search/move.h"

namespace nudge {

// What players compare solutions by, in the order in which the numbers are written. A puzzle counts
// the first so many of them.
enum class Metric : std::uint8_t {
  MoveCount,
  PushCount,
  BoxLines,         // Pushes that do not carry straight on from the push before.
  BoxChanges,       // Pushes of another crate than the one pushed last.
  PushingSessions,  // Pushes that do not directly follow a push.
  PlayerLines,      // Steps in another direction than the step before.
};

inline constexpr std::array kMetrics{Metric::MoveCount,       Metric::PushCount,
                                     Metric::BoxLines,        Metric::BoxChanges,
                                     Metric::PushingSessions, Metric::PlayerLines};

constexpr std::size_t indexOf(Metric metric) { return static_cast<std::size_t>(metric); }

constexpr Metric metricOf(Preference preference) {
  return preference == Preference::FewestMoves ? Metric::MoveCount : Metric::PushCount;
}

// A number for each metric.
class Metrics {
 public:
  Metrics() = default;
  explicit Metrics(Score score) : values_{score.moves, score.pushes} {}

  std::uint32_t& operator[](Metric metric) { return values_[indexOf(metric)]; }
  std::uint32_t operator[](Metric metric) const { return values_[indexOf(metric)]; }
  Score score() const { return {(*this)[Metric::MoveCount], (*this)[Metric::PushCount]}; }

  // The other metrics break a tie, in their order.
  bool beats(const Metrics& other, Metric metric) const {
    return (*this)[metric] != other[metric] ? (*this)[metric] < other[metric]
                                            : values_ < other.values_;
  }

  friend bool operator==(const Metrics&, const Metrics&) = default;

 private:
  std::array<std::uint32_t, kMetrics.size()> values_{};
};

}  // namespace nudge
