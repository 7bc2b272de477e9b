#include "ui/play/level_timer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace nudge::ui {

LevelTimer::Time LevelTimer::advance(double now, bool runs) {
  // While it runs there is a frame every second, so a longer gap means that the machine has slept.
  constexpr Time kLongestGap{2000};
  const auto tick = std::chrono::round<Time>(std::chrono::duration<double>(now));
  const std::optional<Time> last =
      std::exchange(lastTick_, runs ? std::optional(tick) : std::nullopt);
  return last ? std::clamp(tick - *last, Time::zero(), kLongestGap) : Time::zero();
}

std::string LevelTimer::describe(Time time) {
  const std::chrono::hh_mm_ss parts(time);
  const auto minutes = parts.minutes().count();
  const auto seconds = parts.seconds().count();
  return parts.hours().count() > 0
             ? fmt::format("{}:{:02}:{:02}", parts.hours().count(), minutes, seconds)
             : fmt::format("{}:{:02}", minutes, seconds);
}

}  // namespace nudge::ui
