#include "ui/play/level_cards.h"

#include <fmt/core.h>

#include "base/text.h"
#include "library/errands.h"
#include "ui/sheets/encoding_sheet.h"

namespace nudge::ui {
namespace {

using Tone = Card::Tone;

Errand* latestErrand(const Workspace& workspace, bool timed) {
  Errand* latest = nullptr;
  for (const std::unique_ptr<Errand>& errand : workspace.errands()) {
    if (errand->isTimed() == timed) latest = errand.get();
  }
  return latest;
}

void cancelLatestErrand(const Workspace& workspace, bool timed) {
  if (Errand* errand = latestErrand(workspace, timed)) errand->cancel();
}

// Puts what the present line is compared with on the timeline, and compares that with it instead.
void swapCompared(LevelInPlay& level) {
  Timeline& timeline = level.session()->takeOverTimeline();
  const Line& line = timeline.history().line();
  const std::size_t cursor = timeline.history().cursor();
  Comparison other(line.label.title(), timeline.start(), line.moves);
  timeline.load(level.comparison()->moves());
  timeline.jumpTo(cursor);
  level.comparison() = std::move(other);
}

Card comparisonCard(Workspace& workspace) {
  LevelInPlay& level = *workspace.inPlay();
  const Comparison& compared = *level.comparison();
  const Scoring& scoring = workspace.level().setup->scoring();
  return {Tone::Plain,
          "compare",
          "The ghost is " + compared.name(),
          fmt::format("{}  ·  this line {}", scoring.abbreviate(compared.metrics()),
                      scoring.abbreviate(level.metricsOfLine())),
          {{"Swap", [&level] { swapCompared(level); }},
           {"Done", [&workspace] { dismissUrgentCard(workspace); }}}};
}

Card twinCard(Workspace& workspace, const KeptSolution& solution) {
  const LevelName& name = solution.stored.wonAs;
  std::string detail =
      name.collection.empty() ? "The same board" : name.caption + " in " + name.collection;
  if (workspace.inPlay()->solutions().isTurned(solution)) detail += ", turned or mirrored";
  return {Tone::Good, "twin", "A twin of a level that you have solved", detail};
}

// These are only shown before the first move.
std::optional<Card> openingCard(Shell& shell) {
  Workspace& workspace = shell.workspace();
  if (!workspace.collection()->encodingNotice.empty()) {
    const std::string& chosen = workspace.place().readAs.encoding;
    return Card{.icon = "info",
                .title = "Some letters may be wrong",
                .detail = chosen.empty() ? "Nudge can't tell their encoding"
                                         : "They don't fit the chosen " + chosen,
                .replies = {{"Encoding…", [&shell] { shell.show(makeEncodingSheet(shell)); }}}};
  }
  if (workspace.offersImport()) {
    return Card{Tone::Plain,
                "import",
                "This collection comes with solutions",
                "If they are yours, import them",
                {{"Not mine", [&workspace] { workspace.settleImport(workspace.place().address); }},
                 {"Import", [&workspace] {
                    startImport(workspace, workspace.place().address, workspace.collection());
                  }}}};
  }
  if (const KeptSolution* solution = workspace.inPlay()->solutionOfTwin())
    return twinCard(workspace, *solution);
  if (workspace.inPlay()->otherEnd() == nullptr) return std::nullopt;
  return Card{Tone::Plain, "reverse",
              workspace.place().mode == PlayMode::Reverse ? "The ghosts show your forward play"
                                                          : "The ghosts show your reverse play",
              "Get the crates there, and the two ends join"};
}

}  // namespace

std::optional<Card> urgentCard(Shell& shell) {
  Workspace& workspace = shell.workspace();
  if (const Errand* errand = latestErrand(workspace, true)) {
    return Card{Tone::Plain,
                "tidy",
                errand->title(),
                "Stopping keeps the best so far",
                {{"Stop", [&workspace] { dismissUrgentCard(workspace); }}},
                errand->share()};
  }
  return workspace.inPlay()->comparison() ? std::optional(comparisonCard(workspace)) : std::nullopt;
}

void dismissUrgentCard(Workspace& workspace) {
  if (latestErrand(workspace, true) == nullptr) workspace.inPlay()->comparison().reset();
  cancelLatestErrand(workspace, true);
}

std::optional<Card> meetingCard(LevelInPlay& level) {
  if (!level.canJoin()) return std::nullopt;
  return Card{Tone::Good,
              "reverse",
              "The two ends meet here",
              "Nudge can join them into a solution",
              {{"Join", [&level] { level.join(); }}}};
}

std::optional<Card> quietCard(Shell& shell) {
  Workspace& workspace = shell.workspace();
  LevelInPlay& level = *workspace.inPlay();
  if (const Errand* errand = latestErrand(workspace, false)) {
    return Card{Tone::Plain,
                "waiting",
                errand->title(),
                fmt::format("{} of {}", errand->done(), errand->total()),
                {{"Cancel", [&workspace] { cancelLatestErrand(workspace, false); }}},
                errand->share()};
  }
  return level.session()->timeline().history().atStart() ? openingCard(shell) : std::nullopt;
}

}  // namespace nudge::ui
