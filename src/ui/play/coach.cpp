#include "ui/play/coach.h"

#include <fmt/core.h>

#include "base/changed.h"
#include "base/text.h"
#include "search/job.h"
#include "ui/board/cell_painter.h"
#include "ui/board/marks.h"

namespace nudge::ui {
namespace {

constexpr std::chrono::seconds kOptimisingTime{10};

std::vector<std::string> storedGamesOf(const LevelRecord& level) {
  std::vector<std::string> games;
  for (const SavedGame& game : level.games) {
    if (level.setup->modeOf(game.moves) == PlayMode::Forward) games.push_back(game.moves);
  }
  return games;
}

std::string starNoteFor(Help used, const HelpScale& scale) {
  if (isLegwork(used)) return "a star";
  if (used == Help::Hints) return "no star after a hint";
  if (used == Help::Unknown) return "no star for loaded moves";
  return fmt::format("no star with {}", scale.labelOf(used));
}

}  // namespace

Coach::Coach(Shell& shell, Session& session, Shell::Action playOn)
    : shell_(shell),
      session_(session),
      playOn_(std::move(playOn)),
      hinter_(session, storedGamesOf(shell.workspace().level())) {}

Coach::~Coach() = default;

void Coach::update(Gui& gui) {
  const Settings& settings = shell_.workspace().settings();
  if (!settings.warnings) watch_.reset();
  if (settings.warnings && !watch_) watch_.emplace(session_);
  if (watch_) watch_->update();
  // The warning waits for the picture to catch up with the push.
  warned_ = watch_ && watch_->deadlock() != nullptr &&
            (warned_ || !session_.timeline().playback().moving());
  hinter_.update();

  if (optimising_ && optimisedRevision_ != session_.timeline().revision()) optimising_.reset();
  if (const auto moves = optimising_ ? optimising_->take() : std::nullopt) finishOptimising(*moves);
  const bool working = optimising_ || hinter_.step() == Hinter::Step::Searching;
  const auto now = std::chrono::steady_clock::now();
  if (!working) idleAt_ = now;
  secondsWorking_ = std::chrono::duration<float>(now - idleAt_).count();
  // Slowly, to leave the cores to the search.
  if (busy()) gui.wakeIn(secondsWorking_ > 0.3F ? 0.1F : 0);
}

bool Coach::busy() const {
  return optimising_ || hinter_.step() == Hinter::Step::Searching || (watch_ && watch_->busy());
}

bool Coach::canHint() const { return !session_.timeline().game().solved(); }

bool Coach::canOptimise() const { return session_.timeline().game().solved() && !optimising_; }

const Deadlock* Coach::warning() const { return warned_ && watch_ ? watch_->deadlock() : nullptr; }

const std::vector<Cell>& Coach::losingTargets() const {
  static const std::vector<Cell> none;
  return watch_ ? watch_->losingTargets() : none;
}

void Coach::playRest() {
  if (!hasHint()) return;
  hinter_.queueRest();
  playOn_();
}

void Coach::goBack() {
  if (const Deadlock* deadlock = warning()) session_.takeOverTimeline().glideTo(deadlock->move);
}

void Coach::dismiss() {
  if (optimising_) optimising_->stop();
  hinter_.dismiss();
}

void Coach::hint() {
  if (hinter_.step() != Hinter::Step::Searching) idleAt_ = std::chrono::steady_clock::now();
  hinter_.ask();
}

void Coach::optimise() {
  if (!canOptimise()) return;
  idleAt_ = std::chrono::steady_clock::now();
  const Timeline& timeline = session_.timeline();
  optimisedRevision_ = timeline.revision();
  const MoveSpan played = timeline.history().played();
  optimising_ = std::make_unique<Job<Moves>>(
      [start = timeline.start().clone(), moves = Moves(played.begin(), played.end()),
       preference = shell_.workspace().settings().preference()](Budget& budget) {
        Budget limited = budget.branch({.time = kOptimisingTime});
        return start->advisor().optimise(moves, metricOf(preference), limited).moves;
      });
}

void Coach::finishOptimising(const Moves& moves) {
  optimising_.reset();
  // A job that fails leaves no moves.
  if (moves.empty()) return shell_.toast("Nudge ran out of memory");
  const Timeline& timeline = session_.timeline();
  const Score score = timeline.start().costOf(moves);
  if (score == timeline.game().score()) return shell_.toast("Nudge found no shorter way");
  shell_.workspace().keepOptimised(timeline.start().notation().write(moves));
  shell_.toast(fmt::format("Shortened to {}. It is under Solutions in the menu.",
                           timeline.game().scoring().describe(score)));
}

std::optional<Card> Coach::hintCard() {
  const HelpScale& wording = shell_.workspace().helpScale();
  const Reply more{
      std::string(hinter_.step() == Hinter::Step::WhichPiece ? wording.askForMore : "Do it"),
      [this] { hint(); }};
  const Reply rest{"Play the rest", [this] { playRest(); }};
  const Reply close{"OK", [this] { dismiss(); }};
  switch (hinter_.step()) {
    case Hinter::Step::Searching:
      return Card{Card::Tone::Plain,
                  "hint",
                  "Looking for a solution…",
                  fmt::format("{:.0f} s", secondsWorking_),
                  {{"Cancel", close.action}},
                  secondsWorking_ / static_cast<float>(HintLimits().solving.time.count())};
    case Hinter::Step::WhichPiece:
      return Card{Card::Tone::Plain,
                  "hint",
                  std::string(wording.firstHint),
                  "The level can still be solved",
                  {rest, more}};
    case Hinter::Step::WhereTo: {
      const std::string caption =
          session_.timeline().game().notation().outline(hinter_.nextPlan()).front().caption;
      return Card{Card::Tone::Plain,
                  "hint",
                  caption.empty() ? "Take it along this way" : caption,
                  "The level can still be solved",
                  {rest, more}};
    }
    case Hinter::Step::Lost:
      if (!hinter_.movesBack())
        return Card{Card::Tone::Bad,
                    "warning",
                    "There is no solution from here",
                    "Nudge found none from earlier either",
                    {close}};
      return Card{Card::Tone::Bad,
                  "warning",
                  "There is no solution from here",
                  "It could be solved " + counted(*hinter_.movesBack(), "move") + " ago",
                  {{"Go back", more.action}}};
    case Hinter::Step::GaveUp:
      return Card{Card::Tone::Plain,
                  "help",
                  hinter_.ranOutOfMemory() ? "Nudge ran out of memory" : "Nudge gave up",
                  "There may still be a solution",
                  {close}};
    case Hinter::Step::None:
      break;
  }
  return std::nullopt;
}

Card Coach::winCard(const Reply& wayOn) {
  const Workspace& workspace = shell_.workspace();
  if (optimising_) {
    return {Card::Tone::Plain,
            "tidy",
            "Shortening your solution…",
            "Stopping keeps the best so far",
            {{"Stop", [this] { dismiss(); }}},
            secondsWorking_ / kOptimisingTime.count()};
  }
  const Scoring scoring = session_.timeline().game().scoring();
  const Help help = session_.timeline().history().helpUsed();
  Card card{Card::Tone::Good,
            isLegwork(help) ? "star" : "solved",
            workspace.winIsNewBest() ? "Solved! A new best" : "Solved!",
            scoring.describe(session_.timeline().game().score()),
            {wayOn}};
  card.detail += "  ·  " + starNoteFor(help, workspace.helpScale());
  if (const auto& best = workspace.bestKnown())
    card.detail += "  ·  best known " + scoring.abbreviate(*best);
  if (canOptimise()) card.replies.insert(card.replies.begin(), {"Shorten", [this] { optimise(); }});
  return card;
}

std::optional<Card> Coach::card(const std::optional<Reply>& wayOn) {
  std::optional<Card> card = wayOn ? winCard(*wayOn) : hintCard();
  if (const Deadlock* deadlock = warning(); !card && deadlock != nullptr) {
    card = {Card::Tone::Bad,
            "warning",
            deadlock->reason,
            "The level can't be won from here",
            {{"Go back", [this] { goBack(); }}}};
  }
  const std::string title = card ? card->title : "";
  if (changed(lastTitle_, title) && card && !wayOn) {
    shell_.noteMessage(title);
    if (card->tone == Card::Tone::Bad) shell_.speaker().ask(Sound::Warn);
  }
  if (!card && session_.canFinish()) {
    card = {Card::Tone::Good,
            "check",
            "Only legwork is left",
            "Nudge can take the rest home",
            {{"Finish", [this] { session_.submit(intent::Command::Finish); }}}};
  }
  return card;
}

void Coach::drawUnderPieces(const Scene& scene, const PuzzleView& view) const {
  const Game& game = session_.timeline().game();
  CellPainter cells(scene.canvas, scene.projection);
  if (hasHint()) cells.tile(game.grid().pointOf(hinter_.relocation().from), scene.palette.goal);
  if (hinter_.step() == Hinter::Step::WhereTo) {
    cells.frame(game.grid().pointOf(hinter_.relocation().to), scene.palette.goal);
    view.drawRoute(scene, game, hinter_.nextPlan());
  }
  if (const Deadlock* deadlock = warning()) {
    for (const Cell cell : deadlock->culprits) {
      if (game.planner().pieceAt(cell) == Role::Cargo)
        cells.tile(game.grid().pointOf(cell), scene.palette.warning);
    }
  }
}

void Coach::drawOverPieces(const Scene& scene) const {
  const Game& game = session_.timeline().game();
  if (hasHint())
    drawBadge(scene, game.grid().pointOf(hinter_.relocation().from), "hint", scene.palette.text);
  if (const Deadlock* deadlock = warning()) {
    for (const Cell cell : deadlock->culprits) {
      if (game.planner().pieceAt(cell) == Role::Cargo)
        drawBadge(scene, game.grid().pointOf(cell), "close", scene.palette.warning);
    }
  }
}

}  // namespace nudge::ui
