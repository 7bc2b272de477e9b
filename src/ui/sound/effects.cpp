#include "ui/sound/effects.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace nudge::ui {
namespace {

// A struck note that dies away, like a wooden bar.
struct Note {
  float start;
  float seconds;
  float hertz;
  float loudness;
  float bend = 1;  // Its last pitch over its first.
};

std::vector<Note> notesOf(Sound sound) {
  switch (sound) {
    case Sound::Select:
      return {{0, 0.07F, 784, 0.05F}};
    case Sound::Step:
      return {{0, 0.05F, 392, 0.05F, 0.9F}};
    case Sound::Push:
      return {{0, 0.12F, 196, 0.12F, 0.8F}, {0, 0.04F, 587, 0.03F}};
    case Sound::Undo:
      return {{0, 0.1F, 494, 0.05F, 0.7F}};
    case Sound::Refuse:
      return {{0, 0.08F, 233, 0.08F}, {0.09F, 0.1F, 233, 0.06F}};
    case Sound::Warn:
      return {{0, 0.2F, 370, 0.08F}, {0.14F, 0.36F, 262, 0.09F}};
    case Sound::Win:
      return {{0, 0.4F, 523, 0.07F},
              {0.1F, 0.4F, 659, 0.07F},
              {0.2F, 0.4F, 784, 0.07F},
              {0.32F, 0.8F, 1047, 0.07F}};
  }
  return {};
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
  constexpr float kAttackSeconds = 0.004F;  // Any faster would click.
  std::vector<float> samples;
  for (const Note& note : notesOf(sound)) {
    const auto first = static_cast<std::size_t>(note.start * kSampleRate);
    const auto count = static_cast<std::size_t>(note.seconds * kSampleRate);
    samples.resize(std::max(samples.size(), first + count));
    float phase = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const float done = static_cast<float>(index) / static_cast<float>(count);
      const float left = 1 - done;
      const float envelope =
          std::min(1.0F, done * note.seconds / kAttackSeconds) * left * left * left;
      phase += 2 * std::numbers::pi_v<float> * note.hertz * std::lerp(1.0F, note.bend, done) /
               kSampleRate;
      samples[first + index] +=
          note.loudness * envelope * (std::sin(phase) + 0.25F * left * std::sin(3 * phase));
    }
  }
  return samples;
}

}  // namespace nudge::ui
