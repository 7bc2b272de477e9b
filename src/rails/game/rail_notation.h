#pragma once

#include "puzzle/notation.h"
#include "rails/rules/position.h"

namespace nudge::rails {

class RailNotation final : public Notation {
 public:
  explicit RailNotation(const Position& position) : position_(position) {}

  PositionText describePosition() const override;
  ParsedMoves read(std::string_view text) const override;
  std::string writeAs(Form form, MoveSpan moves) const override;
  std::vector<PlanNode> outline(MoveSpan moves) const override;

 private:
  const Position& position_;
};

}  // namespace nudge::rails
