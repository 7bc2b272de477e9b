#include "ui/words/reports.h"

#include <fmt/core.h>

#include "base/text.h"
#include "base/unicode.h"
#include "ui/words/reasons.h"

namespace nudge::ui {
namespace {

std::string whatWasAdded(const ImportCount& count) {
  std::vector<std::string> added;
  if (count.solutions > 0) added.push_back(counted(count.solutions, "new solution"));
  if (count.lines > 0) added.push_back(counted(count.lines, "line"));
  if (count.collections > 0) added.push_back(counted(count.collections, "collection"));
  if (added.empty())
    return count.levels > 0 ? "You have all of these wins already"
                            : "There are no winning games to import";
  if (count.solutions == 0) return "Imported " + join(added, ", ");
  return fmt::format("Imported {}, with wins for {}", join(added, ", "),
                     counted(count.levels, "level"));
}

}  // namespace

std::string wordsFor(const ImportReport& report) {
  const ImportCount& count = report.count;
  std::string text = whatWasAdded(count);
  if (!count.failures.empty())
    text += fmt::format(". Left out {} that did not win when replayed, {}in {}",
                        counted(count.failures.size(), "game"),
                        count.failures.size() > 1 ? "the first " : "",
                        printable(wordsFor(count.failures.front())));
  if (count.notOwn > 0)
    text += fmt::format(". Left out {} that the file marks as not yours",
                        counted(count.notOwn, "solution"));
  return text;
}

std::string verdictOn(const Replay& replay, const Scoring& scoring) {
  if (replay.error) return wordsFor(*replay.error);
  return fmt::format("{} {}{}", replay.solved ? "solved in" : "legal but not solved after",
                     scoring.describe(replay.score), replay.outcome ? ". " + *replay.outcome : "");
}

std::string wordsFor(const FailedGame& game) {
  return game.place + ": " + verdictOn(game.replay, game.scoring);
}

}  // namespace nudge::ui
