#include "ui/sound/speaker.h"

#include <SDL.h>

#include <utility>

#include "system/console.h"

namespace nudge::ui {

void Speaker::update(float volume, double now) {
  constexpr double kStaysOpen = 8;
  // Headphones get plugged in, but a failed attempt is too slow to make for every step.
  constexpr double kBetweenAttempts = 3;
  const std::optional<Sound> sound = std::exchange(wanted_, std::nullopt);
  if (volume == 0 || (!sound && now >= closesAt_)) return close();
  if (!sound) return;
  if (device_ == 0 && now >= mayOpenAt_) {
    // Without a sound card, the system's audio libraries write pages to standard error.
    withErrorsHushed([this] { open(); });
    if (device_ == 0) mayOpenAt_ = now + kBetweenAttempts;
  }
  if (device_ == 0) return;
  std::vector<float> samples = synthesise(*sound);
  for (float& sample : samples) sample *= volume;
  SDL_ClearQueuedAudio(device_);
  SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
  closesAt_ = now + kStaysOpen;
}

void Speaker::open() {
  const SDL_AudioSpec wanted{
      .freq = kSampleRate, .format = AUDIO_F32SYS, .channels = 1, .samples = 1024};
  if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) return SDL_PauseAudioDevice(device_, 0);
  SDL_QuitSubSystem(SDL_INIT_AUDIO);  // Next time another driver may be the one that works.
}

void Speaker::close() {
  if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
}

}  // namespace nudge::ui
