#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "ui/play/cards.h"
#include "ui/words/reasons.h"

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

Card searchingCard(const Hinter& hinter, float secondsSearching, const Shell::Action& dismiss) {
  const double before = hinter.timeBefore().value_or(Budget::Seconds::zero()).count();
  const double seconds = before + secondsSearching;
  return {Tone::Plain,
          "hint",
          hinter.timeBefore() ? "Still looking…" : "Looking for a solution…",
          fmt::format("{:.0f} s", seconds),
          {{"Cancel", dismiss}},
          static_cast<float>(seconds / (before + hinter.timeAllowed().count()))};
}

// What the hint says on its present rung, and no more.
std::optional<Card> rungCard(const CardSource& source, const Shell::Action& dismiss) {
  LevelInPlay& level = source.level;
  const Hinter& hinter = level.coach().hinter();
  const Game& game = level.game();
  const auto askForMore = [&level] { level.askForHint(); };
  const HintWords& words = game.planner().traits().assistance.hints;
  const Reply close{"OK", dismiss};
  const auto rung = [&](std::string_view says, std::string_view question) {
    return Card{.icon = "hint",
                .title = std::string(says),
                .replies = {close, {std::string(question), askForMore}}};
  };
  switch (hinter.step()) {
    case Hinter::Step::Searching:
      return searchingCard(hinter, source.secondsHinting, dismiss);
    case Hinter::Step::CanBeWon:
      return rung(hinter.hasToTakeBack() ? words.hasToTakeBack : words.canBeWon,
                  !hinter.clue().empty()       ? "A clue?"
                  : hinter.hasChoiceOfPieces() ? words.askWhich
                                               : words.askWhere);
    case Hinter::Step::Clue:
      return rung(hinter.clue(), "More");
    case Hinter::Step::WhichPiece:
      return std::ranges::count(game.planner().offers(), hinter.nextPlan().front(), &Offer::move) >
                     0
                 ? rung("Press a button by the board next", words.askWhich)
                 : rung(words.marked, words.askWhere);
    case Hinter::Step::WhereTo:
      return rung(captionAsSeen(game.notation().outline(hinter.nextPlan()).front(), source.view),
                  "Do it");
    case Hinter::Step::Moved:
      return Card{.icon = "hint",
                  .title = "That move is made",
                  .replies = {{"Play the rest", [&level] { level.playRestOfHint(); }},
                              {"Next hint", askForMore}}};
    case Hinter::Step::Lost:
      return Card{
          Tone::Bad,
          "warning",
          "There is no solution from here",
          hinter.canGoBack() ? "There was one earlier" : "Nudge found none from earlier either",
          {hinter.canGoBack() ? Reply{"Go back", askForMore} : close}};
    case Hinter::Step::GaveUp:
      return Card{Tone::Plain, "help", "Nudge gave up",
                  capitalised(nameOfLimit(hinter.limitMet())) + ". There may still be a solution",
                  hinter.canGoOn() ? std::vector{close, Reply{"Keep looking", askForMore}}
                                   : std::vector{close}};
    case Hinter::Step::None:
      break;
  }
  return std::nullopt;
}

// What to tap next, where that is not obvious.
std::string promptFor(const Session& session, const PuzzleWords& words) {
  if (session.proposal())
    return wordsFor(session.proposal()->answer.caution) + ". Tap again to go ahead";
  if (!session.selection() || session.selection()->piece != Cell::None) return {};
  const Selection& selection = *session.selection();
  if (selection.asked != Cell::None) {
    if (!selection.targets.empty())
      return fmt::format("Tap a marked {} to send it there", words.cargo.singular);
    return session.findingTargets() ? "Looking…" : "Nudge found nothing that can get there";
  }
  if (selection.destinations.empty()) {
    return fmt::format("{} chosen: {}", counted(selection.group.size(), words.cargo.singular),
                       words.whereToSendGroup);
  }
  return "Tap " + counted(selection.group.size() - selection.destinations.size(), "more cell");
}

}  // namespace

std::optional<Card> planningCard(const CardSource& source) {
  if (source.secondsPlanning < CardSource::kSecondsBeforePlanningCard) return std::nullopt;
  return Card{.icon = "plan",
              .title = "Planning…",
              .replies = {{"Cancel", [&level = source.level] { level.cancel(); }}}};
}

std::optional<Card> promptCard(const CardSource& source) {
  const std::string prompt =
      promptFor(source.level.session(), source.shell.uiOf(*source.level.level().setup).words);
  if (prompt.empty()) return std::nullopt;
  return Card{.icon = "assist", .title = prompt, .isAboutPointing = true};
}

std::optional<Card> hintCard(const CardSource& source) {
  const auto dismiss = [&level = source.level] { level.dismissHint(); };
  std::optional<Card> card = rungCard(source, dismiss);
  if (card) card->dismiss = dismiss;
  return card;
}

std::optional<Card> warningCard(const CardSource& source) {
  const Deadlock* deadlock = source.level.coach().warning();
  if (deadlock == nullptr) return std::nullopt;
  return Card{Tone::Bad,
              "warning",
              wordsFor(deadlock->reason),
              "The level can't be won from here",
              {{"Go back", [&level = source.level] { level.goBack(); }}}};
}

std::optional<Card> finishCard(const CardSource& source) {
  if (!source.level.coach().canFinish()) return std::nullopt;
  return Card{Tone::Good,
              "check",
              "Only legwork is left",
              "Nudge can take the rest home",
              {{"Finish", [&level = source.level] { level.submit(intent::Command::Finish); }}}};
}

// Marks come up whenever the player's moves or settings bring them about, which no lesson can
// foresee. So they are explained as they appear.
std::optional<Card> marksCard(const CardSource& source) {
  const Session& session = source.level.session();
  const auto isLit = [&](OtherPieces others) {
    return session.selection() &&
           std::ranges::count(session.selection()->targets, others, &Target::others) > 0;
  };
  if (isLit(OtherPieces::Return) || isLit(OtherPieces::Move))
    return Card{.icon = "assist",
                .title = "Diamonds: Nudge clears the way there",
                .detail = "That help earns no star",
                .isAboutPointing = true};
  if (isLit(OtherPieces::Known))
    return Card{.icon = "again",
                .title = "Round arrows: one tap gets it there",
                .detail = "Nudge repeats moves that you have made",
                .isAboutPointing = true};
  if (!session.hasJustLearned()) return std::nullopt;
  return Card{.icon = "repeat",
              .title = std::string(kLearned),
              .detail = "One tap repeats it at the mark, and at similar places"};
}

}  // namespace nudge::ui
