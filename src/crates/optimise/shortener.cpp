#include "crates/optimise/shortener.h"

#include <numeric>

namespace nudge::crates {
namespace {

constexpr auto& kPasses = kParameters.shortening;

Objective::Price priceOf(std::span<const Leg> legs) {
  return std::transform_reduce(legs.begin(), legs.end(), Objective::Price{0}, std::plus(),
                               [](const Leg& leg) { return leg.price; });
}

}  // namespace

BestCourse::BestCourse(const Maze& maze, const Objective& objective, Course course,
                       WorkMeter& meter, Listener onGain)
    : maze_(maze),
      objective_(objective),
      onGain_(std::move(onGain)),
      course_(std::move(course)),
      legs_(legsOf(maze, SearchMode::Push, course_, objective, meter)) {}

Course BestCourse::course() const {
  const std::scoped_lock lock(mutex_);
  return course_;
}

Objective::Price BestCourse::price() const {
  const std::scoped_lock lock(mutex_);
  return priceOf(legs_);
}

std::optional<std::uint32_t> BestCourse::merge(const Course& other, WorkMeter& meter) {
  const std::vector<Leg> otherLegs = legsOf(maze_, SearchMode::Push, other, objective_, meter);
  KeyTable places;
  for (std::uint32_t index = 0; index < otherLegs.size(); ++index)
    places.insert(otherLegs[index].key, index);

  const std::scoped_lock lock(mutex_);
  Course merged;
  std::vector<Leg> legs;
  for (std::size_t own = 0, theirs = 0, end = 1; end <= legs_.size(); ++end) {
    const std::size_t theirEnd =
        end < legs_.size() ? places.find(legs_[end].key).value_or(0) : otherLegs.size();
    if (theirEnd <= theirs) continue;
    const std::span ownWay = std::span(std::as_const(legs_)).subspan(own, end - own);
    const std::span theirWay = std::span(otherLegs).subspan(theirs, theirEnd - theirs);
    // A tie goes to the newer, since a course that is only different may well lead to a gain.
    for (const Leg& leg : priceOf(theirWay) <= priceOf(ownWay) ? theirWay : ownWay) {
      if (legs.emplace_back(leg).act.from != Spot::Wall) merged.push_back(leg.act);
    }
    std::tie(own, theirs) = std::pair(end, theirEnd);
  }
  const Objective::Price before = priceOf(std::exchange(legs_, std::move(legs)));
  course_ = std::move(merged);
  if (priceOf(legs_) == before) return std::nullopt;
  if (onGain_) onGain_(course_);
  return Objective::countIn(before) - Objective::countIn(priceOf(legs_));
}

Shortener::Shortener(const Maze& maze, BestCourse& best, std::uint64_t seed, std::size_t bytes,
                     WorkMeter& meter)
    : maze_(maze), best_(best), meter_(meter), dice_(seed ^ best.price() << 8), bytes_(bytes) {
  const std::size_t acts = best.course().size();
  for (std::size_t strays = 1; strays <= kMostStrays; ++strays) {
    PassKind kind{strays == 1 ? kPasses.firstWidthForOne : kPasses.firstWidthForMore, strays,
                  (strays - 1) * acts * kPasses.delayForStrayAndAct};
    while (kind.width > 1 && !fits(kind, acts)) kind.width /= 2;
    kinds_.push_back(kind);
  }
}

bool Shortener::fits(const PassKind& kind, std::size_t acts) const {
  return BeamSearch::bytesFor(maze_, {kind.width, kind.strays}, acts) <= bytes_;
}

// No weights are best on most levels, and a course that one set cannot improve, another often can.
BeamSearch::Style Shortener::styleOf(const PassKind& kind) {
  BeamSearch::Style style{kind.width, kind.strays};
  style.wideBetweenRuns = dice_.between(50, 100);
  style.wideWithinRuns = dice_.between(0, 15);
  Guide::Weights& weights = style.weights;
  const Metric metric = best_.objective().metric;
  if (metric != Metric::MoveCount) weights.perCount = dice_.between(16, 96);
  weights.perPushLeft = dice_.between(15, 26);
  if (metric == Metric::PushCount) weights.perPushLeft += weights.perCount;
  weights.perStray = dice_.between(-4, 32);
  weights.perStepAstray = dice_.between(1, 10);
  weights.noise = dice_.between(0, 32);
  weights.seed = static_cast<std::uint16_t>(dice_.next());
  return style;
}

// A beam keeps what pays at once. What only pays later in the course does so when it is undone.
Course Shortener::improved(const Course& course, SearchMode mode, const BeamSearch::Style& style,
                           Budget& budget) {
  std::optional<End>& end = ends_[indexOf(mode)];
  if (!end) end.emplace(maze_, mode, best_.objective(), bytes_, meter_);
  if (mode == SearchMode::Push) return end->search.improve(course, style, budget);
  return undoing(maze_, SearchMode::Push,
                 end->search.improve(undoing(maze_, mode, course), style, budget));
}

// All kinds of pass get the same work at first. One that gains is charged the less the more it has
// gained, and one that keeps missing is charged more each time.
bool Shortener::runPass(Budget& budget) {
  const Course course = best_.course();
  PassKind& kind = *std::ranges::min_element(kinds_, {}, &PassKind::dueAt);
  const bool pulls = (kind.passes + kind.strays) % 2 == 0 && !maze_.hasLocks() && !course.empty();
  const std::uint64_t start = meter_.reading();
  const std::optional<std::uint32_t> gain = best_.merge(
      improved(course, pulls ? SearchMode::Pull : SearchMode::Push, styleOf(kind), budget), meter_);
  const std::uint64_t work = meter_.reading() - start;

  const PassKind wider{kind.width * kPasses.widening, kind.strays,
                       kind.dueAt + work * kPasses.delayOfWider};
  kind.misses = gain ? kind.misses / 2 : kind.misses + 1;
  kind.dueAt += gain ? work / std::max(*gain, 2U) : work * (1 + kind.misses);
  if (kind.passes++ == 0 && fits(wider, course.size())) kinds_.push_back(wider);
  return gain.has_value();
}

bool Shortener::hasSettled() const {
  return std::ranges::all_of(std::span(kinds_).first(kMostStrays),
                             [](const PassKind& kind) { return kind.misses >= 2; });
}

void tidy(const Maze& maze, BestCourse& best, std::uint64_t work, std::size_t bytes,
          Budget& budget) {
  Budget tidying = budget.branchBeyondWork(work);
  Shortener shortener(maze, best, 0, std::min(bytes, kParameters.tidying.bytes), budget.meter());
  while (!shortener.hasSettled() && !tidying.exhausted()) shortener.runPass(tidying);
}

}  // namespace nudge::crates
