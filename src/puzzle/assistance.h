#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "puzzle/answer.h"

namespace nudge {

// How much of the work Nudge does, from least to most.
enum class Assistance : std::uint8_t {
  None,
  Walk,
  OnePiece,
  KnownMoves,
  // From here on it can solve parts of the puzzle.
  AllWarnings,  // No setting of its own: it describes a line that was played with Warnings::All.
  FindTheWay,   // For one piece, in a puzzle that is about finding it.
  ClearTheWay,
  Everything,
  // Unknown and Hints only describe moves: some that were loaded rather than played, and hinted
  // ones.
  Unknown,
  Hints,
};

inline constexpr Assistance kDefaultAssistance = Assistance::KnownMoves;

// Which losses Nudge speaks of without being asked. The numbers are stored.
enum class Warnings : std::uint8_t {
  None = 0,
  Plain = 1,  // After a move, and only what anyone can see on the board.
  All = 2,    // Whatever it can prove, also of moves that the player has yet to make.
};

// What a setting or a lesson can ask for. Each puzzle's AssistanceScale says what it makes of them.
inline constexpr std::array kAssistanceSettings{Assistance::None,        Assistance::Walk,
                                                Assistance::OnePiece,    Assistance::KnownMoves,
                                                Assistance::ClearTheWay, Assistance::Everything};

// The names in scripts and in the notes of lessons, which are the same for every puzzle and cannot
// change. Players read a AssistanceScale's words instead.
constexpr std::string_view nameOf(Assistance assistance) {
  constexpr std::array<std::string_view, 10> kNames{
      "None",      "Walk",          "One crate",  "Known moves", "All warnings",
      "One crate", "Clear the way", "Everything", "Unknown",     "Hints"};
  return kNames[static_cast<std::size_t>(assistance)];
}

// Whether the ideas are all the player's. Such a win earns a star, and such moves become known.
constexpr bool isLegwork(Assistance assistance) { return assistance <= kDefaultAssistance; }

constexpr bool isWithoutHints(Assistance assistance) {
  return assistance <= Assistance::Everything;
}

// One choice that a puzzle offers.
struct AssistanceLevel {
  Assistance setting;
  std::string_view label;
  std::string_view description;
  Why limit = Why::None;            // What a tap that needs more is told.
  Assistance assistance = setting;  // What the setting comes to in this puzzle.
};

// What the rungs of a hint say, and the questions that lead from one to the next.
struct HintWords {
  std::string_view askWhich;
  std::string_view marked;
  std::string_view askWhere = "Where to?";
  std::string_view canBeWon = "The level can still be won";
  std::string_view hasToTakeBack = canBeWon;
};

// A puzzle's own levels of assistance, in its own words.
struct AssistanceScale {
  std::span<const AssistanceLevel> levels;  // From least to most, beginning with Assistance::None.
  HintWords hints;

  // For a setting that the puzzle does not have, the nearest below.
  constexpr const AssistanceLevel& levelOf(Assistance wanted) const {
    const AssistanceLevel* nearest = &levels.front();
    for (const AssistanceLevel& level : levels) {
      if (level.assistance == wanted) return level;
      if (level.setting <= wanted && level.setting > nearest->setting) nearest = &level;
    }
    return *nearest;
  }
  constexpr std::string_view labelOf(Assistance assistance) const {
    return isWithoutHints(assistance) && assistance != Assistance::AllWarnings
               ? levelOf(assistance).label
               : nameOf(assistance);
  }
};

constexpr OtherPieces othersAllowedBy(Assistance assistance) {
  return assistance >= Assistance::Everything    ? OtherPieces::Move
         : assistance == Assistance::ClearTheWay ? OtherPieces::Return
         : assistance == Assistance::KnownMoves  ? OtherPieces::Known
                                                 : OtherPieces::Stay;
}

constexpr Assistance assistanceNeededFor(OtherPieces others) {
  return others == OtherPieces::Move     ? Assistance::Everything
         : others == OtherPieces::Return ? Assistance::ClearTheWay
         : others == OtherPieces::Known  ? Assistance::KnownMoves
                                         : Assistance::None;
}

}  // namespace nudge
