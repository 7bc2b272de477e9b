#pragma once

#include <cstddef>
#include <cstdint>

namespace nudge::crates {

// One strategy of the solver, run a little at a time.
class Strategy {
 public:
  enum class Status : std::uint8_t {
    Running,
    Solved,
    Exhausted,  // It has tried everything, so there is no solution.
    Spent,      // It has nothing left to try, but that proves nothing.
  };

  virtual ~Strategy() = default;
  virtual Status advance() = 0;
  virtual std::size_t bytes() const = 0;
};

}  // namespace nudge::crates
