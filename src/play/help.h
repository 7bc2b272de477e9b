#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "search/answer.h"

namespace nudge {

// How much of the work Nudge does. Each includes those before. The numbers are stored.
enum class Help : std::uint8_t {
  None,
  Walk,
  OneCrate,
  ClearTheWay,
  Everything,
  // These two only describe moves: some that were loaded rather than played, and hinted ones.
  Unknown,
  Hints,
};

inline constexpr std::array kHelpSettings{Help::None, Help::Walk, Help::OneCrate, Help::ClearTheWay,
                                          Help::Everything};

constexpr std::string_view nameOf(Help help) {
  constexpr std::array<std::string_view, 7> kNames{
      "None", "Walk", "One crate", "Clear the way", "Everything", "Unknown", "Hints"};
  return kNames[static_cast<std::size_t>(help)];
}

// How a puzzle speaks of help.
struct HelpWording {
  std::string_view onePiece;  // For Help::OneCrate.
  std::array<std::string_view, kHelpSettings.size()> descriptions;
  std::string_view firstHint = "Move the marked piece next";
  std::string_view askForMore = "Where to?";

  constexpr std::string_view labelOf(Help help) const {
    return help == Help::OneCrate ? onePiece : nameOf(help);
  }
};

inline constexpr HelpWording kUsualWording{
    nameOf(Help::OneCrate),
    {"Every step is yours", "Nudge walks; you push", "Nudge takes one crate where you point",
     "It also moves others aside and puts them back",
     "Groups too, and others may stay where they land"}};

constexpr bool isWithoutHints(Help help) { return help <= Help::Everything; }

constexpr Others othersAllowedBy(Help help) {
  return help >= Help::Everything    ? Others::Move
         : help == Help::ClearTheWay ? Others::Return
                                     : Others::Stay;
}

constexpr Help helpNeededFor(Others others) {
  return others == Others::Move     ? Help::Everything
         : others == Others::Return ? Help::ClearTheWay
                                    : Help::None;
}

}  // namespace nudge
