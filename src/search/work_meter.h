#pragma once

#include <cstdint>

namespace nudge {

// Counts what the searches of one thread have done. Each puzzle has its own unit, such as a cell
// visited or a move tried. Unlike a clock it reads the same on every machine, so whatever goes by
// it can be repeated exactly.
class WorkMeter {
 public:
  WorkMeter() = default;
  // Work that was charged to a copy would be lost.
  WorkMeter(const WorkMeter&) = delete;
  WorkMeter& operator=(const WorkMeter&) = delete;

  void charge(std::uint64_t work) { reading_ += work; }
  std::uint64_t reading() const { return reading_; }

 private:
  std::uint64_t reading_ = 0;
};

}  // namespace nudge
