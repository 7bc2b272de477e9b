#include "ui/record/effort_sheet.h"

#include "base/text.h"
#include "ui/actions/task_starters.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

constexpr Budget::Seconds kUsualEffort{10};
constexpr std::array<std::string_view, 5> kTimeLabels{"1 s", "10 s", "1 min", "10 min", "1 hour"};
constexpr std::array kTimes{Budget::Seconds(1), kUsualEffort, Budget::Seconds(60),
                            Budget::Seconds(600), Budget::Seconds(3600)};

class EffortSheet final : public Dialog {
 public:
  EffortSheet(Shell& shell, EffortQuestion question)
      : Dialog(shell), question_(std::move(question)) {
    for (const Metric metric : question_.scoring.optimisedMetrics()) {
      if (isProved(question_.metric)) question_.metric = metric;
    }
  }

  void draw(Gui& gui) override {
    const std::span<const Metric> metrics = question_.scoring.optimisedMetrics();
    const std::size_t rows = metrics.size() / 2;
    const float metricsHeight = rows > 0 ? 32 + 48 * static_cast<float>(rows) : 0;
    Rect room = drawFrame(gui, question_.title, {460, metricsHeight + 216});
    gui.paragraph(inset(cutTop(room, gui.px(72)), gui.px(6), 0), question_.about,
                  gui.quiet(Font::Body));
    if (metrics.size() > 1) drawMetrics(gui, cutTop(room, gui.px(metricsHeight)), metrics);
    choice(gui, captioned(gui, cutTop(room, gui.px(80)), question_.timeCaption), kTimeLabels,
           time_);
    if (confirmingButton(gui, cutBottom(room, gui.px(52)), "Start"))
      closeAnd([start = question_.start, metric = question_.metric, time = kTimes[time_]] {
        start(metric, time);
      });
    takeFocusByDefault(gui);
  }

 private:
  bool isProved(Metric metric) const { return std::ranges::count(question_.proved, metric) > 0; }

  void drawMetrics(Gui& gui, Rect rect, std::span<const Metric> metrics) {
    Rect row = captioned(gui, rect, "Fewest");
    for (const Metric metric : metrics) {
      const std::string label = capitalised(question_.scoring.nameOf(metric).plural) +
                                (isProved(metric) ? " (proved)" : "");
      const auto look = metric == question_.metric ? Look::Primary : Look::Filled;
      if (button(gui, columnOf(row, indexOf(metric) % 2, 2), label,
                 {.look = look, .enabled = !isProved(metric)}))
        question_.metric = metric;
      if (indexOf(metric) % 2 == 1) row = Rect::at({row.min.x, row.max.y}, row.size());
    }
  }

  EffortQuestion question_;
  std::size_t time_ = std::ranges::find(kTimes, kUsualEffort) - kTimes.begin();
};

std::vector<Metric> provedMetricsIn(const LevelInPlay& level) {
  std::vector<Metric> proved;
  for (const Metric metric : level.game().scoring().optimisedMetrics()) {
    if (level.solutions().hasProvedBest(metric)) proved.push_back(metric);
  }
  return proved;
}

}  // namespace

void showEffortSheet(Shell& shell, EffortQuestion question) {
  shell.show<EffortSheet>(std::move(question));
}

bool canShorten(const LevelInPlay& level) {
  return provedMetricsIn(level).size() < level.game().scoring().optimisedMetrics().size();
}

bool canShortenWin(const LevelInPlay& level) {
  return level.win() && level.win()->solution && !level.isProving() &&
         !level.solutions().hasProvedBest(level.preferredMetric());
}

void askToShorten(Shell& shell, const WrittenSolution& solution) {
  const LevelInPlay& level = *shell.current().inPlay();
  const Scoring& scoring = level.game().scoring();
  const auto start = [&shell, solution](Metric metric, Budget::Seconds time) {
    shell.closeAllSheets();
    startShortening(shell.tasks(), solution, metric, time);
  };
  showEffortSheet(
      shell,
      {.title = "Shorten",
       .about = "Nudge looks for a shorter way than " + scoring.describe(solution.metrics.score()) +
                ". What it finds is kept beside this solution, never in its place.",
       .scoring = scoring,
       .proved = provedMetricsIn(level),
       .metric = level.preferredMetric(),
       .start = start});
}

// A second try goes on from where the first got to.
void askToShortenWin(Shell& shell) {
  const LevelInPlay& level = *shell.current().inPlay();
  if (!level.win() || !level.win()->solution) return;
  WrittenSolution best = *level.win()->solution;
  for (const KeptSolution& kept : level.solutions().all()) {
    if (kept.stored.origin == Origin::Optimiser && kept.replay.solved &&
        kept.replay.metrics.beats(best.metrics, level.preferredMetric()))
      best = kept.written();
  }
  askToShorten(shell, best);
}

}  // namespace nudge::ui
