#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

namespace nudge::test {

// For benchmarks that report how single requests vary, which their mean would hide.
class Stopwatch {
 public:
  double milliseconds() const {
    return std::chrono::duration<double, std::milli>(Clock::now() - start_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
};

inline void reportTimes(benchmark::State& state, std::vector<double> milliseconds,
                        const std::string& prefix = "") {
  std::ranges::sort(milliseconds);
  state.counters[prefix + "median_ms"] = milliseconds[milliseconds.size() / 2];
  state.counters[prefix + "p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
  state.counters[prefix + "worst_ms"] = milliseconds.back();
}

}  // namespace nudge::test
