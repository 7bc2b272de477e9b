#pragma once

#include "crates/rules/position.h"
#include "puzzle/notation.h"

namespace nudge::crates {

class CrateNotation final : public Notation {
 public:
  explicit CrateNotation(const Position& position) : position_(position) {}

  PositionText describePosition() const override;
  std::optional<std::string> outcome() const override;
  ParsedMoves read(std::string_view text) const override;
  std::string writeAs(Form form, MoveSpan moves) const override;
  std::string writeMarked(MoveSpan moves, std::size_t played) const override;
  std::vector<PlanNode> outline(MoveSpan moves) const override;
  std::vector<std::size_t> cutIntoPlans(MoveSpan moves) const override;

 private:
  const Position& position_;
};

}  // namespace nudge::crates
