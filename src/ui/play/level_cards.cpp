#include <fmt/core.h>

#include "ui/actions/task_starters.h"
#include "ui/files/encoding_sheet.h"
#include "ui/play/cards.h"
#include "ui/record/solutions_sheet.h"
#include "ui/words/tools.h"

namespace nudge::ui {
namespace {

using Tone = Card::Tone;
using Whose = KeptSolutions::Whose;

BackgroundTask* latestTask(BackgroundTasks& tasks, bool timed) {
  const auto latest =
      std::find_if(tasks.all().rbegin(), tasks.all().rend(),
                   [&](const BackgroundTask& task) { return task.isTimed() == timed; });
  return latest != tasks.all().rend() ? &*latest : nullptr;
}

Shell::Action cancellingLatest(BackgroundTasks& tasks, bool timed) {
  return [&tasks, timed] {
    if (BackgroundTask* task = latestTask(tasks, timed)) task->cancel();
  };
}

// Puts what the present line is compared with on the timeline, and compares that with it instead.
void swapCompared(LevelInPlay& level) {
  const Line& line = level.timeline().history().line();
  Comparison other(line.label.title(), level.timeline().start(), line.moves);
  level.edit([&](Timeline& timeline) {
    const std::size_t cursor = timeline.history().cursor();
    timeline.load(level.comparison()->moves());
    timeline.jumpTo(cursor);
  });
  level.compareWith(std::move(other));
}

std::optional<Card> twinCard(Shell& shell, const LevelSolutions& solutions) {
  const KeptSolution* twin = solutions.solutionOfTwin();
  if (twin == nullptr) return std::nullopt;
  const LevelName& name = twin->stored.wonAs;
  std::string detail =
      name.collection.empty() ? "The same board" : name.caption + " in " + name.collection;
  if (solutions.isTurned(*twin)) detail += ", turned or mirrored";
  return Card{Tone::Good,
              "twin",
              "A twin of a level that you have solved",
              detail,
              {{"My solutions", [&shell] { showSolutionsSheet(shell); }}}};
}

std::optional<Card> endsCard(const LevelInPlay& level, PlayMode mode, const PuzzleWords& words) {
  const bool hasGhosts = level.otherEnd() != nullptr;
  if (mode == PlayMode::Reverse) {
    return Card{Tone::Plain, "reverse", std::string(words.reverseAim),
                hasGhosts ? "Or onto the dashed ghosts, where you left them in forward play"
                          : std::string(words.reverseEnd)};
  }
  if (!hasGhosts) return std::nullopt;
  return Card{Tone::Plain, "reverse", "The ghosts show your reverse play",
              std::string(words.howToMeet)};
}

}  // namespace

std::optional<Card> shorteningCard(const CardSource& source) {
  const BackgroundTask* task = latestTask(source.shell.tasks(), true);
  if (task == nullptr) return std::nullopt;
  const Shell::Action stop = cancellingLatest(source.shell.tasks(), true);
  return Card{Tone::Plain,      "tidy",        task->title(), "Stopping keeps the best so far",
              {{"Stop", stop}}, task->share(), false,         stop};
}

std::optional<Card> taskCard(const CardSource& source) {
  const BackgroundTask* task = latestTask(source.shell.tasks(), false);
  if (task == nullptr) return std::nullopt;
  return Card{Tone::Plain,
              "waiting",
              task->title(),
              fmt::format("{} of {}", task->done(), task->total()),
              {{"Cancel", cancellingLatest(source.shell.tasks(), false)}},
              task->share()};
}

std::optional<Card> comparisonCard(const CardSource& source) {
  LevelInPlay& level = source.level;
  if (!level.comparison()) return std::nullopt;
  const Scoring& scoring = level.game().scoring();
  const auto done = [&level] { level.compareWith({}); };
  return Card{.icon = "compare",
              .title = "Ghost: " + level.comparison()->name(),
              .detail = fmt::format("It has {}; this line has {}",
                                    scoring.describe(level.comparison()->score()),
                                    scoring.describe(level.scoreOfLine())),
              .replies = {{"Swap", [&level] { swapCompared(level); }}, {"Done", done}},
              .dismiss = done};
}

std::optional<Card> meetingCard(const CardSource& source) {
  if (!source.level.canJoin()) return std::nullopt;
  return Card{Tone::Good,
              "reverse",
              "The two ends meet here",
              "You have been here from the other end too",
              {{"Join", [&level = source.level] { level.join(); }}}};
}

std::optional<Card> arrivalCard(const CardSource& source) {
  Toolbox& toolbox = source.shell.toolbox();
  if (!toolbox.arrival()) return std::nullopt;
  const ToolWords& words = wordsFor(*toolbox.arrival());
  const auto dismiss = [&toolbox] { toolbox.dismissArrival(); };
  return Card{.icon = words.icon,
              .title = fmt::format("A new tool: {}", words.name),
              .detail = std::string(words.about),
              .replies = {{"OK", dismiss}},
              .dismiss = dismiss};
}

// What there is to say of a level before its first move.
std::optional<Card> openingCard(const CardSource& source) {
  if (!source.level.timeline().history().atStart()) return std::nullopt;
  Shell& shell = source.shell;
  OpenCollection& current = shell.current();
  if (!current.collection()->encodingNotice.empty()) {
    const std::string& chosen = current.place().readAs.encoding;
    return Card{.icon = "info",
                .title = "Some letters may be wrong",
                .detail = chosen.empty() ? "Nudge can't tell their encoding"
                                         : "They don't fit the chosen " + chosen,
                .replies = {{"Encoding…", [&shell] { showEncodingSheet(shell); }}}};
  }
  if (current.offersImport()) {
    return Card{Tone::Plain,
                "import",
                "This collection comes with solutions",
                "If they are yours, import them",
                {{"Not mine", [&current] { current.settleImport(current.place().address); }},
                 {"Import", [&shell, &current] {
                    startImport(shell.tasks(), current.place().address, current.collection());
                  }}}};
  }
  const PlayMode mode = *current.place().mode;
  if (mode == PlayMode::Forward && source.level.solutions().isSolved())
    return twinCard(shell, source.level.solutions());
  return endsCard(source.level, mode, shell.uiOf(*current.level().setup).words);
}

}  // namespace nudge::ui
