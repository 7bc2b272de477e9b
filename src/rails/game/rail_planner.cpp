#include "rails/game/rail_planner.h"

#include <fmt/core.h>

#include "base/overloaded.h"
#include "rails/plan/connection.h"
#include "rails/plan/explanations.h"
#include "rails/plan/fitting.h"
#include "rails/rules/layout_change.h"

namespace nudge::rails {
namespace {

enum class Tool : std::uint8_t { Lay, Change, Erase, Semaphore };
constexpr std::array<std::string_view, 4> kToolNames{"Lay", "Change", "Erase", "Semaphore"};

constexpr std::array<AssistanceLevel, 2> kAssistanceLevels{{
    {Assistance::None, "Drawing", "Every piece is yours to lay", Why::OnlyDrawing},
    {Assistance::OnePiece, "Connect", "Nudge also lays the track to where you point"},
}};
constexpr AssistanceScale kAssistanceScale{
    kAssistanceLevels,
    {"Which cell?", "Look at the marked cell", "Which piece?", "Your track can be completed",
     "Some of your track has to go"}};

}  // namespace

Planner::Traits RailPlanner::traits() const {
  const bool hasSemaphores = position_.level->board().semaphores > 0;
  return {.assistance = kAssistanceScale,
          .drawsByDragging = true,
          .sendsOntoPieces = true,
          .canBeLost = false,
          .tools = std::span(kToolNames).first(kToolNames.size() - (hasSemaphores ? 0 : 1))};
}

std::optional<Role> RailPlanner::pieceAt(Cell cell) const {
  const bool flipsOnTap = position_.isLaid(cell) && isJunction(position_.layout.pieces[cell]);
  return !flipsOnTap && !departuresFrom(position_, cell).empty() ? std::optional(Role::Cargo)
                                                                 : std::nullopt;
}

Targets RailPlanner::targetsOf(Cell cell, const PlanOptions& /*options*/) const {
  return pieceAt(cell) ? Targets{reachOf(position_, cell)} : Targets();
}

std::optional<Request> RailPlanner::requestFor(const Query& asked,
                                               const PlanOptions& /*options*/) const {
  return std::visit<std::optional<Request>>(
      Overloaded{[&](const query::Step& one) { return step(one.direction, one.chosen); },
                 [&](const query::GoTo& go) { return layAt(go.target); },
                 [&](const query::Send& one) { return send(one.piece, one.target); },
                 [&](const query::Drag& along) { return drag(along.stroke); },
                 [&](const query::UseTool& use) { return useTool(use.tool, use.stroke); },
                 [](const auto&) { return std::nullopt; }},
      asked);
}

std::string RailPlanner::explain(Cell cell) const { return explanationOf(position_, cell); }

Request RailPlanner::request(std::string title, Cell focus, Layout wanted, Why ifUnchanged) const {
  const Level& level = *position_.level;
  dropLooseSemaphores(level, wanted);
  Answer answer = answerFor(position_, wanted);
  if (answer.found() && answer.moves.empty()) answer = Answer::impossible({ifUnchanged});
  return {std::move(title), focus, always(std::move(answer))};
}

// From the chosen cell, or else from where the first unfinished route ends.
Request RailPlanner::step(Direction direction, Cell chosen) const {
  const std::optional<Departure> end = endOfLine(position_, chosen);
  if (!end) return {"Lay", chosen, always(Answer::impossible({Why::NoLooseEnd}))};
  Layout wanted = position_.layout;
  const Cell cell = position_.level->next(end->cell, end->heading);
  if (position_.level->isBuildable(cell) && direction != opposite(end->heading))
    wanted.pieces[cell] = Fitter(position_).fit(wanted, cell, opposite(end->heading), direction);
  return request("Lay a piece", end->cell, std::move(wanted), Why::CannotGoOn);
}

Request RailPlanner::layAt(Cell target) const {
  Layout wanted = position_.layout;
  Piece& piece = wanted.pieces[target];
  const bool flips = isJunction(piece);
  if (position_.level->isBuildable(target))
    piece = flips ? flipped(piece) : Fitter(position_).fit(wanted, target, {}, {});
  return request(flips ? "Flip a junction" : "Lay a piece", target, std::move(wanted),
                 Why::NotBuildable);
}

Request RailPlanner::send(Cell piece, Cell target) const {
  const Grid& grid = position_.level->grid();
  return {fmt::format("Connect {} to {}", toString(grid.pointOf(piece)),
                      toString(grid.pointOf(target))),
          target,
          [position = position_, piece, target](Budget& /*budget*/, Trace* trace) {
            return connect(position, piece, target, trace);
          },
          Assistance::OnePiece};
}

std::optional<Request> RailPlanner::drag(const Stroke& stroke) const {
  if (stroke.path.size() < 2) return std::nullopt;
  return request("Lay track", stroke.to, Fitter(position_).along(stroke.path), Why::NothingNew);
}

Request RailPlanner::toggleSemaphore(Cell cell) const {
  const Level& level = *position_.level;
  Layout wanted = position_.layout;
  Why why = level.whyNoSemaphore(wanted, cell);
  if (wanted.hasSemaphore(cell) && !level.bare().hasSemaphore(cell)) {
    why = Why::None;
  } else if (why == Why::None && level.semaphoresIn(wanted) == level.board().semaphores) {
    why = Why::NoSemaphoreLeft;
  }
  if (why == Why::None) LayoutChange{cell}.applyTo(wanted);
  return request("Semaphore", cell, std::move(wanted), why);
}

std::optional<Request> RailPlanner::useTool(std::size_t tool, const Stroke& stroke) const {
  const Level& level = *position_.level;
  Layout wanted = position_.layout;
  if (static_cast<Tool>(tool) == Tool::Erase) {
    for (const Point p : stroke.path) {
      const Cell cell = level.grid().cellAt(p);
      const bool hasOwnSemaphore = wanted.hasSemaphore(cell) && !level.bare().hasSemaphore(cell);
      if (hasOwnSemaphore) LayoutChange{cell}.applyTo(wanted);
      if (!hasOwnSemaphore || stroke.path.size() > 1)
        wanted.pieces[cell] = level.bare().pieces[cell];
    }
    return request("Erase", stroke.to, std::move(wanted), Why::NotOwnTrack);
  }
  if (stroke.to == Cell::None) return std::nullopt;
  if (static_cast<Tool>(tool) == Tool::Semaphore) return toggleSemaphore(stroke.to);
  Piece& piece = wanted.pieces[stroke.to];
  if (level.isBuildable(stroke.to))
    piece = static_cast<Piece>(indexOf(piece) % (kPieceCount - 1) + 1);
  return request("Change a piece", stroke.to, std::move(wanted), Why::NotBuildable);
}

}  // namespace nudge::rails
