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
constexpr int kChangesInAttempt = 400;
constexpr int kWorthOfMechanism = 6;

SolveResult fewestFor(const Level& level, Budget& budget) {
  Budget limited = budget.branch({.work = kWorkForLine});
  return solve(level, Constraints(level), {.optimal = true}, limited);
}

class LineMaker {
 public:
  LineMaker(const LineGrade& grade, std::vector<const Theme*> themes, Dice& dice, Budget& budget)
      : grade_(grade), themes_(std::move(themes)), dice_(dice), budget_(budget) {}

  std::optional<LevelRecord> attempt(int fewestPieces, Construction* steps) {
    Draft best = appraise(scattered());
    note(steps, "Scatter the pieces", best);
    for (int tries = 0; tries < kChangesInAttempt && !isGoodEnough(best, grade_.pieces); ++tries) {
      Draft changed = appraise(altered(best.board));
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

  Draft appraise(Board board) const {
    board.pieces = static_cast<std::uint32_t>(grade_.pieces + 1);
    if (findFault(board)) return {std::move(board)};
    const Level level(board);
    SolveResult result = fewestFor(level, budget_);
    if (!result.isFewest) return {std::move(board)};
    board.pieces = level.piecesIn(result.layout);
    Draft draft{board, std::min(static_cast<int>(board.pieces), grade_.pieces), true,
                std::move(result.layout)};
    const auto count = [&](bool isMet) {
      draft.merit += isMet ? kWorthOfMechanism : 0;
      draft.allMatter = draft.allMatter && isMet;
    };
    for (const Theme* theme : themes_) count(matters(board, *theme, budget_));
    // A theme adds at most two things that can be idle. The one solution is quick to look at, and
    // rules out most boards before the proof.
    const std::size_t idle = idleIn(level, draft.solution).size();
    draft.merit += kWorthOfMechanism * static_cast<int>(2 * themes_.size() - idle);
    count(idle == 0 && idleInAnySolution(Level(board), kWorkForLine, budget_).empty());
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
  return searchByThemes(recipe, context, {themes().names(), grade.themes},
                        [&](std::span<const std::string_view> names, Dice& dice, int sizePercent) {
                          return LineMaker(grade, themes().named(names), dice, context.budget)
                              .attempt(std::max(2, grade.pieces * sizePercent / 100),
                                       context.construction);
                        });
}

}  // namespace nudge::rails
