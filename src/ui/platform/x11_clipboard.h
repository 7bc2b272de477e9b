#pragma once

#include <optional>
#include <string>

namespace nudge::ui {

// Programs send a long text in parts, which SDL 2.26 takes for no text at all. This reads it either
// way, and stops once it has more than any file may hold. Nothing if no program offers UTF-8.
// Throws InputError if the one that holds the clipboard falls silent.
std::optional<std::string> x11ClipboardText();

}  // namespace nudge::ui
