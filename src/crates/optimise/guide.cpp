#include "crates/optimise/guide.h"

namespace nudge::crates {

Guide::Guide(const SearchProblem& problem, const Objective& objective)
    : problem_(problem),
      maze_(problem.maze()),
      objective_(objective),
      empty_(problem.emptyState()),
      stepsTo_(maze_.size()) {
  if (Potential::canTake(maze_)) potential_.emplace(problem);
}

void Guide::follow(const Course& course, const Weights& weights) {
  weights_ = weights;
  course_ = course;
  stops_.clear();
  const std::vector<Leg> legs =
      legsOf(maze_, problem_.mode(), course, objective_, problem_.meter());
  for (const Leg& leg : legs) {
    stops_.push_back({.stance = leg.stance,
                      .crate = leg.crate,
                      .walk = static_cast<int>(leg.walk),
                      .cameFrom = leg.footing.pusher,
                      .rest = weigh(leg.price)});
  }
  int rest = 0;
  for (std::size_t index = stops_.size(); index-- > 0;) {
    Stop& stop = stops_[index];
    rest += std::exchange(stop.rest, rest);
    const bool goesOn = index + 1 < course.size() && course[index + 1].from == course[index].to;
    stop.endOfRun = goesOn ? stops_[index + 1].endOfRun : static_cast<std::uint32_t>(index + 1);
  }
  next_ = 0;
  footing_ = legs.front().footing;
  homes_ = maze_.origins(problem_.mode());
  passedAt_ = SpotMap<std::size_t>(maze_.size());
  noteRun();
}

void Guide::advance() {
  const Act act = course_[next_];
  if (!act.takesKey()) homes_[stops_[next_].crate] = act.to;
  footing_ = footing_.after(maze_, act);
  ++next_;
  if (stops_[next_ - 1].endOfRun == next_) noteRun();
  if (bytesOfWalks_ < kBytesOfWalks) return;
  stepsTo_ = decltype(stepsTo_)(maze_.size());
  bytesOfWalks_ = 0;
}

void Guide::place(Strays& strays, CrateIndex crate, Spot spot) const {
  strays.take([&](Stray stray) { return stray.crate == crate; });
  const auto belongsThere = [&](Stray stray) {
    return homes_[stray.crate] == spot && maze_.kinds()[stray.crate] == maze_.kinds()[crate];
  };
  if (const std::optional<Stray> other = strays.take(belongsThere)) spot = other->spot;
  if (spot != homes_[crate]) strays.add({crate, spot});
}

void Guide::settle(Strays& strays) const {
  if (course_[next_ - 1].takesKey()) return;
  const CrateIndex crate = stops_[next_ - 1].crate;
  const Spot spot = strays.take([&](Stray stray) { return stray.crate == crate; }).value().spot;
  const std::optional<Stray> standIn = strays.take([&](Stray stray) {
    return stray.spot == homes_[crate] && maze_.kinds()[stray.crate] == maze_.kinds()[crate];
  });
  place(strays, standIn ? standIn->crate : crate, spot);
}

void Guide::noteRun() {
  if (next_ == course_.size()) return;
  for (std::size_t act = next_; act < stops_[next_].endOfRun; ++act)
    passedAt_[course_[act].to] = act + 1;
}

// `homes` become those of the strays when it is time for that act.
std::size_t Guide::nextPlayable(const Footing& footing, const Strays& strays, Homes& homes) const {
  const std::span all = strays.all();
  for (std::size_t i = 0; i < all.size(); ++i) homes[i] = homes_[all[i].crate];
  std::size_t act = next_;
  for (; act < course_.size(); act = stops_[act].endOfRun) {
    if (course_[act].takesKey()) {
      if ((maze_.lockWithKeyOn(course_[act].from) & footing.locked) != Locks::None) break;
      continue;
    }
    const auto stray = std::ranges::find(all, stops_[act].crate, &Stray::crate);
    if (stray == all.end()) break;
    homes[stray - all.begin()] = course_[stops_[act].endOfRun - 1].to;
  }
  return act;
}

int Guide::guess(Objective::Price price, const Footing& footing, const Strays& strays) {
  Homes homes;
  const std::size_t act = nextPlayable(footing, strays, homes);
  const Distance walk = stepsTo(stops_[act].stance)[footing.pusher];
  price += act < course_.size() ? objective_.priceOf(footing, walk, course_[act])
                                : objective_.priceOf(Score{walk, 0});
  int total = weigh(price) + stops_[act].rest;
  for (std::size_t i = 0; i < strays.size(); ++i) {
    const auto [crate, spot] = strays.all()[i];
    const Kind kind = maze_.kinds()[crate];
    const auto chance = static_cast<std::uint16_t>(zobristKey(Kind{weights_.seed}, spot));
    total += weights_.perStray + static_cast<int>(chance * weights_.noise >> 16) +
             weights_.perPushLeft * (remotenessOf(kind, spot) - remotenessOf(kind, homes[i])) +
             weights_.perStepAstray * stepsTo(homes[i])[spot];
  }
  return total;
}

bool Guide::isUndisturbed(const Footing& footing, const Strays& strays) {
  const Stop& stop = stops_[next_];
  if (footing.pusher != footing_.pusher || footing.locked != footing_.locked ||
      course_[next_].takesKey())
    return false;
  const SpotMap<Distance>& toStance = stepsTo(stop.stance);
  const SpotMap<Distance>& toPusher = stepsTo(footing.pusher);
  const auto isNear = [&](Spot spot) { return toPusher[spot] + toStance[spot] <= stop.walk + 2; };
  return std::ranges::none_of(strays.all(), [&](Stray stray) {
    return isNear(stray.spot) || isNear(homes_[stray.crate]) || stray.spot == course_[next_].to ||
           stray.spot == course_[next_].pusher || stray.crate == stop.crate;
  });
}

Guide::Onward Guide::onwardFrom(const Footing& footing, const Strays& strays) {
  Homes homes;
  const Stop& stop = stops_[nextPlayable(footing, strays, homes)];
  const SpotMap<Distance>& steps = stepsTo(stop.stance);
  return {steps, stop.walk - steps[stop.cameFrom]};
}

// The steps to a wall are all 0, as for a course that may end anywhere.
const SpotMap<Distance>& Guide::stepsTo(Spot spot) {
  SpotMap<Distance>& steps = stepsTo_[spot];
  if (steps.size() > 0) return steps;
  steps = SpotMap<Distance>(maze_.size());
  bytesOfWalks_ += maze_.size() * sizeof(Distance);
  if (spot == Spot::Wall) return steps;
  empty_.measureWalks(spot);
  for (const Spot from : empty_.nearestFirst())
    steps[from] = static_cast<Distance>(empty_.stepsTo(from));
  problem_.meter().charge(kParameters.cost.measuredWalks.of(maze_.size()));
  return steps;
}

int Guide::remotenessOf(Kind kind, Spot spot) const {
  return potential_ ? potential_->of(kind, spot) : problem_.distances(kind)[spot];
}

int Guide::weigh(Objective::Price price) const {
  const auto count = static_cast<int>(Objective::countIn(price));
  if (objective_.metric == Metric::MoveCount) return kStep * count;
  return weights_.perCount * count + kStep * static_cast<int>(price & UINT32_MAX);
}

}  // namespace nudge::crates
