#include "ui/play/hint_card.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace nudge::ui {
namespace {

using Tone = Card::Tone;

std::string captionAsSeen(const PlanNode& plan, const Projection& view) {
  if (plan.caption.empty()) return "Take it along this way";
  if (!plan.way) return plan.caption;
  const auto wordFor = [&](Direction way) {
    return fmt::format(" {}", nameOf(view.tiling(), way));
  };
  return replaceAll(plan.caption, wordFor(*plan.way), wordFor(view.asSeen(*plan.way)));
}

Card searchingCard(const Hinter& hinter, float secondsSearching, const HintActions& actions) {
  const double before = hinter.timeBefore().value_or(Budget::Seconds::zero()).count();
  const double seconds = before + secondsSearching;
  return {Tone::Plain,
          "hint",
          hinter.timeBefore() ? "Still looking…" : "Looking for a solution…",
          fmt::format("{:.0f} s", seconds),
          {{"Cancel", actions.dismiss}},
          static_cast<float>(seconds / (before + hinter.timeAllowed().count()))};
}

}  // namespace

std::optional<Card> hintCard(const Hinter& hinter, const Game& game, const Projection& view,
                             float secondsSearching, const HintActions& actions) {
  const HintWords& words = game.planner().traits().assistance.hints;
  const Reply close{"OK", actions.dismiss};
  const auto rung = [&](std::string_view says, std::string_view question) {
    return Card{.icon = "hint",
                .title = std::string(says),
                .replies = {close, {std::string(question), actions.askForMore}}};
  };
  const auto nextPlan = [&] { return game.notation().outline(hinter.nextPlan()).front(); };
  switch (hinter.step()) {
    case Hinter::Step::Searching:
      return searchingCard(hinter, secondsSearching, actions);
    case Hinter::Step::CanBeWon:
      return rung(hinter.hasToTakeBack() ? words.hasToTakeBack : words.canBeWon,
                  hinter.hasChoiceOfPieces() ? words.askWhich : words.askWhere);
    case Hinter::Step::WhichPiece: {
      const std::vector<Request> offers = game.planner().offers();
      return !offers.empty() && std::ranges::count(offers, nextPlan().label, &Request::title) > 0
                 ? rung("Press a button under the board next", words.askWhich)
                 : rung(words.marked, words.askWhere);
    }
    case Hinter::Step::WhereTo:
      return rung(captionAsSeen(nextPlan(), view), "Do it");
    case Hinter::Step::Moved:
      return Card{
          .icon = "hint",
          .title = "That move is made",
          .replies = {{"Play the rest", actions.playTheRest}, {"Next hint", actions.askForMore}}};
    case Hinter::Step::Lost:
      return Card{
          Tone::Bad,
          "warning",
          "There is no solution from here",
          hinter.canGoBack() ? "There was one earlier" : "Nudge found none from earlier either",
          {hinter.canGoBack() ? Reply{"Go back", actions.askForMore} : close}};
    case Hinter::Step::GaveUp:
      return Card{Tone::Plain, "help",
                  hinter.ranOutOfMemory() ? "Nudge ran out of memory" : "Nudge gave up",
                  "There may still be a solution",
                  hinter.canGoOn() ? std::vector{close, Reply{"Keep looking", actions.askForMore}}
                                   : std::vector{close}};
    case Hinter::Step::None:
      break;
  }
  return std::nullopt;
}

}  // namespace nudge::ui
