#include "play/session/pointing.h"

#include <algorithm>

#include "play/history/hauls.h"

namespace nudge {

Notice Pointing::needsMore(Cell cell) const {
  return {cell, Reason{planner().traits().assistance.levelOf(assistance_).limit}};
}

PlanOptions Pointing::planOptions() const {
  return {.preference = preference_,
          .others = othersAllowedBy(assistance_),
          .timeLimit = timeLimit_,
          .known = timeline_.knownMoves(),
          .findsOrder = assistance_ == Assistance::Everything};
}

void Pointing::allow(Assistance assistance, Preference preference,
                     std::chrono::milliseconds timeLimit) {
  if (assistance != assistance_) deselect();
  assistance_ = assistance;
  preference_ = preference;
  timeLimit_ = timeLimit;
}

void Pointing::deselect() {
  selection_.reset();
  walkable_.clear();
  finding_.reset();
}

void Pointing::takeTool(std::size_t tool) {
  deselect();
  tool_ = tool;
}

void Pointing::select(Cell piece) {
  deselect();
  selection_ = {.piece = piece};
  if (assistance_ < Assistance::OnePiece) return;
  Targets targets = planner().targetsOf(piece, planOptions());
  for (const Cell cell : targets.atOnce) selection_->targets.push_back({cell, OtherPieces::Stay});
  findTargets(std::move(targets.more));
}

void Pointing::findTargets(TargetSearch search) {
  if (!search) return;
  found_ = std::make_shared<Found>();
  finding_.start([search = std::move(search), found = found_,
                  &background = finding_.background()](Budget& budget) {
    search(budget, [&](Target target) {
      const std::scoped_lock lock(found->mutex);
      found->targets.push_back(target);
      background.wake();
    });
    return std::monostate();
  });
}

void Pointing::update() {
  if (!finding_.busy()) return;
  finding_.take();
  const std::scoped_lock lock(found_->mutex);
  std::ranges::copy(std::exchange(found_->targets, {}), std::back_inserter(selection_->targets));
}

Pointing::Meaning Pointing::tap(Cell cell) {
  if (cell != Cell::None && hasGroup()) return tapForGroup(cell);
  if (std::exchange(walkable_, {}).empty() && !selection_ && assistance_ >= Assistance::Walk) {
    walkable_ = planner().walkableFrom(cell);
    if (!walkable_.empty()) return {};
  }
  const Cell asked = selection_ ? selection_->asked : Cell::None;
  if (cell == Cell::None || (selection_ && cell == selection_->piece) ||
      (asked != Cell::None && !isCargo(cell))) {
    deselect();
    return {};
  }
  const Planner::Traits traits = planner().traits();
  const bool isTarget = tool_ != 0 || asked != Cell::None || (selection_ && traits.sendsOntoPieces);
  if (assistance_ < Assistance::OnePiece && !isTarget) {
    if (auto step = ask(query::StepOnto{cell})) return std::move(*step);
  }
  if (isCargo(cell) && !isTarget) {
    if (assistance_ < traits.assistanceToSelect) return needsMore(cell);
    const bool replaces = selection_ && traits.assistanceToSelect != Assistance::None;
    select(cell);
    if (replaces) return Notice{cell, Reason{Why::TargetIsPiece}};
  } else if (selection_ || tool_ != 0 || planner().explain(cell).empty()) {
    return permitted(requestFor({.to = cell}));
  }
  const std::string explanation = planner().explain(cell);
  return explanation.empty() ? Meaning()
                             : Notice{.cell = cell, .says = explanation, .isRefusal = false};
}

Pointing::Meaning Pointing::pushOrTap(Cell cell) {
  std::optional<Request> push = selection_ ? std::nullopt : ask(query::PushOnce{cell});
  return push ? std::move(*push) : tap(cell);
}

std::optional<Request> Pointing::requestFor(const Stroke& stroke) const {
  const Cell target = stroke.to;
  if (stroke.from != Cell::None)
    return tool_ != 0 ? ask(query::UseTool{tool_, stroke}) : ask(query::Drag{stroke});
  if (target == Cell::None || hasGroup()) return std::nullopt;
  if (tool_ != 0)
    return ask(query::UseTool{tool_, {target, target, {timeline_.game().grid().pointOf(target)}}});
  if (!selection_) return ask(query::GoTo{target});
  if (selection_->asked == Cell::None) return ask(query::Send{selection_->piece, target});
  if (isCargo(target)) return ask(query::Send{target, selection_->asked});
  return std::nullopt;
}

Pointing::Meaning Pointing::permitted(std::optional<Request> request) const {
  if (!request) return {};
  if (request->assistance > assistance_) return needsMore(request->focus);
  return std::move(*request);
}

std::optional<Request> Pointing::foresee(const Stroke& stroke) const {
  const Cell piece = selection_ && stroke.from == Cell::None ? selection_->piece : stroke.from;
  if (stroke.to == piece && stroke.path.size() < 2) return std::nullopt;
  std::optional<Request> request = requestFor(stroke);
  return request && request->assistance <= assistance_ ? request : std::nullopt;
}

void Pointing::grab(Cell piece) {
  deselect();
  if (isCargo(piece) && assistance_ >= planner().traits().assistanceToSelect) select(piece);
}

Pointing::Meaning Pointing::drop(const Stroke& stroke) {
  // No more than a wobbly tap. A piece that was grabbed stays selected.
  if (stroke.to == stroke.from && !planner().traits().drawsByDragging) return {};
  if (stroke.path.size() == 1) return tap(stroke.from);
  deselect();
  return permitted(requestFor(stroke));
}

Pointing::Meaning Pointing::mark(Cell cell) {
  if (hasGroup() && cell != Cell::None && !isCargo(cell)) return addDestination(cell);
  if (!isCargo(cell) || !planner().traits().sendsGroups) return tap(cell);
  if (!allowsGroups()) {
    grab(cell);
    return needsMore(cell);
  }
  toggleInGroup(cell);
  return {};
}

Pointing::Meaning Pointing::hold(Cell cell) {
  if (isCargo(cell) || hasGroup()) return mark(cell);
  const bool isSlowTap = selection_ && selection_->piece != Cell::None;
  if (isSlowTap || cell == Cell::None || assistance_ < Assistance::OnePiece) return tap(cell);
  TargetSearch sources = planner().targetsOf(cell, planOptions()).more;
  if (!sources) return tap(cell);
  deselect();
  selection_ = {.asked = cell};
  findTargets(std::move(sources));
  return {};
}

Pointing::Meaning Pointing::lasso(std::vector<Cell> cells) {
  if (!hasGroup()) deselect();
  // Where Nudge finds the order, no numbers are shown, and reading order is easier to foresee.
  if (planOptions().findsOrder) std::ranges::sort(cells);
  for (const Cell cell : cells) {
    if (!isCargo(cell) || !planner().traits().sendsGroups) continue;
    if (!allowsGroups()) return needsMore(cell);
    if (!hasGroup() || std::ranges::count(selection_->group, cell) == 0) toggleInGroup(cell);
  }
  return {};
}

void Pointing::toggleInGroup(Cell piece) {
  std::vector<Cell> group = selection_ ? selection_->group : std::vector<Cell>();
  const bool onlySelected = selection_ && selection_->piece != Cell::None;
  if (onlySelected && selection_->piece != piece) group.push_back(selection_->piece);
  if (std::erase(group, piece) == 0) group.push_back(piece);
  deselect();
  if (!group.empty()) selection_ = {.group = std::move(group)};
}

// Once there is a destination, a piece's cell can be one too, as when a train moves up.
Pointing::Meaning Pointing::tapForGroup(Cell cell) {
  if (!selection_->destinations.empty()) return addDestination(cell);
  if (isCargo(cell)) {
    toggleInGroup(cell);
    return {};
  }
  if (auto packing = ask(query::SendToArea{selection_->group, cell})) return std::move(*packing);
  return addDestination(cell);
}

Pointing::Meaning Pointing::addDestination(Cell cell) {
  std::vector<Cell>& destinations = selection_->destinations;
  if (std::erase(destinations, cell) == 0) destinations.push_back(cell);
  if (destinations.size() < selection_->group.size()) return {};
  return ask(query::SendGroup{selection_->group, std::exchange(destinations, {})}).value();
}

Pointing::Meaning Pointing::again() const {
  if (!planner().traits().sendsGroups) return {};
  if (!allowsGroups()) return needsMore(Cell::None);
  std::vector<Haul> hauls = lastHaulsOf(timeline_, 1, Assistance::Hints);
  hauls.resize(1);
  return permitted(ask(query::Again{std::move(hauls.front())}));
}

std::optional<Request> Pointing::finish() const {
  if (assistance_ < Assistance::KnownMoves) return std::nullopt;
  return ask(
      query::Finish{lastHaulsOf(timeline_, query::kHaulsBeforeFinish, Assistance::Everything),
                    assistance_ >= Assistance::ClearTheWay});
}

}  // namespace nudge
