#include <fmt/core.h>

#include "ui/play/cards.h"
#include "ui/record/effort_sheet.h"

namespace nudge::ui {
namespace {

using Whose = KeptSolutions::Whose;

// What would earn the star, for a win that had this help.
std::string wayToStarAfter(Assistance used, const AssistanceScale& scale) {
  if (used == Assistance::Hints) return "A win without hints earns the star";
  if (used == Assistance::AllWarnings) return "A win with plain warnings earns the star";
  if (used == Assistance::Unknown) return "A win of your own earns the star";
  return fmt::format("A win with {} earns the star", scale.labelOf(kDefaultAssistance));
}

// As on the map, so an earlier win counts too. Only the campaign has the mark for par.
Medals medalsOf(const LevelInPlay& level, bool isInCampaign) {
  LevelSummary summary;
  for (const KeptSolution& kept : level.solutions().all()) summary.add(kept.stored);
  const Mark highest = isInCampaign ? Mark::Par : Mark::Star;
  return {std::min(markOf(summary, isInCampaign ? parOf(level.level()) : Score()), highest),
          highest};
}

std::string titleOf(const LevelInPlay::Win& win, Mark earned) {
  std::string title = win.isJoined    ? "Solved! The two ends met"
                      : win.isNewBest ? "Solved! A new best"
                                      : "Solved!";
  if (earned >= Mark::Star)
    title += earned == Mark::Par ? "  ·  a star, and on par" : "  ·  a star";
  return title;
}

// How the win compares with the player's best, and with the best that is known.
std::string standingOf(const LevelInPlay& level) {
  const Scoring& scoring = level.game().scoring();
  const Metric metric = level.preferredMetric();
  const KeptSolution* best = level.solutions().best(metric, Whose::Own);
  const bool isBest = best != nullptr && best->replay.score == level.win()->score;
  std::string text;
  if (best != nullptr && !isBest)
    text += "  ·  your best " + scoring.abbreviate(best->replay.score);
  if (isBest && best->stored.provedBest[indexOf(metric)]) return text + "  ·  can't be beaten";
  const std::optional<Metrics> par = level.solutions().par(metric);
  return par ? text + "  ·  par " + scoring.abbreviate(par->score()) : text;
}

// What the next mark would take. Once the level has them all, there is room for its standing.
std::string detailOf(const LevelInPlay& level, const Medals& medals) {
  const Scoring& scoring = level.game().scoring();
  const std::string score = scoring.describe(level.win()->score);
  if (medals.earned == medals.highest) return score + standingOf(level);
  if (medals.earned == Mark::Star)
    return fmt::format("{}  ·  Do it in {} to be on par", score, parOf(level.level()).moves);
  return fmt::format("{}  ·  {}", score,
                     wayToStarAfter(level.win()->assistance, level.assistanceScale()));
}

}  // namespace

std::optional<Card> winCard(const CardSource& source) {
  if (!source.wayOn) return std::nullopt;
  const LevelInPlay& level = source.level;
  const Medals medals = medalsOf(level, source.shell.current().chapter() != nullptr);
  Card card{.tone = Card::Tone::Good,
            .title = titleOf(*level.win(), medals.earned),
            .detail = detailOf(level, medals),
            .replies = {*source.wayOn},
            .medals = medals};
  if (canShortenWin(level) && source.shell.toolbox().has(PlayTool::Solutions))
    card.replies.insert(card.replies.begin(),
                        {"Shorten", [&shell = source.shell] { askToShortenWin(shell); }});
  return card;
}

// For a level inside the one in play, which has just been won or entered.
std::optional<Card> visitCard(const CardSource& source) {
  LevelInPlay& level = source.level;
  if (const auto& won = level.wonVisit(); won && !level.timeline().playback().moving()) {
    const bool hasStar = won->score && isLegwork(won->assistance);
    return Card{.tone = Card::Tone::Good,
                .title = "Solved: " + won->title,
                .detail = !won->score ? "For its star, win it without what you brought"
                                      : level.game().scoring().describe(*won->score) + "  ·  " +
                                            (hasStar ? "a star"
                                                     : wayToStarAfter(won->assistance,
                                                                      level.assistanceScale())),
                .medals = Medals{hasStar ? Mark::Star : Mark::Solved, Mark::Star}};
  }
  if (!level.repeat()) return std::nullopt;
  const auto playAgain = [&level, again = *level.repeat()] {
    level.edit([&](Timeline& timeline) { timeline.play(again.moves, again.assistance); });
  };
  return Card{Card::Tone::Good,
              "again",
              "You have solved this one before",
              "Nudge can repeat your moves",
              {{"Repeat", playAgain}}};
}

}  // namespace nudge::ui
