#include "ice/game/ice_setup.h"

#include "ice/game/ice_game.h"
#include "ice/notation/board_text.h"

namespace nudge::ice {

std::string IceSetup::text() const { return misprint_ ? misprintedText_ : writeBoard(board_); }

std::vector<std::shared_ptr<const Setup>> IceSetup::innerLevels() const {
  std::vector<std::shared_ptr<const Setup>> levels;
  for (const Board::Entrance& entrance : board_.entrances) {
    if (entrance.leadsTo) levels.push_back(std::make_shared<IceSetup>(entrance.leadsTo->board));
  }
  return levels;
}

std::string IceSetup::identity() const {
  std::string identity = "ice\n" + text();
  for (const Board::Entrance& entrance : board_.entrances) {
    if (entrance.leadsTo)
      identity += "{" + entrance.name + ' ' + IceSetup(entrance.leadsTo->board).identity() + "}";
  }
  return identity;
}

std::vector<std::string> IceSetup::rows() const { return tileRows(board_); }

std::optional<Problem> IceSetup::problem() const {
  std::optional<Problem> found = misprint_ ? misprint_ : findProblem(board_);
  if (found && found->line == 0) found->line = line_;
  return found;
}

std::unique_ptr<Game> IceSetup::start(PlayMode /*mode*/) const {
  if (const auto found = problem()) throw InputError(*found);
  return std::make_unique<IceGame>(Position(std::make_shared<const Level>(board_)));
}

}  // namespace nudge::ice
