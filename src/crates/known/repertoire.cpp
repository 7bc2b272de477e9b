#include "crates/known/repertoire.h"

#include <algorithm>
#include <bit>

#include "base/sorted.h"
#include "crates/known/like_places.h"
#include "search/key_table.h"

namespace nudge::crates {
namespace {

using ShownRun = Repertoire::Run;

std::pair<Cell, Cell> linkOf(const ShownRun& run) { return {run.from, run.to}; }

std::uint64_t keyOf(std::span<const ShownRun> runs) {
  std::uint64_t key = 0;
  for (const ShownRun& run : runs)
    key = (std::rotl(key, 29) ^ indexOf(run.from) << 32 ^ indexOf(run.to)) * 0x9E3779B97F4A7C15;
  return key;
}

using Link = std::pair<Cell, Cell>;

// The cells that can be got to from `seeds`, along sorted links from one cell to another.
CellMap<bool> spread(const Grid& grid, const std::vector<Link>& links,
                     const std::vector<Cell>& seeds) {
  Flood<Cell> reached(grid.cellCount(), seeds);
  while (const std::optional<Cell> cell = reached.next()) {
    for (const auto& [tail, head] : itemsWith(links, &Link::first, *cell)) reached.add(head);
  }
  return std::move(reached).toMap();
}

}  // namespace

Repertoire::Repertoire(const Position& position, const KnownMoves& known, Cell chosen) {
  for (const auto& [move, number] : known.all())
    runs_.push_back({move.from, move.to, Scope::Own, number});
  if (known.manoeuvres().empty()) return;
  const auto isBystander = [&](Cell cell) { return cell != chosen && position.hasCrate(cell); };
  const LikePlaces likePlaces(position, chosen);
  KeyTable carriedOver;
  for (const Manoeuvre& manoeuvre : known.manoeuvres()) {
    if (manoeuvre.isRelay() && chosen == Cell::None) continue;
    if (manoeuvre.isRelay() && isBystander(manoeuvre.places.front()))
      add(manoeuvre, known, std::identity(), Scope::Own);
    likePlaces.forEach(manoeuvre, [&](const LikePlaces::Image& imageOf) {
      const std::size_t runsBefore = runs_.size();
      const std::size_t handoversBefore = handovers_.size();
      add(manoeuvre, known, imageOf, static_cast<Scope>(carriedOver.size() + 1));
      const auto isWhereItWas = [&](Cell cell) { return imageOf(cell) == cell; };
      if (!std::ranges::all_of(manoeuvre.floor, isWhereItWas) &&
          carriedOver.insert(keyOf(std::span(runs_).subspan(runsBefore)), 0).second)
        return;
      runs_.resize(runsBefore);
      handovers_.resize(handoversBefore);
    });
  }
  sortRuns();
  // A crate that stands there already has not come by the relay.
  std::erase_if(handovers_,
                [&](const Handover& handover) { return isBystander(handover.waiting); });
  std::ranges::sort(handovers_, {}, [](const Handover& handover) {
    return std::tuple(handover.place, handover.waiting, handover.scope);
  });
  handovers_.erase(std::unique(handovers_.begin(), handovers_.end()), handovers_.end());
}

void Repertoire::add(const Manoeuvre& manoeuvre, const KnownMoves& known,
                     const std::function<Cell(Cell)>& imageOf, Scope scope) {
  for (const KnownMove& move : manoeuvre.moves) {
    const bool goesAhead =
        manoeuvre.kind == Manoeuvre::Kind::LeadingRelay && &move == &manoeuvre.moves.back();
    const MoveNumber* shownAt = known.find(move);
    runs_.push_back({imageOf(move.from), goesAhead ? Cell::None : imageOf(move.to), scope,
                     shownAt != nullptr ? *shownAt : MoveNumber()});
  }
  if (manoeuvre.kind == Manoeuvre::Kind::FollowingRelay)
    handovers_.push_back({imageOf(manoeuvre.places.front()), runs_.back().to, scope});
}

void Repertoire::sortRuns() {
  const auto order = [](const ShownRun& run) { return std::tuple(run.from, run.to, run.scope); };
  std::ranges::stable_sort(runs_, {}, order);
  const auto areTwins = [&](const ShownRun& a, const ShownRun& b) { return order(a) == order(b); };
  runs_.erase(std::unique(runs_.begin(), runs_.end(), areTwins), runs_.end());
}

bool Repertoire::mayRunEndOn(const Level& level, Cell target) const {
  return !level.isGoal(target) || !runsFrom(target).empty() ||
         std::ranges::count(handovers_, target, &Handover::waiting) > 0;
}

void Repertoire::aimAt(const Level& level, Cell target) {
  if (!mayRunEndOn(level, target))
    std::erase_if(runs_, [&](ShownRun run) { return run.to == target; });
  for (ShownRun& run : runs_) {
    if (run.to == Cell::None) run.to = target;
  }
  sortRuns();
}

std::vector<Cell> Repertoire::keepUseful(const Grid& grid, std::vector<Cell> bystanders,
                                         const std::function<bool(Cell)>& isTarget) {
  std::vector<Link> onward;
  std::ranges::transform(runs_, std::back_inserter(onward), linkOf);
  onward.erase(std::unique(onward.begin(), onward.end()), onward.end());
  backward_.clear();
  for (const auto& [from, to] : onward) backward_.emplace_back(to, from);
  std::ranges::sort(backward_);
  // A bystander that turns out to have no run stays, and so its cell is no place for another to
  // end.
  for (bool shrank = true; shrank;) {
    const CellMap<bool> reached = spread(grid, onward, bystanders);
    std::vector<Cell> ends = bystanders;
    for (const auto& [from, to] : onward) {
      if (to == Cell::None || isTarget(to)) ends.push_back(to);
    }
    for (const Handover handover : handovers_) ends.push_back(handover.waiting);
    const CellMap<bool> leadsToEnd = cellsLeadingTo(grid, ends);
    std::erase_if(runs_,
                  [&](const ShownRun& run) { return !reached[run.from] || !leadsToEnd[run.to]; });
    shrank = std::erase_if(bystanders, [&](Cell cell) { return runsFrom(cell).empty(); }) > 0;
  }
  return bystanders;
}

std::span<const ShownRun> Repertoire::runsFrom(Cell from) const {
  return itemsWith(runs_, &ShownRun::from, from);
}

const ShownRun* Repertoire::find(Cell from, Cell to) const {
  const auto run = std::ranges::lower_bound(runs_, std::pair(from, to), {}, linkOf);
  return run != runs_.end() && linkOf(*run) == std::pair(from, to) ? &*run : nullptr;
}

std::span<const Repertoire::Handover> Repertoire::handoversOn(Cell place) const {
  return itemsWith(handovers_, &Handover::place, place);
}

bool Repertoire::hasAnyCarriedOver() const {
  return std::ranges::any_of(runs_, [](const ShownRun& run) { return run.scope != Scope::Own; });
}

CellMap<bool> Repertoire::cellsLeadingTo(const Grid& grid, const std::vector<Cell>& ends) const {
  return spread(grid, backward_, ends);
}

}  // namespace nudge::crates
