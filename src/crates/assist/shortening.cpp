#include "crates/assist/shortening.h"

#include <algorithm>

#include "crates/assist/shortest_plan.h"
#include "crates/plan/outline.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

// Most plans are settled by a first search for the best one. The others are improved a few runs at
// a time, which also works where there are too many positions to try, before a second search.
class Shortening {
 public:
  Shortening(const Position& start, const MoveTask& task, const Bystanders& bystanders,
             Preference preference, Answer& plan)
      : start_(start), task_(task), preference_(preference), bystanders_(bystanders), plan_(plan) {}

  void run(const Budget& budget) {
    if (bystanders_.repertoire) return withinAFrame(budget);
    // A plan that displaces other crates was chosen for displacing few, which a search for the
    // shortest would undo.
    const auto whole = plan_.others == OtherPieces::Move
                           ? nullptr
                           : Subproblem::of(start_, task_, bystanders_, Subproblem::Swaps::Allowed,
                                            budget.meter());
    if (whole &&
        searchAll(*whole, budget.branch({.work = kParameters.planner.workOfFirstSearch}))) {
      plan_.optimal = bystanders_.areAll;
      return;
    }
    Budget forStretches = budget.branch({.work = kParameters.planner.workOfStretches});
    for (std::size_t width = 2; width / 2 < runs().size() && !forStretches.exhausted();
         width *= 2) {
      for (std::size_t first = 0; first + width / 2 < runs().size(); first += width / 2)
        shortenStretch(first, width, forStretches);
    }
    if (whole && searchAll(*whole, budget.branch({.work = kParameters.planner.workOfSecondSearch})))
      plan_.optimal = bystanders_.areAll;
    plan_.interrupted = !plan_.optimal && budget.exhausted();
  }

 private:
  // Known moves are the default, and their plans are made of the player's own runs, so an answer at
  // once is worth more than a few steps. Where all the crates are too many, it tries those that the
  // plan moves.
  void withinAFrame(const Budget& budget) {
    const auto searchWith = [&](const Bystanders& some) {
      const auto subproblem =
          Subproblem::of(start_, task_, some, Subproblem::Swaps::Allowed, budget.meter());
      return subproblem &&
             searchAll(*subproblem,
                       budget.branch({.work = kParameters.knownMoves.workForShortening}));
    };
    plan_.optimal = searchWith(bystanders_);
    const std::vector<CrateRun> made = runs();
    Bystanders moved = bystanders_;
    const auto stays = [&](Cell cell) {
      return std::ranges::count(made, cell, &CrateRun::from) == 0;
    };
    if (!plan_.optimal && std::erase_if(moved.movable, stays) > 0) searchWith(moved);
    plan_.interrupted = !plan_.optimal && budget.exhausted();
  }

  std::vector<CrateRun> runs() const { return crateRunsOf(start_, plan_.moves); }

  static Score costOf(const Position& position, MoveSpan moves) {
    return after(position, moves).score() - position.score();
  }

  // Returns whether it got to the end, so that nothing shorter is left.
  bool searchAll(const Subproblem& subproblem, Budget budget) {
    Answer shorter = findShortestPlan(subproblem, preference_, costOf(start_, plan_.moves), budget);
    if (shorter.found()) plan_.moves = std::move(shorter.moves);
    return shorter.optimal || shorter.verdict == Verdict::Impossible;
  }

  // The moves from `begin` up to `end` as a task of their own, for just the crates that they
  // move.
  std::unique_ptr<Subproblem> subproblemOfStretch(const Position& before, std::size_t begin,
                                                  std::size_t end, WorkMeter& meter) const {
    std::vector<Cell> chosen = task_.crates;
    for (const CrateRun& run : crateRunsOf(start_, MoveSpan(plan_.moves).first(begin)))
      std::ranges::replace(chosen, run.from, run.to);
    const MoveSpan moves = MoveSpan(plan_.moves).subspan(begin, end - begin);
    const Position reached = after(before, moves);
    MoveTask part;
    MoveTask others;
    for (const Relocation& moved : relocationsOf(reached, moves)) {
      if (moved.role != Role::Cargo) continue;
      MoveTask& owner = std::ranges::count(chosen, moved.from) > 0 ? part : others;
      owner.crates.push_back(moved.from);
      owner.targets.push_back(moved.to);
    }
    // Which side of the displaced crates the pusher ends on can decide whether the level is lost.
    const bool displaces = plan_.others == OtherPieces::Move;
    part.finish = end < plan_.moves.size() || displaces ? reached.pusher() : task_.finish;
    return Subproblem::of(before, part, others,
                          displaces ? Subproblem::Swaps::Barred : Subproblem::Swaps::Allowed,
                          meter);
  }

  // From the end of the run before `first` to the first push after `width` runs.
  void shortenStretch(std::size_t first, std::size_t width, Budget& budget) {
    if (!budget.spend(kParameters.cost.subproblem.of(start_.grid().cellCount()) +
                      plan_.moves.size()))
      return;
    const std::vector<CrateRun> all = runs();
    const MoveSpan moves = plan_.moves;
    const std::size_t begin = first == 0 ? 0 : all[first - 1].end;
    const std::size_t end = first + width < all.size() ? all[first + width].begin : moves.size();
    const Position before = after(start_, moves.first(begin));
    const auto subproblem = subproblemOfStretch(before, begin, end, budget.meter());
    if (!subproblem) return;
    const Answer shorter = findShortestPlan(
        *subproblem, preference_, costOf(before, moves.subspan(begin, end - begin)), budget);
    if (!shorter.found()) return;

    Moves spliced(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(begin));
    std::ranges::copy(shorter.moves, std::back_inserter(spliced));
    std::ranges::copy(moves.subspan(end), std::back_inserter(spliced));
    // The short cut may pass by a key that is needed later.
    if (areLegal(start_, spliced)) plan_.moves = std::move(spliced);
  }

  const Position& start_;
  const MoveTask& task_;
  Preference preference_;
  const Bystanders& bystanders_;
  Answer& plan_;
};

}  // namespace

void shortenPlan(const Position& position, const MoveTask& task, const Bystanders& bystanders,
                 Preference preference, Answer& plan, const Budget& budget) {
  Shortening(position, task, bystanders, preference, plan).run(budget);
}

}  // namespace nudge::crates
