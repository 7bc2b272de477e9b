#pragma once

#include <algorithm>

#include "play/help.h"

namespace nudge {

// The database holds a Help as its index in this list, which can therefore only grow at its end.
inline constexpr std::array kStoredHelps{
    Help::None,    Help::Walk,  Help::OnePiece,   Help::ClearTheWay, Help::Everything,
    Help::Unknown, Help::Hints, Help::KnownMoves, Help::FindTheWay,  Help::AllWarnings};

constexpr std::int64_t numberOf(Help help) {
  return std::ranges::find(kStoredHelps, help) - kStoredHelps.begin();
}

constexpr Help helpNumbered(std::int64_t number) {
  return number >= 0 && number < std::ssize(kStoredHelps) ? kStoredHelps[number] : Help::Unknown;
}

}  // namespace nudge
