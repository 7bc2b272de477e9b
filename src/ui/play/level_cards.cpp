#include "ui/play/level_cards.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/files/encoding_sheet.h"
#include "ui/record/solutions_sheet.h"
#include "workspace/task_starters.h"

namespace nudge::ui {
namespace {

using Tone = Card::Tone;

BackgroundTask* latestTask(const Workspace& workspace, bool timed) {
  BackgroundTask* latest = nullptr;
  for (const std::unique_ptr<BackgroundTask>& task : workspace.tasks()) {
    if (task->isTimed() == timed) latest = task.get();
  }
  return latest;
}

void cancelLatestTask(const Workspace& workspace, bool timed) {
  if (BackgroundTask* task = latestTask(workspace, timed)) task->cancel();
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
          "Ghost: " + compared.name(),
          fmt::format("It has {}; this line has {}", scoring.describe(compared.score()),
                      scoring.describe(level.scoreOfLine())),
          {{"Swap", [&level] { swapCompared(level); }},
           {"Done", [&workspace] { dismissUrgentCard(workspace); }}}};
}

Card twinCard(LevelInPlay& level, const KeptSolution& twin, const Reply& mySolutions) {
  const LevelName& name = twin.stored.wonAs;
  std::string detail =
      name.collection.empty() ? "The same board" : name.caption + " in " + name.collection;
  if (level.solutions().isTurned(twin)) detail += ", turned or mirrored";
  return {Tone::Good, "twin", "A twin of a level that you have solved", detail, {mySolutions}};
}

Card solvedCard(Shell& shell, const Shell::Action& playOn) {
  Workspace& workspace = shell.workspace();
  LevelInPlay& level = *workspace.inPlay();
  const Reply mySolutions{"My solutions",
                          [&shell, playOn] { shell.show(makeSolutionsSheet(shell, playOn)); }};
  if (const KeptSolution* twin = level.solutionOfTwin()) return twinCard(level, *twin, mySolutions);

  const Scoring& scoring = workspace.level().setup->scoring();
  const Metric metric = workspace.preferredMetric();
  const KeptSolution* best = level.solutions().best(metric, KeptSolutions::Whose::Own);
  std::string detail = "Your best: " + scoring.describe(best->replay.score);
  if (const auto par = level.par(metric)) detail += "  ·  par " + scoring.abbreviate(par->score());
  return {Tone::Good, "solved", "You have solved this level", detail, {mySolutions}};
}

std::optional<Card> endsCard(const Workspace& workspace) {
  const bool hasGhosts = workspace.inPlay()->otherEnd() != nullptr;
  if (workspace.place().mode == PlayMode::Reverse) {
    return Card{Tone::Plain, "reverse", "In reverse: pull the crates to the rings",
                hasGhosts ? "Or to the ghosts of your forward play, and the two ends join"
                          : "End where you can walk to the house"};
  }
  if (!hasGhosts) return std::nullopt;
  return Card{Tone::Plain, "reverse", "The ghosts show your reverse play",
              "Get the crates there, and the two ends join"};
}

// These marks come up whenever the player's moves or settings bring them about, which no lesson can
// foresee. So they are explained as they appear.
std::optional<Card> marksCard(const Session& session) {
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

Card wonVisitCard(const Workspace& workspace, const WonVisit& won) {
  const bool hasStar = won.score && isLegwork(won.assistance);
  return {Tone::Good, hasStar ? "star" : "solved", "Solved: " + won.title,
          won.score ? workspace.level().setup->scoring().describe(*won.score) + "  ·  " +
                          starNoteFor(won.assistance, workspace.assistanceScale())
                    : "For its star, win it without what you brought"};
}

// These are only shown before the first move.
std::optional<Card> openingCard(Shell& shell, const Shell::Action& playOn) {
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
  const bool isSolved = workspace.inPlay()->solutions().isSolved();
  return isSolved && workspace.place().mode == PlayMode::Forward ? solvedCard(shell, playOn)
                                                                 : endsCard(workspace);
}

}  // namespace

std::string starNoteFor(Assistance used, const AssistanceScale& scale) {
  if (isLegwork(used)) return "a star";
  if (used == Assistance::Hints) return "no star after a hint";
  if (used == Assistance::AllWarnings) return "no star with all warnings";
  if (used == Assistance::Unknown) return "no star for loaded moves";
  return fmt::format("no star with {}", scale.labelOf(used));
}

std::optional<Card> urgentCard(Shell& shell) {
  Workspace& workspace = shell.workspace();
  if (const BackgroundTask* task = latestTask(workspace, true)) {
    return Card{Tone::Plain,
                "tidy",
                task->title(),
                "Stopping keeps the best so far",
                {{"Stop", [&workspace] { dismissUrgentCard(workspace); }}},
                task->share()};
  }
  return workspace.inPlay()->comparison() ? std::optional(comparisonCard(workspace)) : std::nullopt;
}

void dismissUrgentCard(Workspace& workspace) {
  if (latestTask(workspace, true) == nullptr) workspace.inPlay()->comparison().reset();
  cancelLatestTask(workspace, true);
}

std::optional<Card> meetingCard(LevelInPlay& level) {
  if (!level.canJoin()) return std::nullopt;
  return Card{Tone::Good,
              "reverse",
              "The two ends meet here",
              "You have been here from the other end too",
              {{"Join", [&level] { level.join(); }}}};
}

std::optional<Card> quietCard(Shell& shell, const Shell::Action& playOn) {
  Workspace& workspace = shell.workspace();
  LevelInPlay& level = *workspace.inPlay();
  if (const BackgroundTask* task = latestTask(workspace, false)) {
    return Card{Tone::Plain,
                "waiting",
                task->title(),
                fmt::format("{} of {}", task->done(), task->total()),
                {{"Cancel", [&workspace] { cancelLatestTask(workspace, false); }}},
                task->share()};
  }
  if (std::optional<Card> marks = marksCard(*level.session())) return marks;
  if (level.wonVisit() && !level.session()->timeline().playback().moving())
    return wonVisitCard(workspace, *level.wonVisit());
  if (const Repeat* repeat = level.repeat()) {
    const auto playAgain = [&level, again = *repeat] {
      level.session()->takeOverTimeline().play(again.moves, again.assistance);
    };
    return Card{Tone::Good,
                "again",
                "You have solved this one before",
                "Nudge can repeat your moves",
                {{"Repeat", playAgain}}};
  }
  return level.session()->timeline().history().atStart() ? openingCard(shell, playOn)
                                                         : std::nullopt;
}

}  // namespace nudge::ui
