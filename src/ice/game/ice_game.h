#pragma once

#include "ice/game/ice_advisor.h"
#include "ice/game/ice_notation.h"
#include "ice/game/ice_planner.h"
#include "ice/game/ice_setup.h"

namespace nudge::ice {

class IceGame final : public Game {
 public:
  explicit IceGame(Position position) : Game(kScoring), position_(std::move(position)) {}
  IceGame(const IceGame&) = delete;
  IceGame& operator=(const IceGame&) = delete;

  const Position& position() const { return position_; }

  std::unique_ptr<Game> clone() const override;
  void apply(Move move) override;
  void revert(Move move) override;

  const Grid& grid() const override { return position_.grid; }
  std::shared_ptr<const Setup> toSetup() const override;
  Score score() const override { return {position_.countedMoves}; }
  bool solved() const override { return position_.level->isWon(position_.state); }

  std::vector<Count> counts() const override;
  std::vector<Entrance> entrancesLeft() const override;
  std::optional<Visit> visit() const override;
  std::vector<Visit> visitsWonBy(Move next) const override;
  float durationOf(Move move) const override;
  std::vector<Relocation> relocations(MoveSpan justPlayed) const override;
  std::vector<MadeMove> knownMovesIn(MoveSpan justPlayed, std::size_t firstNew) const override;

 private:
  Parts parts() const override { return {notation_, planner_, advisor_}; }

  Position position_;
  std::vector<Position> past_;  // An action cannot be run backward.
  IceNotation notation_{position_};
  IcePlanner planner_{position_};
  IceAdvisor advisor_{position_};
};

// `game` must be an IceGame.
inline const Position& positionOf(const Game& game) {
  return dynamic_cast<const IceGame&>(game).position();
}

}  // namespace nudge::ice
