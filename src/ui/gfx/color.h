#pragma once

#include <cstdint>

namespace nudge::ui {

struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0xFF;

  constexpr Color faded(float opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(a * opacity)};
  }
  friend constexpr bool operator==(Color, Color) = default;
};

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

constexpr Color mix(Color from, Color to, float share) {
  const auto channel = [share](int a, int b) {
    return static_cast<std::uint8_t>(a + (b - a) * share);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

inline constexpr Color kWhite = rgb(0xFFFFFF);
inline constexpr Color kBlack = rgb(0x000000);

// As it looks without colour, from 0 to 255.
constexpr float brightnessOf(Color color) {
  return 0.299F * color.r + 0.587F * color.g + 0.114F * color.b;
}

// The hue of `color`, darkened or lightened to that brightness.
constexpr Color withBrightness(Color color, float brightness) {
  const float own = brightnessOf(color);
  return brightness <= own ? mix(kBlack, color, brightness / own)
                           : mix(color, kWhite, (brightness - own) / (255 - own));
}

}  // namespace nudge::ui
