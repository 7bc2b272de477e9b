#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/session/intent.h"
#include "play/session/pointing.h"
#include "play/session/searching.h"
#include "puzzle/planner.h"

namespace nudge {

// The plan that a tap on `target` would run.
struct Preview {
  Cell target = Cell::None;
  Moves moves;
  Score cost;
  OtherPieces others = OtherPieces::Stay;
  Cell piece = Cell::None;          // The chosen one, if there is one.
  std::vector<Cell> steppingAside;  // Pieces that move, and whose cells are filled again.
  bool isRelay = false;             // One of those travels on, and another takes its place.
};

// A plan that waits for a second tap on `target`.
struct Proposal {
  Cell target = Cell::None;
  Answer answer;
  Assistance assistance = Assistance::None;
  std::string title;
  std::unique_ptr<const Game> outcome;
  std::vector<Relocation> relocations;
};

// A request that has been answered, kept so that the debugger can run it again with a Trace.
struct AnsweredRequest {
  Request request;
  std::unique_ptr<const Game> origin;
  Answer answer;
  double seconds = 0;
};

// Turns intents into plans, strictly in the order in which they came.
class Session {
 public:
  struct Options {
    Preference preference = Preference::FewestMoves;
    bool holdPlans = false;
    Assistance assistance = kDefaultAssistance;
    Warnings warnings = Warnings::Plain;
    bool offersFinish = true;
    std::chrono::milliseconds timeLimit = PlanOptions::kUsualTimeLimit;
  };

  Session(Timeline timeline, Background& background)
      : timeline_(std::move(timeline)),
        pointing_(timeline_, background),
        planning_(background),
        previewing_(background) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const Options& options() const { return options_; }
  void setOptions(const Options& options);

  // Acts at once, unless an earlier intent is still being planned.
  void submit(const Intent& intent);
  // Previews a tap on `target`, or the end of a drag.
  void pointAt(Cell target) { pointAlong({.to = target}); }
  void pointAlong(const Stroke& given);
  std::size_t tool() const { return pointing_.tool(); }
  void takeTool(std::size_t tool) { pointing_.takeTool(tool); }
  // Collects finished searches and moves the picture on.
  void update(float seconds, float speed);
  // Stops the running search, and forgets the intents that wait behind it.
  void cancel();

  // For changes that are not intents. Cancels whatever was being planned for the old position.
  Timeline& takeOverTimeline();
  void settleWin(Moment win) { timeline_.settleWin(win); }
  bool takeChange();

  // Gives the debugger a search that was not one of the session's own.
  void offerForInspection(AnsweredRequest answered) {
    hasJustFailed_ = !answered.answer.found();
    lastAnswered_ = std::make_shared<const AnsweredRequest>(std::move(answered));
  }

  const Timeline& timeline() const { return timeline_; }
  const std::optional<Selection>& selection() const { return pointing_.selection(); }
  const std::vector<Cell>& walkable() const { return pointing_.walkable(); }
  const std::optional<Proposal>& proposal() const { return proposal_; }
  const std::optional<Preview>& preview() const { return preview_; }
  const std::shared_ptr<const AnsweredRequest>& lastAnswered() const { return lastAnswered_; }
  // Whether the last search found nothing, and the timeline has not changed since.
  bool hasJustFailed() const { return hasJustFailed_; }
  std::optional<Notice> takeNotice();

  bool planning() const { return planning_.busy() || planning_.peek(); }
  bool findingTargets() const { return pointing_.findingTargets(); }
  // Nothing unless Finish may be offered, if its search succeeds.
  std::optional<Request> finish() const {
    return options_.offersFinish ? pointing_.finish() : std::nullopt;
  }
  bool allowsGroups() const { return pointing_.allowsGroups(); }
  PlanOptions planOptions() const { return pointing_.planOptions(); }
  // Where the player has shown manoeuvres, while the assistance in use is the one that repeats
  // them.
  std::span<const Cell> placesOfManoeuvres() const;
  // Whether the latest manoeuvre is news, which it is until cargo is moved again.
  bool hasJustLearned() const { return !placesOfManoeuvres().empty() && learnedAt_ == progress(); }
  bool busy() const { return planning() || previewing_.busy() || timeline_.playback().moving(); }

 private:
  const Planner& planner() const { return timeline_.game().planner(); }
  std::pair<LineNumber, std::uint32_t> progress() const;
  bool hasLineEnded() const { return timeline_.game().solved() && !timeline_.history().atStart(); }
  void carryOn();
  void act(const Intent& intent);
  void tap(intent::Tap on);
  void follow(Pointing::Meaning meaning);
  void run(intent::Command command);
  void deselect();
  void settle(SearchResult result);
  void play(const Answer& answer, Assistance assistance, const std::string& title);
  void collectPreview();
  void noteWarningsSeen();

  Timeline timeline_;
  Pointing pointing_;
  Options options_;
  std::deque<Intent> waiting_;
  Request request_;
  Latest<SearchResult> planning_;
  Latest<SearchResult> previewing_;
  Cell pointedAt_ = Cell::None;
  std::size_t strokeLength_ = 0;
  std::optional<Proposal> proposal_;
  std::optional<Preview> preview_;
  std::optional<Notice> notice_;
  std::optional<std::pair<LineNumber, std::uint32_t>> learnedAt_;  // The line and its progress.
  std::shared_ptr<const AnsweredRequest> lastAnswered_;
  bool hasJustFailed_ = false;
};

}  // namespace nudge
