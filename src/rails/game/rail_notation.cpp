#include "rails/game/rail_notation.h"

#include "rails/notation/board_text.h"
#include "rails/notation/move_text.h"
#include "rails/rules/layout_change.h"
#include "rails/rules/simulation.h"

namespace nudge::rails {

PositionText RailNotation::describePosition() const {
  const Level& level = *position_.level;
  return {pictureOf(position_.toBoard()), describe(level, simulate(level, position_.layout))};
}

ParsedMoves RailNotation::read(std::string_view text) const {
  return readMoves(*position_.level, position_.layout, text);
}

std::string RailNotation::writeAs(Form form, MoveSpan moves) const {
  return form == Form::Exact ? writeChanges(*position_.level, moves)
                             : writeLayout(*position_.level, layoutAfter(position_.layout, moves));
}

std::vector<PlanNode> RailNotation::outline(MoveSpan moves) const {
  std::vector<PlanNode> nodes;
  Layout layout = position_.layout;
  for (const Move move : moves) {
    const LayoutChange change = LayoutChange::of(move);
    const std::string place = "at " + toString(position_.level->grid().pointOf(change.cell));
    nodes.push_back({.label = describeChange(layout, move, place),
                     .begin = nodes.size(),
                     .end = nodes.size() + 1,
                     .caption = describeChange(layout, move, "here")});
    change.applyTo(layout);
  }
  return nodes;
}

}  // namespace nudge::rails
