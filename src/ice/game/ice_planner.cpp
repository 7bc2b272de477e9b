#include "ice/game/ice_planner.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/overloaded.h"
#include "ice/notation/move_text.h"
#include "ice/plan/explanations.h"
#include "ice/plan/known_slides.h"
#include "ice/plan/slide_planner.h"
#include "ice/rules/actions.h"
#include "search/budget.h"

namespace nudge::ice {

namespace {

constexpr std::array<AssistanceLevel, 5> kAssistanceLevels{{
    {Assistance::None, "Single slides", "Every slide is yours", Why::NoSingleSlide},
    {Assistance::KnownMoves, "Known moves", "One slide at a time, or slides that you made before"},
    {Assistance::OnePiece,
     "One critter",
     "It finds a critter's way to where you point",
     {},
     Assistance::FindTheWay},
    {Assistance::ClearTheWay, "Clear the way", "It also slides others aside and back"},
    {Assistance::Everything, "Everything", "It may also leave others where they land"},
}};
constexpr AssistanceScale kAssistanceScale{kAssistanceLevels,
                                           {"Which one?", "Move the marked critter next"}};

// At one time, on any level of the world. A sublevel has a way out, and at most one import.
std::size_t mostOffersIn(const Board& board, bool isSublevel) {
  std::size_t sublevels = 0;
  std::size_t inner = 0;
  for (const Board::Entrance& entrance : board.entrances) {
    if (!entrance.leadsTo) continue;
    ++sublevels;
    inner = std::max(inner, mostOffersIn(entrance.leadsTo->board, true));
  }
  const std::size_t onCells =
      (board.recursion ? 1 : 0) + board.swaps.size() + std::min(sublevels, board.critters.size());
  return std::max(inner, onCells + (isSublevel ? 2 : board.imports.size()));
}

// A critter holds one item, so a second import for it would only undo the first, or do nothing.
bool isSecondImport(const Position& position, Action offer) {
  const std::vector<Board::Import>& imports = position.level->board().imports;
  for (std::size_t index = 0; offer.kind == Action::Kind::Import && index < imports.size();
       ++index) {
    if ((position.state.offers.chosenImports >> index & 1) != 0 &&
        imports[index].hue == imports[offer.index].hue)
      return true;
  }
  return false;
}

Offer offerOf(const Level& level, Action action) {
  const auto wordOf = [](auto thing) { return std::string(nameOf(thing)); };
  if (action.kind == Action::Kind::Swap) {
    const Board::Swap& swap = level.board().swaps[action.index];
    return {Offer::Kind::Swap, action.move(),
            wordOf(swap.critter.hue) + ' ' + wordOf(swap.critter.species),
            swap.item == Item::None ? "" : wordOf(swap.item)};
  }
  if (action.kind == Action::Kind::Import) {
    const Board::Import& import = level.board().imports[action.index];
    return {Offer::Kind::Import, action.move(), wordOf(import.hue), wordOf(import.item)};
  }
  if (action.kind == Action::Kind::Enter)
    return {Offer::Kind::Enter, action.move(), titleOf(level.sublevels()[action.index])};
  return {action.kind == Action::Kind::Leave ? Offer::Kind::Leave : Offer::Kind::Recur,
          action.move()};
}

}  // namespace

Planner::Traits IcePlanner::traits() const {
  const Position* outermost = &position_;
  while (outermost->outer) outermost = &outermost->outer->position;
  return {.assistance = kAssistanceScale,
          .assistanceToSelect = Assistance::None,
          .mostOffers = mostOffersIn(outermost->level->board(), false)};
}

std::optional<Role> IcePlanner::pieceAt(Cell cell) const {
  return position_.critterAt(cell) ? std::optional(Role::Cargo) : std::nullopt;
}

Targets IcePlanner::targetsOf(Cell cell, const PlanOptions& options) const {
  if (!position_.critterAt(cell)) return {};
  return {nearTargetsOf(cell, options), moreTargetsOf(cell, options)};
}

std::vector<Cell> IcePlanner::nearTargetsOf(Cell cargo, const PlanOptions& options) const {
  std::vector<Cell> targets;
  if (options.others == OtherPieces::Known) {
    for (const Target place : knownRestingPlaces(position_, *position_.critterAt(cargo), {}))
      targets.push_back(place.cell);
    return targets;
  }
  Budget unlimited;
  findRestingPlaces(position_, *position_.critterAt(cargo), OtherPieces::Stay, unlimited,
                    [&](Cell cell) { targets.push_back(cell); });
  return targets;
}

TargetSearch IcePlanner::moreTargetsOf(Cell cargo, const PlanOptions& options) const {
  if (options.others == OtherPieces::Stay) return {};
  return [position = position_, cargo, options](Budget& budget, const ReportTarget& report) {
    const std::uint8_t critter = *position.critterAt(cargo);
    if (options.others != OtherPieces::Known) {
      return findRestingPlaces(position, critter, options.others, budget, [&](Cell cell) {
        report({cell, options.others});
      });
    }
    for (const Target place : knownRestingPlaces(position, critter, *options.known)) {
      if (place.others == OtherPieces::Known) report(place);
    }
  };
}

std::string IcePlanner::explain(Cell cell) const { return explanationOf(position_, cell); }

Request IcePlanner::request(Action action, Cell focus) const {
  State after = position_.state;
  const Outcome outcome = perform(*position_.level, after, action);
  return {describeAction(*position_.level, position_.state, action), focus,
          always(outcome.accepted() ? Answer::success({action.move()})
                                    : Answer::impossible({outcome.refusal}))};
}

std::optional<Request> IcePlanner::requestFor(const Query& asked,
                                              const PlanOptions& options) const {
  return std::visit<std::optional<Request>>(
      Overloaded{[&](const query::Step& one) { return step(one.direction, one.chosen); },
                 [&](const query::GoTo& go) { return send(Cell::None, go.target, options); },
                 [&](const query::Send& one) { return send(one.piece, one.target, options); },
                 [&](const query::Drag& along) { return drag(along.stroke, options); },
                 [](const auto&) { return std::nullopt; }},
      asked);
}

Request IcePlanner::step(Direction direction, Cell chosen) const {
  const std::uint8_t critter =
      position_.critterAt(chosen).value_or(position_.current().value_or(0));
  return request({Action::Kind::Slide, critter, direction},
                 position_.cellOf(position_.state.critters()[critter].at));
}

Request IcePlanner::send(Cell piece, Cell target, const PlanOptions& options) const {
  const std::optional<std::uint8_t> critter = position_.critterAt(piece);
  if (!critter) return {"Slide", target, always(Answer::impossible({Why::NoCritterChosen}))};
  const std::string title = fmt::format("Slide {} to {}", toString(position_.grid.pointOf(piece)),
                                        toString(position_.grid.pointOf(target)));
  if (options.others == OtherPieces::Known) {
    return {title, target, [position = position_, critter, target, options](Budget&, Trace* trace) {
              return planKnownSlides(position, *critter, target, *options.known, trace);
            }};
  }
  // A single slide that harms nobody takes no assistance.
  const auto arrivesAtOnce = [&](Direction way) {
    State after = position_.state;
    return perform(*position_.level, after, {Action::Kind::Slide, *critter, way}).accepted() &&
           position_.cellOf(after.critters()[*critter].at) == target &&
           std::ranges::equal(after.critters(), position_.state.critters(),
                              [](const Critter& a, const Critter& b) { return a.gone == b.gone; });
  };
  return {title, target,
          [position = position_, critter, target, options](Budget& budget, Trace* trace) {
            return planSlides(position, *critter, target, options, budget, trace);
          },
          std::ranges::any_of(kWays, arrivesAtOnce) ? Assistance::None : Assistance::FindTheWay};
}

// A swipe is one slide. Only a drag to a resting place out of line with the critter is a plan.
std::optional<Request> IcePlanner::drag(const Stroke& stroke, const PlanOptions& options) const {
  if (!position_.critterAt(stroke.from) || stroke.path.empty()) return std::nullopt;
  const Point by = stroke.path.back() - position_.grid.pointOf(stroke.from);
  const bool isSwipe =
      3 * std::min(std::abs(by.x), std::abs(by.y)) < std::max(std::abs(by.x), std::abs(by.y));
  const auto canRestThere = [&] {
    if (options.others != OtherPieces::Known)
      return std::ranges::count(nearTargetsOf(stroke.from, options), stroke.to) > 0;
    const auto places =
        knownRestingPlaces(position_, *position_.critterAt(stroke.from), *options.known);
    return std::ranges::count(places, stroke.to, &Target::cell) > 0;
  };
  if (!isSwipe && canRestThere()) return send(stroke.from, stroke.to, options);
  if (std::abs(by.x) == std::abs(by.y)) return std::nullopt;
  const Direction sideways = by.x < 0 ? Direction::Left : Direction::Right;
  const Direction upright = by.y < 0 ? Direction::Up : Direction::Down;
  return step(std::abs(by.x) > std::abs(by.y) ? sideways : upright, stroke.from);
}

std::vector<Offer> IcePlanner::offers() const {
  std::vector<Offer> offers;
  for (const Action action : offersIn(*position_.level, position_.state)) {
    if (isSecondImport(position_, action)) continue;
    const bool enters = action.kind == Action::Kind::Enter;
    offers.emplace_back(offerOf(*position_.level, action)).request = request(
        action,
        enters ? position_.grid.cellAt(position_.level->sublevels()[action.index].at) : Cell::None);
  }
  return offers;
}

}  // namespace nudge::ice
