#include "crates/solve/relay.h"

namespace nudge::crates {
namespace {

constexpr auto& kTuned = kParameters.relay;

}  // namespace

Relay::Relay(DeadlockLearner& forward, DeadlockLearner& backward, MeetingPlace& place,
             std::atomic<std::uint32_t>& races, std::size_t bytesForLeg, WhenStuck whenStuck)
    : place_(place),
      races_(races),
      bytesForLeg_(bytesForLeg),
      whenStuck_(whenStuck),
      ends_{{{forward}, {backward}}},
      state_(forward.problem().emptyState()) {}

std::size_t Relay::bytes() const {
  std::size_t bytes = 0;
  for (const End& end : ends_) bytes += end.leg ? end.leg->bytes() : 0;
  return bytes;
}

Strategy::Status Relay::advance() {
  std::optional<GreedySearch>& leg = end(running_).leg;
  if (!leg) {
    startRace();
  } else if (!line_.empty()) {
    open_ < unproved_ ? probeLine() : handOver();
  } else if (leg->exhausted() ||
             leg->positionsSinceProgress() > race_.stallLimit << (repair_ ? 0 : failures_ / 2) ||
             leg->bytes() > bytesForLeg_) {
    stopLeg();
  } else if (leg->advance()) {
    return Status::Solved;
  }
  return Status::Running;
}

void Relay::startRace() {
  const std::uint32_t race = races_++;
  // Seeds that are next to each other would make the first choices alike.
  random_.seed(static_cast<std::uint32_t>(zobristKey(Kind{1}, Spot::Wall) * (race + 1) >> 32));
  for (End& end : ends_) end.best = {};
  running_ = race % 2 == 0 ? SearchMode::Pull : SearchMode::Push;
  style_ = randomStyle();
  legs_ = failures_ = 0;
  race_ = {kTuned.stallLimit * (2 + race) / 2, kTuned.mostFailures, true};
  if (whenStuck_ == WhenStuck::Repairs) {
    // Repairs are many and small, and none of these choices is best on most levels.
    race_.stallLimit = (kParameters.repair.leastStallLimit << random_() % 3) * (4 + race) / 4;
    race_.retreats = random_() % 3 == 0;
    race_.mostFailures = race_.retreats ? 3 : 2;
    race_.onlyPushes = state_.maze().hasLocks();
    repair_.emplace(state_.maze(), 2 * (random_() % 3), state_.meter());
  }
  startLeg();
}

// No weights are best on most levels, and few are bad on all.
GreedySearch::Style Relay::randomStyle() {
  const auto oneOf = [this]<class T>(std::initializer_list<T> choices) {
    return choices.begin()[random_() % choices.size()];
  };
  using Stages = GreedySearch::Stages;
  using Pricing = MinCostMatching::Pricing;
  GreedySearch::Style style{
      {.distance = oneOf({2, 4}),
       .misplaced = oneOf({0, 4, 4, 12}),
       .regions = oneOf({3, 8, 8, 16}),
       .farAway = oneOf({0, 4, 10}),
       .familiarity = oneOf({4, 8, 8, 24})},
      oneOf({Stages::None, Stages::None, Stages::ByDistance, Stages::ByDistance,
             Stages::ByDistanceAndMisplaced, Stages::ByMisplacedAndRegions}),
      oneOf({Pricing::Plain, Pricing::Plain, Pricing::FewCrates, Pricing::LongRuns,
             Pricing::ShortRuns})};
  if (whenStuck_ == WhenStuck::Repairs || random_() % 2 == 0) return style;
  // Each neighbourhood is met far less often than each stage, so a repeat has to weigh more.
  style.radius = oneOf({2, 3, 4, 4, 5, 5});
  style.stages = Stages::None;
  style.weights.familiarity *= 3;
  return style;
}

void Relay::startLeg() {
  std::span<const MacroMove> towards = end(opposite(running_)).best.macros;
  if (failures_ > 0 && race_.retreats) {
    towards = towards.first(random_() % (towards.size() + 1));
    style_ = randomStyle();
  }
  if (race_.onlyPushes) {
    running_ = SearchMode::Push;
    towards = {};
    style_.weights.farAway = kTuned.farAwayInDungeon;
  }
  style_.seed = static_cast<std::uint16_t>(random_());
  if (repair_) style_.focus = &repair_->focus();
  ++legs_;
  End& own = end(running_);
  own.leg.emplace(own.deadlocks, place_, cratesAfter(state_.maze(), opposite(running_), towards),
                  own.best, style_);
}

void Relay::stopLeg() {
  GreedySearch& leg = *end(running_).leg;
  leg.stop();
  line_ = leg.tree().branchTo(leg.best());
  open_ = 1;
  unproved_ = line_.size();
}

// The best position is often lost, by a mistake some way back. What is lost stays lost, so halving
// finds where, and the proofs on the way keep later legs from making it again. The first probe is
// the best position itself, which settles it if that is open.
void Relay::probeLine() {
  End& own = end(running_);
  const std::size_t probe = unproved_ == line_.size() ? unproved_ - 1 : (open_ + unproved_) / 2;
  own.leg->tree().visit(line_[probe], state_);
  if (own.deadlocks.matchesSince(state_, 0) || own.deadlocks.learnPattern(state_)) {
    unproved_ = probe;
  } else {
    open_ = probe + 1;
  }
}

void Relay::handOver() {
  End& own = end(running_);
  own.best = own.leg->tree().movesTo(line_[unproved_ - 1]);
  line_.clear();
  failures_ = own.leg->improvedOnOpening() ? 0 : failures_ + 1;
  running_ = opposite(running_);
  const bool isStuck = failures_ == race_.mostFailures || legs_ == kTuned.mostLegs;
  isStuck && !repairGap() ? startRace() : startLeg();
}

bool Relay::repairGap() {
  const auto lines =
      repair_ ? repair_->reopen({ends_[0].best, ends_[1].best}, random_) : std::nullopt;
  if (!lines) return false;
  for (const std::size_t index : {0, 1}) ends_[index].best = (*lines)[index];
  legs_ = failures_ = 0;
  style_ = randomStyle();
  return true;
}

}  // namespace nudge::crates
