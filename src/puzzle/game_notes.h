#pragma once

#include <string_view>

// The notes on a saved game that Nudge shares with other programs. They are JSoko's, and cannot
// change.
namespace nudge {

inline constexpr std::string_view kOwnSolutionNote = "Own solution";
inline constexpr std::string_view kSolutionNameNote = "Solution name";

}  // namespace nudge
