#include "rails/generate/line_generator.h"

#include <algorithm>

#include "base/text.h"
#include "rails/game/rail_setup.h"
#include "rails/generate/mechanisms.h"
#include "rails/notation/move_text.h"
#include "rails/solve/solver.h"
#include "search/budget.h"

namespace nudge::rails {
namespace {

struct LineGrade {
  Size size;
  int pieces;
  int themes;  // If the recipe names none.
  int cars;    // At least.
};

constexpr std::array<LineGrade, Recipe::kHardest> kLineGrades{{{{5, 4}, 6, 1, 1},
                                                               {{6, 4}, 9, 1, 2},
                                                               {{6, 5}, 11, 2, 2},
                                                               {{7, 5}, 14, 2, 3},
                                                               {{7, 6}, 17, 3, 3}}};
constexpr std::uint64_t kWorkForLine = 60'000;
constexpr std::uint64_t kWorkOfFirstAttempt = 1'500'000;
constexpr int kChangesInAttempt = 400;
constexpr int kWorthOfMechanism = 6;

SolveResult fewestFor(const Level& level, Budget& budget) {
  Budget limited = budget.branch({.work = kWorkForLine});
  return solve(level, Constraints(level), {.optimal = Preference::FewestMoves}, limited);
}

class LineMaker {
 public:
  LineMaker(const LineGrade& grade, std::vector<const Theme*> themes, Dice& dice, Budget& budget)
      : grade_(grade), themes_(std::move(themes)), dice_(dice), budget_(budget) {}

  std::optional<LevelRecord> attempt(int fewestPieces, Construction* steps) {
    Draft best = appraise(scattered());
    note(steps, "Scatter the pieces", best);
    for (int tries = 0; tries < kChangesInAttempt && !isGoodEnough(best, grade_.pieces); ++tries) {
      Draft changed = appraise(altered(best.board), best.merit);
      if (budget_.exhausted()) return std::nullopt;
      if (changed.merit < best.merit) continue;
      if (changed.merit > best.merit)
        note(steps, "Rearranged: " + counted(changed.board.pieces, "piece"), changed);
      best = std::move(changed);
    }
    if (!isGoodEnough(best, fewestPieces)) return std::nullopt;
    addStations(best.board);
    note(steps, "Build stations, and cut the budget to the minimum", best);
    return LevelRecord{.games = {{"Solution", writeLayout(Level(best.board), best.solution)}},
                       .setup = std::make_shared<RailSetup>(best.board)};
  }

 private:
  struct Draft {
    Board board;
    int merit = -1;
    bool allMatter = false;
    Layout solution;
  };

  static void note(Construction* steps, std::string label, const Draft& draft) {
    if (steps != nullptr)
      steps->push_back({0, std::move(label), std::make_shared<RailSetup>(draft.board)});
  }

  static bool isGoodEnough(const Draft& draft, int pieces) {
    return draft.allMatter && static_cast<int>(draft.board.pieces) >= pieces;
  }

  Board scattered() {
    Board board(grade_.size);
    addEngine(board, dice_, CarKind::Passenger);
    addCar(board, dice_, CarKind::Passenger);
    for (const Theme* theme : themes_) theme->add(board, dice_);
    while (std::ssize(board.cars) < grade_.cars) addCar(board, dice_, CarKind::Passenger);
    for (int tree = 0; tree < grade_.size.area() / 15; ++tree)
      board[spareCell(board, dice_)] = {Ground::Tree};
    return board;
  }

  // It stops as soon as it is clear that the merit is below `toMatch`.
  Draft appraise(Board board, int toMatch = -1) const {
    board.pieces = static_cast<std::uint32_t>(grade_.pieces + 1);
    if (findFault(board)) return {std::move(board)};
    const Level level(board);
    SolveResult result = fewestFor(level, budget_);
    if (!result.isFewest) return {std::move(board)};
    board.pieces = level.piecesIn(result.layout);
    // A theme adds at most two things that can be idle. The one solution is quick to look at, and
    // rules out most boards before the proofs, each of which is worth as much again.
    const std::size_t idle = idleIn(level, result.layout).size();
    Draft draft{board,
                std::min(static_cast<int>(board.pieces), grade_.pieces) +
                    kWorthOfMechanism * static_cast<int>(3 * themes_.size() + 1 - idle),
                true, std::move(result.layout)};
    const auto require = [&](auto isMet) {
      if (draft.merit >= toMatch && isMet()) return;
      draft.merit -= kWorthOfMechanism;
      draft.allMatter = false;
    };
    require([&] { return idle == 0; });
    for (const Theme* theme : themes_) require([&] { return matters(board, *theme, budget_); });
    if (idle == 0)
      require([&] { return idleInAnySolution(Level(board), kWorkForLine, budget_).empty(); });
    return draft;
  }

  // Turns something, or moves it. Engines keep to their edge.
  Board altered(Board board) {
    Point a;
    do {
      a = {dice_.between(0, board.size.width - 1), dice_.between(0, board.size.height - 1)};
    } while (board[a].ground == Ground::Empty);
    if (!isEngine(board[a].ground) && dice_.oneIn(3)) {
      turn(board, a);
      return board;
    }
    Point b = spareCell(board, dice_);
    if (isEngine(board[a].ground)) b.x = a.x;
    if (board[b].ground != Ground::Empty) return board;
    std::swap(board[a], board[b]);
    for (Board::Car& car : board.cars) car.at = car.at == a ? b : car.at;
    return board;
  }

  void turn(Board& board, Point p) {
    Tile& tile = board[p];
    const Direction way = dice_.pick(kWays);
    if (tile.ground == Ground::Mouth) tile.side = way;
    if (isPlain(tile.piece)) tile.piece = plainBetween(way, opposite(way));
    if (isJunction(tile.piece)) tile.piece = anyJunction(dice_);
    for (Board::Car& car : board.cars) car.heading = car.at == p ? way : car.heading;
  }

  // Each station takes the place of a tree beside a stop, which changes nothing in play.
  static void addStations(Board& board) {
    for (const Point p : pointsOf(board.size)) {
      if (!isStop(board[p].device)) continue;
      const auto* side = std::ranges::find_if(kWays, [&](Direction way) {
        const Point q = p + offsetOf(way);
        return !hasSide(board[p].piece, way) && board.size.contains(q) &&
               board[q].ground == Ground::Tree;
      });
      if (side != kWays.end())
        board[p + offsetOf(*side)] = {.ground = Ground::Station, .side = opposite(*side)};
    }
  }

  LineGrade grade_;
  std::vector<const Theme*> themes_;
  Dice& dice_;
  Budget& budget_;
};

}  // namespace

bool matters(const Board& board, const Theme& theme, Budget& budget) {
  Board without = board;
  theme.remove(without);
  const Level level(without);
  const SolveResult result = fewestFor(level, budget);
  return result.verdict == Verdict::Impossible ||
         (result.verdict == Verdict::Found && level.piecesIn(result.layout) < board.pieces);
}

std::optional<LevelRecord> generateLine(const Recipe& recipe, const GeneratorContext& context) {
  LineGrade grade = kLineGrades[recipe.difficulty - 1];
  grade.size = recipe.size.value_or(grade.size);
  return searchByThemes(
      recipe, context, {themes().names(), grade.themes, themes().names(), kWorkOfFirstAttempt},
      [&](std::span<const std::string_view> names, Dice& dice, int sizePercent,
          const GeneratorContext& own) {
        return LineMaker(grade, themes().named(names), dice, own.budget)
            .attempt(std::max(2, grade.pieces * sizePercent / 100), own.construction);
      });
}

}  // namespace nudge::rails
