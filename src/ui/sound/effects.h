#pragma once

#include <cstdint>
#include <vector>

namespace nudge::ui {

// Where several fall in one frame, the latest in this list is heard.
enum class Sound : std::uint8_t { Select, Step, Push, Undo, Refuse, Warn, Win };

inline constexpr int kSampleRate = 44'100;

// One channel, from -1 to 1.
std::vector<float> synthesise(Sound sound);

}  // namespace nudge::ui
