#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/session/finish_watch.h"
#include "play/session/intent.h"
#include "play/session/pointing.h"
#include "play/session/task.h"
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
  std::uint64_t revision = 0;  // The timeline's, once the answer had been acted on.
};

// One level being played: turns intents into plans, strictly in the order in which they came.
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

  // Decides where a search runs, and so whether intents have to wait for it.
  using StartTask = std::function<std::unique_ptr<Task>(const Search&)>;
  static std::unique_ptr<Task> startUsualTask(const Search& search) {
    return std::make_unique<Task>(search);
  }

  explicit Session(Timeline timeline, StartTask startTask = startUsualTask)
      : timeline_(std::move(timeline)), startTask_(std::move(startTask)) {}

  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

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

  // Gives the debugger a search that was not one of the session's own.
  void offerForInspection(AnsweredRequest answered) {
    lastAnswered_ = std::make_shared<const AnsweredRequest>(std::move(answered));
  }

  const Timeline& timeline() const { return timeline_; }
  const std::optional<Selection>& selection() const { return pointing_.selection(); }
  const std::optional<Proposal>& proposal() const { return proposal_; }
  const std::optional<Preview>& preview() const { return preview_; }
  const std::shared_ptr<const AnsweredRequest>& lastAnswered() const { return lastAnswered_; }
  std::optional<Notice> takeNotice();

  bool planning() const { return planning_ != nullptr; }
  bool findingTargets() const { return pointing_.findingTargets(); }
  bool lookingForFinish() const { return finishWatch_.busy(); }
  bool canFinish() const { return finishWatch_.canFinish(); }
  bool allowsGroups() const { return pointing_.allowsGroups(); }
  PlanOptions planOptions() const { return pointing_.planOptions(); }
  Warnings warnings() const { return options_.warnings; }
  // Where the player has shown any, while the help in use is the one that repeats them.
  std::span<const Cell> placesOfManoeuvres() const;
  // Whether the last of those is news, which it is until cargo is moved again.
  bool hasJustLearned() const { return !placesOfManoeuvres().empty() && learnedAt_ == progress(); }
  bool busy() const { return planning() || previewing_ || timeline_.playback().moving(); }

 private:
  const Planner& planner() const { return timeline_.game().planner(); }
  std::pair<LineNumber, std::uint32_t> progress() const;
  void carryOn();
  void act(const Intent& intent);
  void tap(intent::Tap on);
  void follow(Pointing::Meaning meaning);
  void run(intent::Command command);
  void deselect();
  void settle(Task::Result result);
  void play(const Answer& answer, Assistance assistance, const std::string& title);
  void collectPreview();
  void noteWarningsSeen();

  Timeline timeline_;
  StartTask startTask_;
  Pointing pointing_{timeline_};
  FinishWatch finishWatch_{timeline_, pointing_};
  Options options_;
  std::deque<Intent> waiting_;
  Request request_;
  std::unique_ptr<Task> planning_;
  std::unique_ptr<Task> previewing_;
  Cell pointedAt_ = Cell::None;
  std::size_t strokeLength_ = 0;
  std::optional<Proposal> proposal_;
  std::optional<Preview> preview_;
  std::optional<Notice> notice_;
  std::optional<std::pair<LineNumber, std::uint32_t>> learnedAt_;  // The line and its progress.
  std::shared_ptr<const AnsweredRequest> lastAnswered_;
};

}  // namespace nudge
