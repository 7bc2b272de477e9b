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

// As on the map, so an earlier win counts too. Only a level of the campaign has a `par` to meet.
Medals medalsOf(const LevelSummary& summary, std::optional<Score> par) {
  const Mark highest = par ? Mark::Par : Mark::Star;
  return {std::min(markOf(summary, par.value_or(Score())), highest), highest};
}

std::optional<Score> parInCampaign(const Chapter* chapter, const std::string& identity) {
  if (chapter == nullptr) return std::nullopt;
  for (const LevelRecord& level : chapter->collection->levels) {
    if (level.setup->identity() == identity) return parOf(level);
  }
  return std::nullopt;
}

// Such as "  ·  a star". The tick goes without saying.
std::string_view praiseFor(Mark earned) {
  return earned == Mark::Par    ? "  ·  a star, and on par"
         : earned == Mark::Star ? "  ·  a star"
                                : "";
}

// Such as "  ·  Do it in 53 to be on par". Empty once the level has all its marks.
std::string wayToNextMark(const Medals& medals, std::optional<Score> par, Assistance used,
                          const AssistanceScale& scale) {
  if (medals.earned < Mark::Star) return "  ·  " + wayToStarAfter(used, scale);
  if (medals.earned == Mark::Par || !par) return "";
  return fmt::format("  ·  Do it in {} to be on par", par->moves);
}

std::string titleOf(const LevelInPlay::Win& win, Mark earned) {
  const std::string_view title = win.isJoined    ? "Solved! The two ends met"
                                 : win.isNewBest ? "Solved! A new best"
                                                 : "Solved!";
  return fmt::format("{}{}", title, praiseFor(earned));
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
std::string detailOf(const LevelInPlay& level, const Medals& medals, std::optional<Score> par) {
  const LevelInPlay::Win& win = *level.win();
  const std::string score = level.game().scoring().describe(win.score);
  if (medals.earned == medals.highest) return score + standingOf(level);
  if (!win.isPutTogether)
    return score + wayToNextMark(medals, par, win.assistance, level.assistanceScale());
  return fmt::format("{} with your solutions  ·  {}", score,
                     medals.earned == Mark::Star ? "Par on each level inside is par here"
                                                 : "A star on each level inside earns the star");
}

}  // namespace

std::optional<Card> winCard(const CardSource& source) {
  if (!source.wayOn) return std::nullopt;
  const LevelInPlay& level = source.level;
  const std::optional<Score> par = source.shell.current().chapter() != nullptr
                                       ? std::optional(parOf(level.level()))
                                       : std::nullopt;
  const Medals medals = medalsOf(level.solutions().summary(), par);
  Card card{.tone = Card::Tone::Good,
            .title = titleOf(*level.win(), medals.earned),
            .detail = detailOf(level, medals, par),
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
    const std::optional<Score> par = parInCampaign(source.shell.current().chapter(), won->identity);
    Medals medals = medalsOf(won->summary, par);
    medals.earned = std::max(medals.earned, Mark::Solved);
    return Card{.tone = Card::Tone::Good,
                .title = fmt::format("Solved: {}{}", won->title, praiseFor(medals.earned)),
                .detail = !won->score ? "For its star, win it without what you brought"
                                      : level.game().scoring().describe(*won->score) +
                                            wayToNextMark(medals, par, won->assistance,
                                                          level.assistanceScale()),
                .medals = medals};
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
