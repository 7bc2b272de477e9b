#pragma once

#include "ui/board/projection.h"
#include "ui/play/card.h"

// There is one place for a card, and cards.cpp says which of them gets it.
namespace nudge::ui {

inline constexpr std::string_view kLearned = "Nudge has learned that manoeuvre";

// What the cards are made from.
struct CardSource {
  // A quicker plan would only make its card flicker.
  static constexpr float kSecondsBeforePlanningCard = 0.15F;

  Shell& shell;
  LevelInPlay& level;
  Projection view;
  std::optional<Reply> wayOn;  // Given once a win is being celebrated.
  float secondsPlanning = 0;
  float secondsHinting = 0;
};

// The most urgent card that applies. While the record is not being saved, it says so.
std::optional<Card> cardFor(const CardSource& source);

// What Escape does to the most urgent card that it can put away. Empty if there is none.
Shell::Action dismissalOf(const CardSource& source);

// Cards about the next move. A card that does not apply is nothing.
std::optional<Card> planningCard(const CardSource& source);
std::optional<Card> promptCard(const CardSource& source);
std::optional<Card> hintCard(const CardSource& source);
std::optional<Card> warningCard(const CardSource& source);
std::optional<Card> finishCard(const CardSource& source);
std::optional<Card> marksCard(const CardSource& source);
// Cards about the level and its record. A card that does not apply is nothing.
std::optional<Card> shorteningCard(const CardSource& source);
std::optional<Card> comparisonCard(const CardSource& source);
std::optional<Card> meetingCard(const CardSource& source);
std::optional<Card> winCard(const CardSource& source);
std::optional<Card> taskCard(const CardSource& source);
std::optional<Card> visitCard(const CardSource& source);
std::optional<Card> arrivalCard(const CardSource& source);
std::optional<Card> openingCard(const CardSource& source);

}  // namespace nudge::ui
