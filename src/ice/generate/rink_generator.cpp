#include "ice/generate/rink_generator.h"

#include <algorithm>

#include "base/text.h"
#include "ice/game/ice_setup.h"
#include "ice/generate/outlines.h"
#include "ice/notation/move_text.h"
#include "ice/solve/solver.h"

namespace nudge::ice {
namespace {

struct RinkGrade {
  Size size;
  int moves;
  int themes;  // If the recipe names none.
};

constexpr std::array<RinkGrade, Recipe::kHardest> kRinkGrades{
    {{{5, 4}, 5, 1}, {{5, 4}, 8, 1}, {{5, 5}, 12, 2}, {{6, 5}, 17, 2}, {{6, 5}, 24, 3}}};
constexpr std::size_t kStatesInRink = 20'000;
constexpr int kReshapingsInAttempt = 1500;
constexpr std::uint64_t kWorkOfFirstAttempt = 5'000'000;
constexpr std::uint64_t kMostWorkForThemes = 600'000'000;
constexpr int kWorthOfTheme = 8;

struct Appraisal {
  int merit = -1;
  bool needsAll = false;
  Moves solution;
};

class RinkMaker {
 public:
  RinkMaker(const RinkGrade& grade, Outline outline, std::vector<const Theme*> themes, Dice& dice,
            Budget& budget)
      : grade_(grade),
        bare_(rinkOf(outline, grade.size)),
        themes_(std::move(themes)),
        dice_(dice),
        budget_(budget) {}

  // `sizePercent` falls from 100, and with it the length that is asked for.
  std::optional<LevelRecord> attempt(int sizePercent, Construction* steps) {
    board_ = bare_;
    addPenguinWithNest(board_, dice_);
    for (const Theme* theme : themes_) theme->add(board_, dice_);
    for (int wall = 0; wall < grade_.size.area() / 4; ++wall) changeWall(board_);
    Appraisal best = appraise(board_);
    note(steps, "Scatter the pieces");
    for (int tries = 0; tries < kReshapingsInAttempt && !isGoodEnough(best, 100); ++tries) {
      Board changed = board_;
      changeSomething(changed);
      Appraisal appraisal = appraise(changed, best.merit);
      if (budget_.exhausted()) return std::nullopt;
      if (appraisal.merit < best.merit) continue;
      board_ = std::move(changed);
      if (appraisal.merit > best.merit)
        note(steps, "Reshaped: " + counted(appraisal.solution.size(), "move"));
      best = std::move(appraisal);
    }
    if (!isGoodEnough(best, sizePercent)) return std::nullopt;
    simplify(best);
    note(steps, "Take away what makes no difference");
    const Position start(std::make_shared<const Level>(board_));
    return LevelRecord{.games = {{"Solution", writeActions(start, best.solution)}},
                       .setup = std::make_shared<IceSetup>(board_)};
  }

 private:
  void note(Construction* steps, std::string label) const {
    if (steps != nullptr)
      steps->push_back({0, std::move(label), std::make_shared<IceSetup>(board_)});
  }

  bool isGoodEnough(const Appraisal& appraisal, int sizePercent) const {
    return appraisal.needsAll && appraisal.solution.size() > 1 &&
           100 * std::ssize(appraisal.solution) >= sizePercent * grade_.moves;
  }

  // It stops as soon as it is clear that the merit is below `toMatch`.
  Appraisal appraise(const Board& board, int toMatch = -1) const {
    if (findProblem(board)) return {};
    const Level level(board);
    Answer answer = solve(level, level.start(), {.mostStates = kStatesInRink}, budget_);
    if (!answer.found() || answer.moves.empty()) return {};
    const int miss = std::abs(static_cast<int>(answer.moves.size()) - grade_.moves);
    Appraisal appraisal{std::max(0, grade_.moves - miss), true, answer.moves};
    std::vector<const Theme*> used = themes_;
    appraisal.needsAll = std::erase_if(used, [&](const Theme* theme) {
                           return !isUsed(level, answer.moves, *theme);
                         }) == 0;
    appraisal.merit += 2 * kWorthOfTheme * static_cast<int>(used.size());
    for (const Theme* theme : used) {
      if (appraisal.merit < toMatch) return {};
      if (needs(level, *theme, budget_)) continue;
      appraisal.merit -= kWorthOfTheme;
      appraisal.needsAll = false;
    }
    return appraisal;
  }

  static bool isUsed(const Level& level, const Moves& solution, const Theme& theme) {
    State state = level.start();
    return !theme.sign || std::ranges::any_of(solution, [&](Move move) {
      return overlap(ice::attempt(level, state, Action::of(move)).happened,
                     EventKinds::None | *theme.sign);
    });
  }

  Point anyCell() {
    while (true) {
      const Point p{dice_.between(0, grade_.size.width - 1),
                    dice_.between(0, grade_.size.height - 1)};
      if (bare_[p].ground == Ground::Floor) return p;
    }
  }

  void changeWall(Board& board) {
    const Point p = anyCell();
    Edge& edge = board.edge(p, dice_.pick(kWays));
    if (edge <= Edge::Solid) edge = edge == Edge::Open ? Edge::Solid : Edge::Open;
  }

  // Exchanges all that is on two cells.
  static void exchange(Board& board, Point a, Point b) {
    const auto follow = [a, b](Point& p) { p = p == a ? b : p == b ? a : p; };
    std::swap(board[a], board[b]);
    for (Tile& tile : board.tiles) follow(tile.target);
    for (Board::Critter& critter : board.critters) follow(critter.at);
    for (Board::LooseItem& item : board.items) follow(item.at);
    for (Board::Swap& swap : board.swaps) follow(swap.critter.at);
    for (Board::Entrance& entrance : board.entrances) follow(entrance.at);
    for (Board::Toggle& toggle : board.toggles) {
      if (!toggle.side) follow(toggle.at);
    }
    if (board.recursion) follow(*board.recursion);
  }

  void changeSomething(Board& board) {
    const std::size_t choice = dice_.below(10);
    const Point a = anyCell();
    const Point b = anyCell();
    if (choice < 4) return changeWall(board);
    if (choice < 8) return exchange(board, a, b);
    if (choice == 8) {
      const Direction side = dice_.pick(kWays);
      return std::swap(board.edge(a, side), board.edge(b, dice_.pick(kWays)));
    }
    if (board[a].ground == Ground::Water) return void(board[a] = {});
    Tile& spare = board[spareCell(board, dice_)];
    if (spare.ground == Ground::Floor) spare = {Ground::Water};
  }

  // Inner walls go and the fence comes back, wherever the level is no worse for it.
  void simplify(Appraisal& best) {
    const auto tryOut = [&](const Board& changed) {
      Appraisal appraisal = appraise(changed, best.merit);
      if (appraisal.merit < best.merit || (best.needsAll && !appraisal.needsAll)) return;
      board_ = changed;
      best = std::move(appraisal);
    };
    for (std::size_t index = 0; index < bare_.edges.size(); ++index) {
      if (board_.edges[index] == bare_.edges[index]) continue;
      Board changed = board_;
      changed.edges[index] = bare_.edges[index];
      tryOut(changed);
    }
    for (std::size_t index = 0; index < bare_.tiles.size(); ++index) {
      if (board_.tiles[index].ground != Ground::Water || bare_.tiles[index].ground == Ground::Water)
        continue;
      Board changed = board_;
      changed.tiles[index] = {};
      tryOut(changed);
    }
  }

  RinkGrade grade_;
  Board bare_;
  std::vector<const Theme*> themes_;
  Dice& dice_;
  Budget& budget_;
  Board board_;
};

}  // namespace

bool needs(const Level& level, const Theme& theme, Budget& budget) {
  if (!theme.sign) return !level.board().entrances.empty();
  const BreadthFirstSearch::Limits without{.forbidden = EventKinds::None | *theme.sign,
                                           .mostStates = kStatesInRink};
  return solve(level, level.start(), without, budget).verdict == Verdict::Impossible;
}

std::optional<LevelRecord> generateRink(const Recipe& recipe, const GeneratorContext& context) {
  RinkGrade grade = kRinkGrades[recipe.difficulty - 1];
  grade.size = recipe.size.value_or(grade.size);
  const std::vector<std::string_view> outlines = recipe.wishesAmong(kOutlineNames);
  const Outline outline =
      outlines.empty() ? Outline::Oblong : *valueNamed<Outline>(kOutlineNames, outlines.front());
  return searchByThemes(recipe, context,
                        {themes().names(), grade.themes, themes().names().subspan(1),
                         kWorkOfFirstAttempt, kMostWorkForThemes},
                        [&](std::span<const std::string_view> names, Dice& dice, int sizePercent,
                            const GeneratorContext& own) {
                          return RinkMaker(grade, outline, themes().named(names), dice, own.budget)
                              .attempt(sizePercent, own.construction);
                        });
}

}  // namespace nudge::ice
