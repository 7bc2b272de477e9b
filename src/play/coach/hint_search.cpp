#include "play/coach/hint_search.h"

#include "base/input_error.h"

namespace nudge {

HintSearch::HintSearch(const Timeline& timeline, std::vector<std::string> storedGames,
                       const HintLimits& limits, std::shared_ptr<PausedSearch> paused)
    : start_(timeline.start().clone()),
      played_(timeline.history().played().begin(), timeline.history().played().end()),
      storedGames_(std::move(storedGames)),
      limits_(limits),
      paused_(std::move(paused)) {
  for (const History::Plan& plan : timeline.history().line().plans) {
    if (plan.begin < played_.size()) planStarts_.push_back(plan.begin);
  }
}

Answer HintSearch::solveAt(std::size_t cursor, Budget& searching, Budget& budget,
                           std::shared_ptr<PausedSearch>* paused) const {
  const auto game = start_->clone();
  game->applyAll(MoveSpan(played_).first(cursor));
  const Advisor& advisor = game->advisor();
  for (const std::string& text : storedGames_) {
    try {
      if (auto onward = advisor.rejoin(*start_, start_->notation().read(text).moves))
        return Answer::success(std::move(*onward));
    } catch (const InputError&) {
      // A stored game that is not even moves is no help, and no reason to stop.
    }
  }
  Answer answer = advisor.solve({.threads = limits_.threads, .paused = paused}, searching, nullptr);
  // The solver's first answer wanders, which makes for puzzling hints. So does the one with the
  // fewest moves, as it leaves crates halfway to save a few steps. Each box change is one hint.
  Budget polishing = budget.branch(limits_.polishing);
  if (answer.found())
    answer.moves =
        advisor.optimise(answer.moves, {Metric::BoxChanges, limits_.threads}, polishing).moves;
  return answer;
}

Advice HintSearch::adviceAt(std::size_t cursor, MoveSpan onward) const {
  Advice advice{.cursor = cursor};
  advice.game.assign(played_.begin(), played_.begin() + static_cast<std::ptrdiff_t>(cursor));
  advice.game.insert(advice.game.end(), onward.begin(), onward.end());
  return advice;
}

Advice HintSearch::operator()(Budget& budget) {
  const auto begun = Budget::Clock::now();
  const auto deadlock = start_->advisor().firstDeadlock(played_, budget);
  Budget solving = budget.branch(limits_.solving);
  const Answer now =
      deadlock ? Answer::impossible({}) : solveAt(played_.size(), solving, budget, &paused_);
  Advice advice = now.found() ? adviceAt(played_.size(), now.moves) : Advice{};

  // What is lost stays lost, so the last position that is not can be found by halving. The first
  // try is the latest, which is usually it.
  std::size_t low = 0;
  std::size_t high = now.verdict == Verdict::Impossible ? planStarts_.size() : 0;
  while (deadlock && high > 0 && planStarts_[high - 1] > deadlock->move) --high;
  for (std::size_t probe = high - 1; low < high && !budget.exhausted(); probe = (low + high) / 2) {
    Budget searching = budget.branch(limits_.earlierPosition);
    const Answer earlier = solveAt(planStarts_[probe], searching, budget);
    if (earlier.found()) advice = adviceAt(planStarts_[probe], earlier.moves);
    earlier.found() ? low = probe + 1 : high = probe;
  }
  advice.verdict = now.verdict;
  if (now.verdict == Verdict::GaveUp) advice.limit = now.reason.why;
  advice.paused = std::move(paused_);
  advice.seconds = std::chrono::duration<double>(Budget::Clock::now() - begun).count();
  return advice;
}

}  // namespace nudge
