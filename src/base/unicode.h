#pragma once

#include <optional>
#include <string>
#include <string_view>

// What Nudge asks of ICU. Text is UTF-8.
namespace nudge {

// "UTF-16LE" and the like, for bytes that are in UTF-16 or UTF-32, with or without their mark.
std::optional<std::string> wideUnicodeFormOf(std::string_view bytes);

// Equal for two texts that differ only in case, or in how their accents are stored.
std::string foldCase(std::string_view text);

// With each accent joined to its letter, which is the only way that Dear ImGui can draw it.
std::string composed(std::string_view text);

std::u32string codePointsOf(std::string_view text);

// With each control character as a space, so that a terminal takes no orders from a level file.
std::string printable(std::string_view text);

}  // namespace nudge
