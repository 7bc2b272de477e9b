#include "rails/game/rail_setup.h"

#include "base/text.h"
#include "rails/game/rail_game.h"
#include "rails/notation/board_text.h"

namespace nudge::rails {

std::vector<std::string> RailSetup::rows() const { return pictureOf(board_); }

Setup::Summary RailSetup::summaryOf(const Board& board) {
  std::string allowance = counted(board.pieces, "piece");
  if (board.semaphores > 0) allowance += ", " + counted(board.semaphores, "semaphore");
  return {"rails", kScoring, Tiling::Square, board.size, std::move(allowance)};
}

std::optional<Problem> RailSetup::problem() const {
  std::optional<Problem> found = misprint_;
  if (const auto fault = found ? std::nullopt : findFault(board_)) found = {line_, *fault};
  if (found && !name_.empty()) found->cause.insert(0, "level \"" + name_ + "\": ");
  return found;
}

std::string RailSetup::identity() const { return "rails\n" + canonicalText(board_); }

std::unique_ptr<Game> RailSetup::start(PlayMode /*mode*/) const {
  if (const auto found = problem()) throw InputError(*found);
  return std::make_unique<RailGame>(Position(std::make_shared<const Level>(board_)));
}

}  // namespace nudge::rails
