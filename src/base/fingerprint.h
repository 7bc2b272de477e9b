#pragma once

#include <cstdint>
#include <string_view>

namespace nudge {

// Stands for a text where that is too long to keep or compare. Fingerprints are stored, so the
// function (64-bit FNV-1a) must never change.
enum class Fingerprint : std::uint64_t { OfNothing = 0xCBF29CE484222325 };

// Of the text that `before` stands for, followed by `text`.
constexpr Fingerprint fingerprintOf(std::string_view text,
                                    Fingerprint before = Fingerprint::OfNothing) {
  auto hash = static_cast<std::uint64_t>(before);
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  return static_cast<Fingerprint>(hash);
}

}  // namespace nudge
