#pragma once

#include "ice/rules/position.h"
#include "puzzle/notation.h"

namespace nudge::ice {

class IceNotation final : public Notation {
 public:
  explicit IceNotation(const Position& position) : position_(position) {}

  PositionText describePosition() const override;
  ParsedMoves read(std::string_view text) const override;
  std::string writeAs(Form form, MoveSpan moves) const override;
  std::vector<PlanNode> outline(MoveSpan moves) const override;

 private:
  const Position& position_;
};

}  // namespace nudge::ice
