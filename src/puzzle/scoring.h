#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "puzzle/metrics.h"

namespace nudge {

struct Noun {
  std::string_view singular;
  std::string_view plural;
};

// How a puzzle scores its games, and what it calls the numbers.
struct Scoring {
  std::span<const Noun> names;  // One for each metric that it counts.
  // Whether a score describes the position, as pieces laid do, instead of adding up the moves.
  bool isOfPosition = false;

  const Noun& nameOf(Metric metric) const { return names[indexOf(metric)]; }
  std::span<const Metric> metrics() const { return std::span(kMetrics).first(names.size()); }
  // The metrics that a Score holds, and that are kept in view during play.
  std::span<const Metric> mainMetrics() const { return upTo(Metric::PushCount); }
  // The metrics that the optimiser can be asked to lower.
  std::span<const Metric> optimisedMetrics() const { return upTo(Metric::BoxChanges); }

  // The last of the main metrics, which is one that mere walking about leaves as it is.
  std::uint32_t progressIn(Score score) const { return Metrics(score)[mainMetrics().back()]; }

  // "12 moves, 3 pushes".
  std::string describe(Score score) const;
  // "12 moves, 3 pushes", and `metric` too if it is not a main one.
  std::string describe(const Metrics& values, Metric metric) const;
  // "12/3".
  std::string abbreviate(Score score) const;
  // "12/3/2/1/2/7".
  std::string abbreviate(const Metrics& values) const;

 private:
  std::span<const Metric> upTo(Metric last) const {
    return metrics().first(std::min(names.size(), indexOf(last) + 1));
  }
};

}  // namespace nudge
