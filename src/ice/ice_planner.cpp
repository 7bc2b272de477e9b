#include "ice/ice_planner.h"

#include <fmt/core.h>

#include <algorithm>

#include "ice/formats/notation.h"
#include "ice/plan/explanations.h"
#include "ice/plan/slide_planner.h"
#include "ice/rules/actions.h"
#include "search/budget.h"

namespace nudge::ice {

Planner::Manner IcePlanner::manner() const {
  const Board& board = position_.level->board();
  static constexpr HelpWording kWording{
      "One critter",
      {"Every slide is yours", "The same here, as nobody walks",
       "Nudge slides one critter to where you point", "It also slides others aside and back",
       "Others may stay where they land"}};
  return {.wording = &kWording,
          .helpToSelect = Help::None,
          .hasOffers = board.recursion || !board.swaps.empty() || !board.imports.empty()};
}

std::optional<Role> IcePlanner::pieceAt(Cell cell) const {
  return position_.critterAt(cell) ? std::optional(Role::Cargo) : std::nullopt;
}

std::vector<Cell> IcePlanner::targetsOf(Cell cargo) const {
  std::vector<Cell> targets;
  Budget unlimited;
  findRestingPlaces(position_, *position_.critterAt(cargo), Others::Stay, unlimited,
                    [&](Cell cell) { targets.push_back(cell); });
  return targets;
}

Survey IcePlanner::farTargetsOf(Cell cargo, Others others) const {
  return [position = position_, cargo, others](Budget& budget, const Report& report) {
    findRestingPlaces(position, *position.critterAt(cargo), others, budget, [&](Cell cell) {
      report({cell, others});
    });
  };
}

std::string IcePlanner::explain(Cell cell) const { return explanationOf(position_, cell); }

Request IcePlanner::request(Action action, Cell focus) const {
  State after = position_.state;
  const Outcome outcome = perform(*position_.level, after, action);
  return {describeAction(*position_.level, position_.state, action), focus,
          always(outcome.accepted() ? Answer::success({action.move()})
                                    : Answer::impossible(std::string(outcome.refusal)))};
}

Request IcePlanner::step(Direction direction, Grip /*grip*/, Cell chosen) const {
  const std::uint8_t critter =
      position_.critterAt(chosen).value_or(position_.current().value_or(0));
  return request({Action::Kind::Slide, critter, direction},
                 position_.cellOf(position_.state.critters()[critter].at));
}

Request IcePlanner::goTo(Cell target, const Latitude& /*latitude*/) const {
  return {"Slide", target, always(Answer::impossible("Choose a critter first"))};
}

Request IcePlanner::send(Cell piece, Cell target, const Latitude& latitude) const {
  const std::optional<std::uint8_t> critter = position_.critterAt(piece);
  if (!critter) return goTo(target, latitude);
  // A single slide that harms nobody takes no help.
  const auto arrivesAtOnce = [&](Direction way) {
    State after = position_.state;
    return perform(*position_.level, after, {Action::Kind::Slide, *critter, way}).accepted() &&
           position_.cellOf(after.critters()[*critter].at) == target &&
           std::ranges::equal(after.critters(), position_.state.critters(),
                              [](const Critter& a, const Critter& b) { return a.gone == b.gone; });
  };
  return {fmt::format("Slide {} to {}", toString(position_.grid.pointOf(piece)),
                      toString(position_.grid.pointOf(target))),
          target,
          [position = position_, critter, target, latitude](Budget& budget, Trace* trace) {
            return planSlides(position, *critter, target, latitude, budget, trace);
          },
          std::ranges::any_of(kWays, arrivesAtOnce) ? Help::None : Help::OneCrate};
}

// A swipe is one slide. Only a drag to a resting place out of line with the critter is a plan.
std::optional<Request> IcePlanner::drag(const Stroke& stroke, const Latitude& latitude) const {
  if (!position_.critterAt(stroke.from) || stroke.path.empty()) return std::nullopt;
  const Point by = stroke.path.back() - position_.grid.pointOf(stroke.from);
  const bool isSwipe =
      3 * std::min(std::abs(by.x), std::abs(by.y)) < std::max(std::abs(by.x), std::abs(by.y));
  if (!isSwipe && std::ranges::count(targetsOf(stroke.from), stroke.to) > 0)
    return send(stroke.from, stroke.to, latitude);
  if (std::abs(by.x) == std::abs(by.y)) return std::nullopt;
  const Direction sideways = by.x < 0 ? Direction::Left : Direction::Right;
  const Direction upright = by.y < 0 ? Direction::Up : Direction::Down;
  return step(std::abs(by.x) > std::abs(by.y) ? sideways : upright, Grip::Holding, stroke.from);
}

std::vector<Request> IcePlanner::offers() const {
  std::vector<Request> requests;
  for (const Action offer : offersIn(*position_.level, position_.state)) {
    Request made = request(offer, Cell::None);
    // An offer is known by its title.
    if (std::ranges::count(requests, made.title, &Request::title) > 0)
      made.title += fmt::format(" ({})", requests.size() + 1);
    requests.push_back(std::move(made));
  }
  return requests;
}

}  // namespace nudge::ice
