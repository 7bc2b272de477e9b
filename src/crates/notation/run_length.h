#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// A decimal count repeats the next character or ( ) group, and groups nest.
namespace nudge::crates {

// The length that `text` would expand to, capped well above any limit; nothing if the text is
// malformed. Throws InputError if its groups nest too deep.
std::optional<std::uint64_t> expandedLength(std::string_view text);

// `text` must have an expandedLength(), which the caller has found acceptable.
std::string expandRuns(std::string_view text);

std::string encodeRuns(std::string_view text);

}  // namespace nudge::crates
