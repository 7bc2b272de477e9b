#pragma once

#include <algorithm>

#include "puzzle/assistance.h"

namespace nudge {

// The database holds an Assistance as its index in this list, which can therefore only grow at its
// end.
inline constexpr std::array kStoredAssistance{
    Assistance::None,       Assistance::Walk,       Assistance::OnePiece, Assistance::ClearTheWay,
    Assistance::Everything, Assistance::Unknown,    Assistance::Hints,    Assistance::KnownMoves,
    Assistance::FindTheWay, Assistance::AllWarnings};

constexpr std::int64_t numberOf(Assistance assistance) {
  return std::ranges::find(kStoredAssistance, assistance) - kStoredAssistance.begin();
}

constexpr Assistance assistanceNumbered(std::int64_t number) {
  return number >= 0 && number < std::ssize(kStoredAssistance) ? kStoredAssistance[number]
                                                               : Assistance::Unknown;
}

}  // namespace nudge
