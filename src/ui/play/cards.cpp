#include "ui/play/cards.h"

namespace nudge::ui {
namespace {

// The first that applies is shown.
constexpr std::array kCards{// What Nudge is waiting for.
                            planningCard, promptCard,
                            // What the player has asked for.
                            hintCard, shorteningCard, comparisonCard,
                            // What their moves have come to.
                            meetingCard, winCard, warningCard, finishCard,
                            // What can wait.
                            taskCard, marksCard, visitCard, arrivalCard, openingCard};

}  // namespace

std::optional<Card> cardFor(const CardSource& source) {
  std::optional<Card> card;
  for (const auto make : kCards) {
    if ((card = make(source))) break;
  }
  const auto failure = source.shell.store().failure();
  if (!failure) return card;
  if (!card) return Card{Card::Tone::Bad, "warning", *failure};
  card->tone = Card::Tone::Bad;
  card->icon = "warning";
  card->detail = *failure;
  return card;
}

Shell::Action dismissalOf(const CardSource& source) {
  for (const auto make : kCards) {
    if (const auto card = make(source); card && card->dismiss) return card->dismiss;
  }
  return {};
}

}  // namespace nudge::ui
