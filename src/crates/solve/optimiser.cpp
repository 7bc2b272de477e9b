#include "crates/solve/optimiser.h"

#include <algorithm>

#include "crates/plan/both_ends.h"
#include "crates/plan/walk_planner.h"
#include "crates/rules/move_metrics.h"
#include "crates/solve/contest.h"

namespace nudge::crates {
namespace {

// Whatever follows the winning push is of no use.
Moves playUpToWin(Position& position, MoveSpan solution) {
  Moves moves;
  for (const Move move : solution) {
    if (position.solved()) break;
    position.apply(Step(moves.emplace_back(move)));
  }
  return moves;
}

// This needs no maze, so it is what can be done on a floor of any size.
Moves withShortestWalks(Position position, MoveSpan moves, Budget& budget) {
  Moves result;
  for (auto next = moves.begin(); next != moves.end();) {
    const auto end = std::find_if(next, moves.end(),
                                  [](Move move) { return Step(move).kind() != Step::Kind::Walk; });
    Cell to = position.pusher();
    for (const Move move : std::span(next, end))
      to = position.grid().next(to, Step(move).direction());
    const bool mayChange = end - next > 1 && !position.hasKeysLeft() && !budget.exhausted();
    const Answer walk = mayChange ? planWalk(position, to, budget) : Answer::gaveUp();
    Moves part = walk.found() ? walk.moves : Moves(next, end);
    next = end;
    if (next != moves.end()) part.push_back(*next++);
    for (const Move move : part) position.apply(Step(result.emplace_back(move)));
  }
  return result;
}

// Some moves of one pusher as a level of their own, whose goals are where they leave the crates.
struct Section {
  static std::optional<Section> of(const Position& start, MoveSpan moves, Metric metric);

  Maze maze;
  Objective objective;
  Course course;
};

std::optional<Section> Section::of(const Position& start, MoveSpan moves, Metric metric) {
  const Position end = after(start, moves);
  MazeSpec spec = MazeSpec::ofActivePusher(start);
  if (!start.level().reversed()) {
    spec.goals = MazeSpec::of(end).crates;
    spec.finish = end.solved() ? Cell::None : end.pusher();
  }
  std::optional<Maze> maze = Maze::of(start.level(), std::move(spec));
  if (!maze) return std::nullopt;
  Objective objective{metric};
  objective.needsPush = start.score().pushes == 0 && end.solved() && maze->startsSolved();
  for (const Maze::Keyhole& keyhole : maze->keyholes()) {
    if (!end.solved() && keyhole.key != Spot::Wall && !end.hasKey(maze->cellOf(keyhole.key)))
      objective.toOpen = objective.toOpen ^ keyhole.lock;
  }
  Course course = courseOf(*maze, start, moves);
  if (start.level().reversed()) course = undoing(*maze, SearchMode::Push, course);
  return Section{std::move(*maze), objective, std::move(course)};
}

// Says whether it has proved the course that it leaves to be the best.
using Improver = std::function<bool(const Section&, BestCourse&, Budget&)>;

// Holds a solution, and improves a stretch of it section by section. Other pushers stand still in a
// section, so one ends wherever the player switches to another.
class SectionedSolution {
 public:
  SectionedSolution(const Position& position, MoveSpan solution, const OptimiseOptions& options)
      : position_(position), options_(options), moves_(playUpToWin(end_, solution)) {
    if (position.level().reversed()) return;
    begin_ = std::min(options.stretch.begin, moves_.size());
    kept_ = moves_.size() - std::clamp(options.stretch.end, begin_, moves_.size());
  }

  // In reverse, a maze also counts the walk home, which a win does not need.
  bool isOneSection() const {
    return begin_ == 0 && kept_ == 0 && position_.idlePushers().empty() &&
           !position_.level().reversed();
  }

  Answer improve(const Improver& improver, Budget& budget) {
    const bool mayProve = isOneSection();
    bool isProved = moves_.empty();
    // The maze of a reverse game is of the whole game, and so cannot have another pusher as a wall.
    const bool hasMazes = !position_.level().reversed() || position_.idlePushers().empty();
    Position start = after(position_, MoveSpan(moves_).first(begin_));
    replace(kept_, withShortestWalks(start, stretchUpTo(kept_), budget));
    while (hasMazes && begin_ + kept_ < moves_.size() && !budget.exhausted()) {
      const MoveSpan rest = stretchUpTo(kept_);
      const auto isSwitch = [](Move move) { return Step(move).kind() == Step::Kind::Switch; };
      const std::size_t length =
          std::max(std::ranges::find_if(rest, isSwitch) - rest.begin(), std::ptrdiff_t{1});
      const std::size_t later = moves_.size() - begin_ - length;
      Budget share = budget.share(length, rest.size());
      if (!isSwitch(rest.front())) isProved = improveSection(start, later, improver, share);
      start = after(std::move(start), stretchUpTo(later));
      begin_ = moves_.size() - later;
    }
    return {.verdict = Verdict::Found, .moves = moves_, .optimal = mayProve && isProved};
  }

 private:
  // From `begin_` on, without the last so many moves.
  MoveSpan stretchUpTo(std::size_t later) const {
    return MoveSpan(moves_).subspan(begin_, moves_.size() - later - begin_);
  }

  bool improveSection(const Position& start, std::size_t later, const Improver& improver,
                      Budget& budget) {
    const std::optional<Section> section = Section::of(start, stretchUpTo(later), options_.metric);
    if (!section || !BeamSearch::canTake(section->maze, section->course)) return false;
    const auto adopt = [&](const Course& course) {
      WorkMeter uncounted;
      const Moves moves = movesOf(section->maze, course, uncounted);
      if (const std::optional<Moves> played = winningMoves(start, moves)) replace(later, *played);
    };
    BestCourse best(section->maze, section->objective, section->course, budget.meter(),
                    options_.onGain ? BestCourse::Listener(adopt) : nullptr);
    const bool isProved = improver(*section, best, budget);
    adopt(best.course());
    return isProved;
  }

  // A section does not see the pushes around it, so the whole has the last word on what is better.
  void replace(std::size_t later, MoveSpan stretch) {
    Moves moves(moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(begin_));
    moves.insert(moves.end(), stretch.begin(), stretch.end());
    moves.insert(moves.end(), moves_.end() - static_cast<std::ptrdiff_t>(later), moves_.end());
    const Metrics metrics = metricsOf(position_, moves);
    Position end = position_;
    if (!metrics.beats(metrics_, options_.metric) ||
        playUpToWin(end, moves).size() < moves.size() || end.solved() != end_.solved())
      return;
    moves_ = std::move(moves);
    metrics_ = metrics;
    if (options_.onGain) options_.onGain(moves_);
  }

  const Position& position_;
  const OptimiseOptions& options_;
  Position end_ = position_;
  Moves moves_;
  Metrics metrics_ = metricsOf(position_, moves_);
  std::size_t begin_ = 0;  // The moves before it are done with.
  std::size_t kept_ = 0;   // So many at the end stay as they are.
};

}  // namespace

Answer optimise(const Position& position, MoveSpan solution, const OptimiseOptions& options,
                Budget& budget) {
  std::uint32_t lowerBound = 0;
  const auto improver = [&](const Section& section, BestCourse& best, Budget& share) {
    const Standing standing = contest(section.maze, best, options, share);
    lowerBound = standing.lowerBound;
    return standing.isProved;
  };
  SectionedSolution sections(position, solution, options);
  const bool isWhole = sections.isOneSection();
  Answer answer = sections.improve(improver, budget);
  if (isWhole) answer.lowerBound = lowerBound;
  return answer;
}

Moves tidied(const Position& position, MoveSpan solution, Budget& budget) {
  const auto improver = [&](const Section& section, BestCourse& best, Budget& share) {
    tidy(section.maze, best, kParameters.tidying.mostWork, SIZE_MAX, share);
    return false;
  };
  const OptimiseOptions options;
  return SectionedSolution(position, solution, options).improve(improver, budget).moves;
}

}  // namespace nudge::crates
