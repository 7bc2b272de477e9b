#pragma once

#include "crates/game/crate_advisor.h"
#include "crates/game/crate_notation.h"
#include "crates/game/crate_planner.h"
#include "crates/game/crate_setup.h"
#include "crates/rules/position.h"
#include "puzzle/game.h"

namespace nudge::crates {

class CrateGame final : public Game {
 public:
  explicit CrateGame(Position position) : Game(kScoring), position_(std::move(position)) {}
  CrateGame(const CrateGame&) = delete;
  CrateGame& operator=(const CrateGame&) = delete;

  const Position& position() const { return position_; }

  std::unique_ptr<Game> clone() const override { return std::make_unique<CrateGame>(position_); }
  void apply(Move move) override { position_.apply(Step(move)); }
  void revert(Move move) override { position_.revert(Step(move)); }

  const Grid& grid() const override { return position_.grid(); }
  std::shared_ptr<const Setup> toSetup() const override;
  Score score() const override { return position_.score(); }
  std::vector<Count> counts() const override;
  bool solved() const override { return position_.solved(); }
  bool isWonBy(std::string_view moves) const override;
  Metrics metricsOf(MoveSpan solution) const override;
  bool isWalk(Move move) const override { return !Step(move).movesCrate(); }

  std::vector<Relocation> relocations(MoveSpan justPlayed) const override;
  std::vector<MadeMove> knownMovesIn(MoveSpan justPlayed, std::size_t firstNew) const override;
  std::vector<Manoeuvre> manoeuvresIn(MoveSpan justPlayed, std::size_t firstNew) const override;

 private:
  Parts parts() const override { return {notation_, planner_, advisor_}; }

  Position position_;
  CrateNotation notation_{position_};
  CratePlanner planner_{position_};
  CrateAdvisor advisor_{position_};
};

// `game` must be a CrateGame.
const Position& positionOf(const Game& game);

}  // namespace nudge::crates
