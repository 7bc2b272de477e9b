#include "crates/generate/idea_level.h"

#include <algorithm>

#include "base/text.h"
#include "crates/edit/walls.h"
#include "crates/game/crate_setup.h"
#include "crates/generate/blueprint.h"
#include "crates/generate/hardness.h"
#include "crates/generate/ideas.h"
#include "crates/generate/layout.h"
#include "crates/generate/reverse_search.h"
#include "crates/notation/move_text.h"
#include "puzzle/aids/themed_search.h"

namespace nudge::crates {
namespace {

struct IdeaGrade {
  int crates;
  int runs;  // The fewest that solve it.
  int mostFloor;
};

constexpr std::array<IdeaGrade, Recipe::kHardest> kIdeaGrades{
    {{2, 3, 24}, {2, 5, 28}, {3, 6, 30}, {3, 10, 34}, {4, 13, 36}}};
constexpr std::size_t kPositionsForIdea = 40'000;
constexpr int kScatterings = 2000;
constexpr int kAlterations = 1500;
constexpr int kBlueprintsToAppraise = 250;
constexpr std::size_t kStartsToTry = 3;

// What counts towards a level's merit.
constexpr int kWorthOfRun = 20;
constexpr int kWorthOfIdea = 60;
constexpr int kWorthOfSymmetricCrates = 25;
constexpr int kCostOfDeadEnd = 8;
constexpr int kCostOfCrateAtHome = 12;

struct IdeaDraft {
  Board board;
  int merit = INT32_MIN;
  int runs = 0;
  bool meetsBrief = false;
};

// One try at a level.
class IdeaMaker {
 public:
  IdeaMaker(const IdeaGrade& grade, Form form, std::vector<Idea> ideas, Dice& dice, Budget& budget)
      : grade_(grade), ideas_(std::move(ideas)), dice_(dice), budget_(budget) {
    brief_ = {form, grade.crates, wants(Idea::PackingOrder), wants(Idea::OneWayDoor)};
  }

  // `leastRuns` is in hundredths of the grade's.
  std::optional<LevelRecord> attempt(int leastRuns, Construction* steps) {
    Blueprint plan(brief_, dice_);
    for (int tries = 0; tries < kScatterings && !floorOf(plan); ++tries)
      plan = Blueprint(brief_, dice_);
    IdeaDraft best;
    for (int tries = 0, appraised = 0; tries < kAlterations && appraised < kBlueprintsToAppraise;
         ++tries) {
      Blueprint altered = plan;
      do altered.alter(dice_);
      while (dice_.oneIn(3));
      const std::optional<Board> floor = floorOf(altered);
      if (!floor) continue;
      ++appraised;
      IdeaDraft draft = bestStartOn(*floor, altered, best.merit);
      if (budget_.exhausted()) return std::nullopt;
      if (draft.board.empty() || draft.merit < best.merit) continue;
      if (steps != nullptr && draft.merit > best.merit)
        steps->push_back({0, "Redrawn: to win, move a crate " + counted(draft.runs, "time"),
                          std::make_shared<CrateSetup>(draft.board)});
      best = std::move(draft);
      plan = std::move(altered);
    }
    if (!best.meetsBrief || 100 * best.runs < leastRuns * grade_.runs) return std::nullopt;

    const Board board = normalized(best.board);
    const Position start(std::make_shared<const Level>(board, PlayMode::Forward));
    const std::optional<Assessment> assessment = assess(start, budget_);
    if (!assessment) return std::nullopt;
    return LevelRecord{.games = {{"Solution", writeMoves(start, assessment->solution)}},
                       .setup = std::make_shared<CrateSetup>(board)};
  }

 private:
  bool wants(Idea idea) const { return std::ranges::count(ideas_, idea) > 0; }

  std::optional<Board> floorOf(const Blueprint& plan) const {
    std::optional<Board> floor = plan.draw();
    return floor && std::ssize(Layout(*floor).floor()) <= grade_.mostFloor ? floor : std::nullopt;
  }

  static int costOfFloor(Board floor) {
    const Layout layout(floor);
    int cost = 0;
    for (const Point p : layout.floor())
      cost += layout.waysFrom(p) == 1 && !floor[p].isGoal() ? kCostOfDeadEnd : 1;
    return cost;
  }

  // Of a start with its crates there, before it is known which ideas it needs.
  int meritOf(const std::vector<Point>& crates, int runs, const Board& floor,
              const Blueprint& plan) const {
    const auto isTaken = [&](Point p) { return std::ranges::count(crates, p) > 0; };
    const auto atHome = std::ranges::count_if(crates, [&](Point p) { return floor[p].isGoal(); });
    const int homesWanted = wants(Idea::LeavingHome) || wants(Idea::OneWayDoor) ? 1 : 0;
    if (plan.doorCrate() && !isTaken(*plan.doorCrate())) return INT32_MIN;
    const bool isSymmetric = plan.isSymmetric() && std::ranges::all_of(crates, [&](Point p) {
                               return isTaken(plan.imageOf(p));
                             });
    return kWorthOfRun * runs + (isSymmetric ? kWorthOfSymmetricCrates : 0) -
           kCostOfCrateAtHome * std::abs(static_cast<int>(atHome) - homesWanted);
  }

  // The searches for ideas are the costly part, so it leaves out starts that cannot reach `toBeat`.
  IdeaDraft bestStartOn(const Board& floor, const Blueprint& plan, int toBeat) {
    const ReverseSearch search(floor, std::nullopt, {grade_.runs, kPositionsForIdea}, budget_);
    const int cost = costOfFloor(floor);
    std::vector<std::pair<int, ReverseSearch::Index>> starts;
    for (const ReverseSearch::Index node : search.ranking(search.positions())) {
      const int merit = meritOf(search.cratesOf(node), search.changesOf(node), floor, plan);
      if (search.changesOf(node) > 0 && merit != INT32_MIN) starts.emplace_back(merit - cost, node);
    }
    std::ranges::stable_sort(starts, std::greater(), &std::pair<int, ReverseSearch::Index>::first);
    starts.resize(std::min(starts.size(), kStartsToTry));

    IdeaDraft best;
    for (const auto& [merit, node] : starts) {
      if (merit < toBeat || merit <= best.merit) break;
      IdeaDraft draft{floor, merit, search.changesOf(node)};
      for (const Point p : search.cratesOf(node)) draft.board[p].piece = Piece::Crate;
      draft.board[placeForPusher(search.roomOf(node), floor, plan)].piece = Piece::Pusher;
      const int faults = faultsOf(draft.board);
      draft.merit -= kWorthOfIdea * faults;
      draft.meetsBrief = faults == 0;
      if (draft.merit > best.merit) best = std::move(draft);
    }
    return best;
  }

  // The pusher hides no goal if it can help it, and stands on the axis of a symmetry.
  Point placeForPusher(std::vector<Point> room, const Board& floor, const Blueprint& plan) {
    dice_.shuffle(room);
    return std::ranges::min(
        room, {}, [&](Point p) { return std::pair(floor[p].isGoal(), plan.imageOf(p) != p); });
  }

  int faultsOf(const Board& board) const {
    const Position start(std::make_shared<const Level>(board, PlayMode::Forward));
    int faults = needsThought(start, budget_) ? 0 : 1;
    for (const Idea idea : kIdeas) {
      if (wants(idea) || idea > std::ranges::max(ideas_))
        faults += needs(start, idea, budget_) != wants(idea) ? 1 : 0;
    }
    return faults;
  }

  IdeaGrade grade_;
  std::vector<Idea> ideas_;
  Blueprint::Brief brief_;
  Dice& dice_;
  Budget& budget_;
};

}  // namespace

std::optional<LevelRecord> generateIdeaLevel(const Recipe& recipe,
                                             const GeneratorContext& context) {
  if (recipe.tiling != Tiling::Square) throw InputError("shapes and ideas are only for squares");
  const auto attempt = [&](std::span<const std::string_view> names, Dice& dice, int sizePercent,
                           const GeneratorContext& own) {
    std::vector<Idea> ideas;
    for (const std::string_view name : names)
      ideas.push_back(valueNamed<Idea>(kIdeaNames, name).value());
    const Form form =
        valueNamed<Form>(kFormNames, dice.pick(recipe.choiceAmong(kFormNames))).value();
    return IdeaMaker(kIdeaGrades[recipe.difficulty - 1], form, std::move(ideas), dice, own.budget)
        .attempt(sizePercent, own.construction);
  };
  return searchByThemes(recipe, context, {kIdeaNames, 1}, attempt);
}

}  // namespace nudge::crates
