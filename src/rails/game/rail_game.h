#pragma once

#include <atomic>

#include "rails/game/rail_advisor.h"
#include "rails/game/rail_notation.h"
#include "rails/game/rail_planner.h"
#include "rails/game/rail_setup.h"

namespace nudge::rails {

// The moves are the player's changes to the layout. The cars' run follows from that.
class RailGame final : public Game {
 public:
  explicit RailGame(Position position) : Game(kScoring), position_(std::move(position)) {}
  RailGame(const RailGame&) = delete;
  RailGame& operator=(const RailGame&) = delete;

  const Position& position() const { return position_; }

  std::unique_ptr<Game> clone() const override { return std::make_unique<RailGame>(position_); }
  void apply(Move move) override;
  void revert(Move move) override;

  const Grid& grid() const override { return level().grid(); }
  std::shared_ptr<const Setup> toSetup() const override;
  Score score() const override { return {level().piecesIn(position_.layout)}; }
  std::vector<Count> counts() const override;
  bool solved() const override;

  float durationOf(Move /*move*/) const override { return 0.6F; }
  std::vector<Relocation> relocations(MoveSpan justPlayed) const override;

 private:
  Parts parts() const override { return {notation_, planner_, advisor_}; }

  const Level& level() const { return *position_.level; }

  enum class Result : std::uint8_t { Unknown, Wins, Fails };

  Position position_;
  // A run can be long, and the window asks in every frame.
  mutable std::atomic<Result> result_ = Result::Unknown;
  RailNotation notation_{position_};
  RailPlanner planner_{position_};
  RailAdvisor advisor_{position_};
};

// `game` must be a RailGame.
inline const Position& positionOf(const Game& game) {
  return dynamic_cast<const RailGame&>(game).position();
}

}  // namespace nudge::rails
