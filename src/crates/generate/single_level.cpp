#include "crates/generate/single_level.h"

#include <algorithm>

#include "base/text.h"
#include "crates/edit/walls.h"
#include "crates/generate/construction_log.h"
#include "crates/generate/hardness.h"
#include "crates/generate/reverse_search.h"
#include "crates/generate/rooms.h"
#include "search/threads.h"

namespace nudge::crates {
namespace {

struct Grade {
  int crates;
  int mostFloor;
  int changes;            // Reshaping stops here.
  std::size_t positions;  // Reshaping also stops once it has seen this many.
  int finalists;
  int lateCrates = 0;     // Added one by one, once the floor has been reshaped for the others.
  int leastPercent = 70;  // Of the changes, for the first attempt to count.

  int leastFloor() const { return std::min(4 * crates, mostFloor - 7); }
};

constexpr std::array<Grade, Recipe::kHardest> kGrades{{
    {2, 20, 3, 10'000, 2},
    {3, 24, 5, 30'000, 2},
    {3, 28, 9, 50'000, 3},
    {4, 32, 14, 400'000, 2, 1},
    {5, 36, 26, 1'000'000, 4, 2, 30},
}};
static_assert(std::ranges::max(kGrades, {}, &Grade::crates).crates <= ReverseSearch::kMostCrates);
constexpr std::size_t kMostPositions = 60'000;
constexpr int kMostReshapings = 3000;
constexpr int kTriesBeforeSettling = 12;

// Triangles have so few dead cells that five crates on a full floor have more positions than a
// search can get through, and then reshaping finds nothing deep.
Grade gradeOf(const Recipe& recipe) {
  Grade grade = kGrades[recipe.difficulty - 1];
  if (recipe.tiling == Tiling::Triangle && recipe.difficulty == Recipe::kHardest)
    grade.mostFloor = grade.mostFloor * 2 / 3;
  return grade;
}

struct Candidate {
  Board board;
  Assessment assessment;
  int floorCells = 0;
  Construction steps;

  int hardnessForSize() const { return 1000 * assessment.hardness.rating() / (floorCells + 40); }
};

// One try at a level, from solid rock.
class Attempt {
 public:
  Attempt(const Recipe& recipe, Dice& dice, const GeneratorContext& context)
      : grade_(gradeOf(recipe)),
        dice_(dice),
        budget_(context.budget),
        board_(solidRock(recipe.tiling, {columnsFor(recipe.tiling, 8) + 2, 9})),
        layout_(Layout(board_).within(
            Region(Area{{1, 1}, {board_.size().width - 2, board_.size().height - 2}}))),
        log_(board_, context.construction != nullptr ? &steps_ : nullptr) {}

  // `leastChanges` is in hundredths of the grade's.
  std::optional<Candidate> run(int leastChanges) {
    buildFloor();
    if (std::ssize(layout_.floor()) < grade_.leastFloor()) return std::nullopt;
    // Each crate multiplies the positions, so the floor first takes shape round fewer of them.
    for (int goal = grade_.lateCrates; goal < grade_.crates; ++goal) addGoal();
    log_.note(0, "Place " + counted(board_.goals().size(), "goal"), layout_, board_.goals());
    for (int missing = grade_.lateCrates; missing > 0; --missing) {
      reshape(grade_.positions / 2 / missing);
      addGoal();
      log_.note(0, "Place another goal", layout_, board_.goals());
    }
    if (100 * reshape(grade_.positions) < leastChanges * grade_.changes) return std::nullopt;
    placePieces();
    return finish();
  }

 private:
  void buildFloor() {
    const Area bounds = layout_.bounds();
    while (std::ssize(layout_.floor()) * 5 < grade_.mostFloor * 4) {
      const RoomShape shape = dice_.pick(kRoomShapes);
      const Size size{columnsFor(layout_.tiling(), dice_.between(3, 4)), dice_.between(2, 4)};
      const Point offset{dice_.between(0, bounds.size.width - size.width),
                         dice_.between(0, bounds.size.height - size.height)};
      const auto room = buildRoom(layout_, shape, {bounds.origin + offset, size}, dice_);
      log_.note(0, describe(shape), layout_, room);
      for (auto corridor = buildCorridor(layout_); !corridor.empty();
           corridor = buildCorridor(layout_))
        log_.note(1, "Corridor", layout_, corridor);
    }
    const int surplus = static_cast<int>(layout_.floor().size()) - grade_.mostFloor;
    const auto pillars = buildPillars(layout_, std::max(surplus, 2), {}, dice_);
    log_.note(0, "Pillars", layout_, pillars);
  }

  void addGoal() { layout_.find(*layout_.pickUnused(dice_))->ground = Ground::Goal; }

  void changeSomething() {
    const bool isFull = std::ssize(layout_.floor()) >= grade_.mostFloor;
    const std::size_t choice = dice_.below(4);
    if (choice == 0) {
      board_[dice_.pick(board_.goals())] = kFloor;
      addGoal();
      return;
    }
    if (choice == 1 || isFull) buildPillars(layout_, 1, {}, dice_);
    if (choice == 1 && std::ssize(layout_.floor()) > grade_.leastFloor()) return;
    std::vector<Point> rim = layout_.neighbours(dice_.pick(layout_.floor()));
    for (int tries = 0; tries < 20 && !layout_.carve(dice_.pick(rim)); ++tries)
      rim = layout_.neighbours(dice_.pick(layout_.floor()));
  }

  ReverseSearch searchInReverse() const {
    return {board_, std::nullopt, {grade_.changes, kMostPositions}, budget_};
  }

  // Climbs by small changes, keeping each that does no harm. Returns the crate changes reached.
  int reshape(std::size_t mostPositions) {
    std::size_t positions = 0;
    Board best = board_;
    int bestMerit = INT32_MIN;
    int changes = 0;
    for (int tries = 0; tries < kMostReshapings && changes < grade_.changes &&
                        positions < mostPositions && !budget_.exhausted();
         ++tries) {
      if (tries > 0) changeSomething();
      const ReverseSearch search = searchInReverse();
      positions += search.positions();
      const ReverseSearch::Index node = search.ranking(1).front();
      if (search.meritOf(node) < bestMerit) {
        board_ = best;
        continue;
      }
      if (search.changesOf(node) > changes) noteReshaping(best, search.changesOf(node));
      changes = search.changesOf(node);
      bestMerit = search.meritOf(node);
      best = board_;
    }
    return changes;
  }

  void noteReshaping(const Board& before, int changes) const {
    std::vector<Point> changed = layout_.points();
    std::erase_if(changed, [&](Point p) { return before[p] == board_[p]; });
    log_.note(1, "Reshaped: " + counted(changes, "crate change"), layout_, changed);
  }

  void placePieces() {
    const ReverseSearch search = searchInReverse();
    const ReverseSearch::Index node = search.ranking(1).front();
    for (const Point p : search.cratesOf(node)) board_[p].piece = Piece::Crate;
    board_[dice_.pick(search.roomOf(node))].piece = Piece::Pusher;
    log_.note(0, "Pull the crates as far back as they go", layout_, board_.crates());
  }

  // Walls up the floor that the solution comes nowhere near, and drops the level if much is still
  // unused or a crate is idle.
  std::optional<Candidate> finish() {
    const Position start(std::make_shared<const Level>(board_, PlayMode::Forward));
    const std::optional<Assessment> first = assess(start, budget_);
    if (!first) return std::nullopt;
    const Grid& grid = start.grid();
    std::vector<Point> used{grid.pointOf(start.pusher())};
    std::vector<Point> idle = board_.crates();
    for (const Effect& effect : effectsOf(start, first->solution)) {
      used.push_back(grid.pointOf(effect.pusherTo));
      if (effect.crateTo == Cell::None) continue;
      used.push_back(grid.pointOf(effect.crateTo));
      std::erase(idle, grid.pointOf(effect.crateFrom));
    }
    if (!idle.empty()) return std::nullopt;

    const Region needed(used);
    std::vector<Point> spare = layout_.floor();
    std::erase_if(spare, [&](Point p) {
      const auto isNeeded = [&](Point next) { return needed.contains(next); };
      return isNeeded(p) || std::ranges::count_if(layout_.neighbours(p), isNeeded) > 1;
    });
    for (const Point p : spare) board_[p] = kWall;
    log_.note(0, "Wall up spare floor", layout_, spare);
    const auto floorCells = static_cast<int>(layout_.floor().size());
    if (4 * std::ssize(needed.points()) < 3 * floorCells) return std::nullopt;

    Board board = normalized(board_);
    auto assessment =
        assess(Position(std::make_shared<const Level>(board, PlayMode::Forward)), budget_);
    if (!assessment) return std::nullopt;
    return Candidate{std::move(board), std::move(*assessment), floorCells, std::move(steps_)};
  }

  Grade grade_;
  Dice& dice_;
  Budget& budget_;
  Board board_;
  Layout layout_;
  Construction steps_;
  ConstructionLog log_;
};

}  // namespace

std::optional<LevelRecord> generateLevel(const Recipe& recipe, const GeneratorContext& context) {
  const Grade grade = gradeOf(recipe);
  const int wanted = grade.finalists;
  int found = 0;
  std::optional<Candidate> best;
  runInOrder(SIZE_MAX, context.threads, context.budget, [&](std::size_t tries, Budget& budget) {
    // Some tilings give a pusher so much room that few floors reach the grade.
    const int leastChanges =
        grade.leastPercent - (grade.leastPercent - 30) *
                                 std::min(static_cast<int>(tries), kTriesBeforeSettling) /
                                 kTriesBeforeSettling;
    Dice dice = recipe.dice().fork(tries);
    return
        [&, candidate =
                Attempt(recipe, dice, {budget, nullptr, context.construction}).run(leastChanges)] {
          found += candidate.has_value();
          context.report((static_cast<float>(found) + 0.5F) / static_cast<float>(wanted + 1));
          if (candidate && (!best || candidate->hardnessForSize() > best->hardnessForSize()))
            best = candidate;
          return found < wanted;
        };
  });
  if (found < wanted) return std::nullopt;
  if (context.construction != nullptr) *context.construction = std::move(best->steps);
  const auto setup = std::make_shared<CrateSetup>(best->board);
  return LevelRecord{
      .games = {{"Solution",
                 setup->start(PlayMode::Forward)->notation().write(best->assessment.solution)}},
      .setup = setup};
}

}  // namespace nudge::crates
