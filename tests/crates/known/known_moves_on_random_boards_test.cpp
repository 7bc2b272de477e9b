#include <gmock/gmock.h>

#include "crates/assist/refinement.h"
#include "crates/known/like_places.h"
#include "grid/motion.h"
#include "play/history/timeline.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::Level;
using crates::MoveTask;
using crates::Position;
using crates::Step;

using Link = std::pair<Cell, Cell>;
using Image = std::function<Cell(Cell)>;

bool isLike(const Position& position, Cell chosen, const Manoeuvre& manoeuvre,
            const Image& imageOf) {
  const Level& level = position.level();
  const auto isAlike = [&](Cell cell) {
    const bool isPlace = std::ranges::count(manoeuvre.places, cell) > 0;
    const Cell there = imageOf(cell);
    return level.isInside(there) && (there == chosen || position.hasCrate(there) == isPlace);
  };
  return imageOf(manoeuvre.places[0]) != chosen && std::ranges::all_of(manoeuvre.floor, isAlike);
}

// By turning and sliding the points themselves, to every cell.
std::vector<Image> plainImagesOf(const Position& position, Cell chosen,
                                 const Manoeuvre& manoeuvre) {
  const Grid& grid = position.grid();
  const Tiling tiling = grid.tiling();
  const Point first = grid.pointOf(manoeuvre.places[0]);
  std::vector<Image> images;
  for (int way = 0; way < 2 * stepsInFullTurn(tiling); ++way) {
    const auto turned = [=](Point p) {
      return Motion::rotation(tiling, way / 2)(way % 2 == 0 ? p : Motion::leftToRight(tiling)(p));
    };
    for (const Point to : pointsOf(grid.size())) {
      const auto moved = [=](Point p) { return Shift(tiling, turned(first), to)(turned(p)); };
      const Image imageOf = [=](Cell cell) { return grid.cellAt(moved(grid.pointOf(cell))); };
      bool hasItsWalls = true;
      for (const Cell place : manoeuvre.places) {
        for (const Direction direction : grid.directions()) {
          const Point side = neighbourOf(tiling, grid.pointOf(place), direction).value_or(first);
          hasItsWalls = hasItsWalls && position.level().isInside(grid.cellAt(side)) ==
                                           position.level().isInside(grid.cellAt(moved(side)));
        }
      }
      if (moved(first) == to && hasItsWalls && isLike(position, chosen, manoeuvre, imageOf))
        images.push_back(imageOf);
    }
  }
  return images;
}

// What the other crates may do for one task.
struct PlainRules {
  std::set<Link> runs;
  std::set<Link> handovers;
  std::set<Cell> goingAheadFrom;

  PlainRules(const Position& position, const MoveTask& task, const KnownMoves& known) {
    const Cell chosen = task.crates.empty() ? Cell::None : task.crates[0];
    const auto isOther = [&](Cell cell) { return cell != chosen && position.hasCrate(cell); };
    for (const auto& [run, number] : known.all()) runs.emplace(run.from, run.to);
    for (const Manoeuvre& manoeuvre : known.manoeuvres()) {
      if (manoeuvre.isRelay() && chosen == Cell::None) continue;
      if (isOther(manoeuvre.places[0])) add(manoeuvre, std::identity());
      if (manoeuvre.kind == Manoeuvre::Kind::LeadingRelay &&
          !crates::isDoorway(position.level(), manoeuvre.places[0]))
        continue;
      for (const Image& imageOf : plainImagesOf(position, chosen, manoeuvre))
        add(manoeuvre, imageOf);
    }
    std::erase_if(handovers, [&](Link link) { return isOther(link.second); });
    if (chosen == Cell::None) return;
    const Cell target = task.targets[0];
    if (position.level().isGoal(target) && !goingAheadFrom.contains(target) &&
        std::ranges::count(runs, target, &Link::first) == 0 &&
        std::ranges::count(handovers, target, &Link::second) == 0)
      std::erase_if(runs, [&](Link run) { return run.second == target; });
    for (const Cell from : goingAheadFrom) runs.emplace(from, target);
  }

  void add(const Manoeuvre& manoeuvre, const Image& imageOf) {
    const bool leads = manoeuvre.kind == Manoeuvre::Kind::LeadingRelay;
    for (const KnownMove& run : std::span(manoeuvre.moves).first(manoeuvre.moves.size() - leads))
      runs.emplace(imageOf(run.from), imageOf(run.to));
    if (leads) goingAheadFrom.insert(imageOf(manoeuvre.moves.back().from));
    if (manoeuvre.kind == Manoeuvre::Kind::FollowingRelay)
      handovers.emplace(imageOf(manoeuvre.places[0]), imageOf(manoeuvre.moves.back().to));
  }
};

// The rules of Known moves, a step at a time.
struct PlainState {
  Position position;
  Cell chosen = Cell::None;
  Cell runFrom = Cell::None;  // Of the other crate that is being moved.
  Cell runAt = Cell::None;

  // There are several if the step could end a run, or hand over in a relay.
  std::vector<PlainState> after(Step step, const PlainRules& rules) const {
    if (position.objectionTo(step)) return {};
    const crates::Effect effect = effectOf(position.grid(), position.pusher(), step);
    PlainState next = *this;
    next.position.apply(step);
    if (!step.movesCrate()) return {next};
    if (runAt != Cell::None && effect.crateFrom != runAt) return {};
    if (effect.crateFrom == chosen) {
      next.chosen = effect.crateTo;
      return {next};
    }
    if (runAt == Cell::None) next.runFrom = effect.crateFrom;
    next.runAt = effect.crateTo;
    std::vector<PlainState> states{next};
    if (rules.runs.contains({next.runFrom, next.runAt})) states.push_back({next.position, chosen});
    if (runAt == Cell::None && rules.handovers.contains({chosen, effect.crateFrom}) &&
        position.crateTag(chosen) == position.crateTag(effect.crateFrom))
      states.push_back({next.position, effect.crateTo});
    return states;
  }

  bool hasDone(const MoveTask& task, const Position& start) const {
    const auto origin = [&](Cell cell) {
      return !task.crates.empty() && cell == task.targets[0] ? task.crates[0] : cell;
    };
    const auto belongs = [&](Cell cell) {
      const bool isVacated = !task.crates.empty() && cell == task.crates[0];
      return !isVacated && start.hasCrate(origin(cell)) &&
             start.crateTag(origin(cell)) == position.crateTag(cell);
    };
    return runAt == Cell::None && std::ranges::all_of(position.cratesInPlay(), belongs) &&
           (task.finish == Cell::None || position.pusher() == task.finish);
  }
};

PlainState startOf(const Position& position, const MoveTask& task) {
  return {position, task.crates.empty() ? Cell::None : task.crates[0]};
}

std::optional<Score> plainKnownCost(const Position& start, const MoveTask& task,
                                    const PlainRules& rules) {
  std::multimap<std::uint64_t, PlainState> open{{0, startOf(start, task)}};
  std::set<std::tuple<std::vector<std::size_t>, Cell, Cell, Cell>> closed;
  while (!open.empty()) {
    const PlainState state = std::move(open.extract(open.begin()).mapped());
    if (!closed.emplace(plainKeyOf(state.position), state.chosen, state.runFrom, state.runAt)
             .second)
      continue;
    if (state.hasDone(task, start)) return state.position.score();
    for (const Direction direction : start.grid().directions()) {
      for (const PlainState& next : state.after(state.position.stepToward(direction), rules))
        open.emplace(rankOf(next.position.score(), Preference::FewestMoves), next);
    }
  }
  return std::nullopt;
}

bool keepsToTheRules(MoveSpan plan, const Position& start, const MoveTask& task,
                     const PlainRules& rules) {
  std::vector<PlainState> states{startOf(start, task)};
  for (const Move move : plan) {
    std::vector<PlainState> next;
    for (const PlainState& state : states)
      std::ranges::copy(state.after(Step(move), rules), std::back_inserter(next));
    states = std::move(next);
  }
  return std::ranges::any_of(states,
                             [&](const PlainState& end) { return end.hasDone(task, start); });
}

std::set<Cell> litByKnownMoves(const Position& position, Cell crate, const PlanOptions& options) {
  std::set<Cell> lit;
  const TargetSearch search = crates::CrateGame(position).planner().targetsOf(crate, options).more;
  Budget unlimited;
  search(unlimited, [&](Target seen) {
    if (seen.others == OtherPieces::Known) lit.insert(seen.cell);
  });
  return lit;
}

class KnownMovesOnRandomBoards : public testing::TestWithParam<Tiling> {
 protected:
  // With several crates, and small enough for the plain search.
  Position randomPosition() {
    constexpr std::ptrdiff_t kMostFreeCells = 12;
    while (true) {
      crates::Board board = randomSolvedBoard(random, {GetParam(), 4, 3}).board;
      if (below(random, 3) == 0) addLocks(random, board);
      Position position = positionFrom(board);
      std::ptrdiff_t freeCells = 0;
      for (const Point p : board.points())
        freeCells += position.isFree(position.grid().cellAt(p)) ? 1 : 0;
      if (position.cratesInPlay().size() > 1 && freeCells <= kMostFreeCells) return position;
    }
  }

  std::shared_ptr<const KnownMoves> randomRuns(const crates::Level& level) {
    const Grid& grid = level.grid();
    const auto known = std::make_shared<KnownMoves>();
    const int percent = 10 + below(random, 80);
    for (const Point from : pointsOf(grid.size())) {
      if (level.isGoal(grid.cellAt(from)) && below(random, 3) == 0) continue;
      for (const Point to : pointsOf(grid.size())) {
        if (below(random, 100) < percent) known->add({grid.cellAt(from), grid.cellAt(to)}, {});
      }
    }
    return known;
  }

  // Random play, a step at a time, in several lines.
  std::shared_ptr<const KnownMoves> shownAtRandom(const Position& position) {
    Timeline timeline(std::make_unique<crates::CrateGame>(position));
    for (int line = 0; line < 12; ++line) {
      timeline.restart();
      for (const Move move : randomMoves(random, timeline.game(), 80))
        timeline.play({&move, 1}, Assistance::None);
    }
    return timeline.knownMoves();
  }

  // Counts the requests that Clear the way manages and one crate does not: those refused, and those
  // granted.
  void compareOn(const Position& position, std::shared_ptr<const KnownMoves> known, bool isWalk) {
    const Grid& grid = position.grid();
    const PlanOptions options{.others = OtherPieces::Known,
                              .timeLimit = std::chrono::minutes(1),
                              .known = std::move(known)};
    const std::vector<Cell> crates = position.cratesInPlay();
    const Cell crate = crates[random() % crates.size()];
    const std::set<Cell> lit = litByKnownMoves(position, crate, options);
    Budget unlimited;
    for (const Point p : pointsOf(grid.size())) {
      const Cell target = grid.cellAt(p);
      const MoveTask task = isWalk ? MoveTask::walk(target) : MoveTask::push(crate, target);
      const auto manages = [&](OtherPieces others) {
        return findTaskPlan(position, task, {.others = others, .timeLimit = options.timeLimit},
                            unlimited)
            .found();
      };
      if (!position.isFree(target) || manages(OtherPieces::Stay)) continue;
      SCOPED_TRACE(toString(grid.pointOf(crate)) + " to " + toString(p));
      // The plain search is slow, and is not needed where even free runs would not do.
      const bool dependsOnRuns = manages(OtherPieces::Return);
      const PlainRules rules(position, task, *options.known);
      const std::optional<Score> least =
          dependsOnRuns ? plainKnownCost(position, task, rules) : std::nullopt;
      const Answer answer = planTask(position, task, options, unlimited);
      ASSERT_EQ(answer.verdict, least ? Verdict::Found : Verdict::Impossible);
      ASSERT_TRUE(isWalk || least || !lit.contains(target));
      outcomes[least ? 1 : 0] += dependsOnRuns ? 1 : 0;
      if (!least) continue;
      ASSERT_TRUE(keepsToTheRules(answer.moves, position, task, rules));
      ASSERT_EQ(after(position, answer.moves).score(), *least);
      ASSERT_EQ(answer.others, OtherPieces::Known);
      ASSERT_THAT(answer.repetitions, testing::Not(testing::IsEmpty()));
    }
  }

  Random random{1414};
  std::array<int, 2> outcomes{};
};

INSTANTIATE_TEST_SUITE_P(, KnownMovesOnRandomBoards, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(KnownMovesOnRandomBoards, RunsAgreeWithAPlainSearch) {
  for (int round = 0; round < 1500 && std::ranges::min(outcomes) < 15; ++round) {
    const Position position = randomPosition();
    SCOPED_TRACE(pictureOf(position.toBoard()) + " round " + std::to_string(round));
    ASSERT_NO_FATAL_FAILURE(compareOn(position, randomRuns(position.level()), round % 3 == 0));
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(5)));
}

TEST_P(KnownMovesOnRandomBoards, ManoeuvresAgreeWithAPlainSearch) {
  for (int round = 0; round < 1500 && std::ranges::min(outcomes) < 15; ++round) {
    const Position position = randomPosition();
    SCOPED_TRACE(pictureOf(position.toBoard()) + " round " + std::to_string(round));
    ASSERT_NO_FATAL_FAILURE(compareOn(position, shownAtRandom(position), round % 5 == 0));
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(5)));
}

TEST_P(KnownMovesOnRandomBoards, LikePlacesAreThoseThatTurningThePointsFinds) {
  std::size_t elsewhere = 0;
  for (int round = 0; round < 150; ++round) {
    const Position position = positionFrom(randomBoard(random, {GetParam(), 8, 6}));
    const auto known = shownAtRandom(position);
    for (const Manoeuvre& manoeuvre : known->manoeuvres()) {
      if (manoeuvre.kind == Manoeuvre::Kind::LeadingRelay) continue;
      const auto into = [&manoeuvre](std::set<std::vector<Cell>>& floors) {
        return [&](const Image& imageOf) {
          std::vector<Cell> floor;
          std::ranges::transform(manoeuvre.floor, std::back_inserter(floor), imageOf);
          floors.insert(floor);
        };
      };
      std::set<std::vector<Cell>> found;
      std::set<std::vector<Cell>> expected;
      crates::LikePlaces(position, Cell::None).forEach(manoeuvre, into(found));
      std::ranges::for_each(plainImagesOf(position, Cell::None, manoeuvre), into(expected));
      ASSERT_EQ(found, expected) << pictureOf(position.toBoard());
      elsewhere += found.size() - found.count(manoeuvre.floor);
    }
  }
  EXPECT_GT(elsewhere, 20);
}

// Too many crates for a plain search, so that the searches that leave crates off the board come in.
// They may not deny what the search with all of them finds.
TEST_P(KnownMovesOnRandomBoards, RefinementDeniesNothingThatIsPossible) {
  for (int round = 0; round < 150; ++round) {
    const Position position = positionFrom(randomBoard(random, {GetParam(), 6, 7}));
    const std::vector<Cell> crates = position.cratesInPlay();
    const PlanOptions options{.known = shownAtRandom(position)};
    for (int request = 0; request < 6 && !crates.empty(); ++request) {
      const auto target = static_cast<Cell>(random() % position.grid().cellCount());
      if (!position.isFree(target) || !position.level().isInside(target)) continue;
      const MoveTask task = MoveTask::push(crates[random() % crates.size()], target);
      Budget limited({.work = 2'000'000});
      const auto subproblem = crates::Subproblem::of(
          position, task, crates::Bystanders::of(position, task, OtherPieces::Known, options),
          crates::Subproblem::Swaps::Allowed, limited.meter());
      const auto mixed = crates::KnownSearch::CarriedOver::Mixed;
      const Verdict refined = crates::Refinement(*subproblem, mixed).run(limited).verdict;
      crates::KnownSearch search(*subproblem, mixed);
      while (search.advance(limited) && !search.isSolved()) {
      }
      if (refined == Verdict::GaveUp || limited.exhausted()) continue;
      ASSERT_EQ(refined == Verdict::Impossible, search.triedEverything())
          << pictureOf(position.toBoard()) << " round " << round;
      ++outcomes[refined == Verdict::Found ? 1 : 0];
    }
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(10)));
}

}  // namespace
}  // namespace nudge::test
