#include "crates/game/crate_setup.h"

#include <fmt/core.h>

#include <algorithm>

#include "crates/game/crate_game.h"
#include "crates/notation/move_text.h"
#include "crates/rules/validation.h"

namespace nudge::crates {

std::optional<Problem> CrateSetup::problem() const {
  if (misprint_) return misprint_->problem;
  if (auto fault = findFault(board_)) return Problem{line_, std::move(*fault)};
  return std::nullopt;
}

// The cells that matter, cropped, with everything else as wall: indentation, decoration and the
// thickness of walls make no difference. Hexagons are counted in half cells, as they are drawn.
std::string CrateSetup::identity() const {
  const PlayArea area(board_);
  const CratesAndGoals deciding = decidingCratesAndGoals(board_, area);
  std::vector<Point> cells = deciding.crates;
  cells.insert(cells.end(), deciding.goals.begin(), deciding.goals.end());
  for (const Point p : board_.points()) {
    if (area.contains(p)) cells.push_back(p);
  }

  const bool hex = tiling() == Tiling::Hex;
  const auto drawnAt = [hex](Point p) { return hex ? Point{2 * p.x + (p.y & 1), p.y} : p; };
  Area bounds;
  for (const Point p : cells) bounds = bounds.including(drawnAt(p));
  const int stride = bounds.size.width + 1;
  std::string picture(static_cast<std::size_t>(stride) * bounds.size.height, '#');
  for (int row = 1; row <= bounds.size.height; ++row) picture[row * stride - 1] = '\n';
  for (const Point p : cells) {
    const Point at = drawnAt(p) - bounds.origin;
    picture[at.y * stride + at.x] = symbolOf(board_[p]);
  }

  const bool oddCorner = !hex && parityOf(tiling(), bounds.origin) == Parity::Odd;
  std::string text =
      fmt::format("crates {}{}\n{}", nameOf(tiling()), oddCorner ? " odd" : "", picture);
  if (board_.hasTags()) {
    for (const Point p : deciding.crates)
      text += fmt::format("${}", static_cast<int>(board_[p].crateTag));
    for (const Point p : deciding.goals)
      text += fmt::format(".{}", static_cast<int>(board_[p].goalTag));
  }
  for (const Point p : board_.hasLocks() ? cells : std::vector<Point>()) {
    if (board_[p].lock == Lock::None) continue;
    text += fmt::format("{}{}@{}", board_[p].isKey() ? 'k' : 'd', indexOf(board_[p].lock),
                        toString(drawnAt(p) - bounds.origin));
  }
  return text;
}

std::vector<std::string> plainTwinIdentities(const std::string& identity) {
  const std::string_view heading(identity.data(), identity.find('\n') + 1);
  const std::string_view picture = std::string_view(identity).substr(heading.size());
  const std::size_t width = picture.find('\n');
  const std::size_t height = picture.size() / (width + 1);
  const auto twin = [&](bool transposed, bool leftToRight, bool topToBottom) {
    std::string text(heading);
    for (std::size_t row = 0; row < (transposed ? width : height); ++row, text += '\n') {
      for (std::size_t column = 0; column < (transposed ? height : width); ++column) {
        const auto [x, y] = transposed ? std::pair(row, column) : std::pair(column, row);
        text += picture[(topToBottom ? height - 1 - y : y) * (width + 1) +
                        (leftToRight ? width - 1 - x : x)];
      }
    }
    return text;
  };
  std::vector<std::string> identities;
  for (unsigned way = 0; way < 8; ++way) {
    std::string text = twin((way & 4) != 0, (way & 2) != 0, (way & 1) != 0);
    if (std::ranges::count(identities, text) == 0) identities.push_back(std::move(text));
  }
  return identities;
}

PlayMode CrateSetup::modeOf(std::string_view moves) const { return modeOfMoves(moves); }

std::size_t CrateSetup::unpackedLengthOf(std::string_view moves) const {
  return unpackedLengthOfMoves(moves);
}

std::unique_ptr<Game> CrateSetup::start(PlayMode mode) const {
  if (const auto found = problem()) throw InputError(*found);
  return std::make_unique<CrateGame>(Position(std::make_shared<const Level>(board_, mode)));
}

const CrateSetup& asCrates(const Setup& setup) { return dynamic_cast<const CrateSetup&>(setup); }

}  // namespace nudge::crates
