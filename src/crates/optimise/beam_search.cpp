#include "crates/optimise/beam_search.h"

#include <cmath>

namespace nudge::crates {
namespace {

constexpr int kBuckets = 2048;
constexpr int kWidestMargin = kBuckets / 2 - 1;
// What a node that is on its way to a wide layer may exceed the margin of the last one by.
constexpr int kLeeway = 2 * Guide::kStep;

}  // namespace

BeamSearch::BeamSearch(const SearchProblem& problem, const Objective& objective, std::size_t bytes)
    : problem_(problem),
      maze_(problem.maze()),
      objective_(objective),
      mostBytes_(bytes),
      guide_(problem, objective),
      freezer_(problem),
      state_(problem.emptyState()),
      buckets_(kBuckets),
      walks_(maze_, problem.meter()) {}

// Narrow layers add to the beam until the next wide one, and many nodes are made for each that is
// expanded. A pass that needs more than this even so stops taking strays.
std::size_t BeamSearch::bytesFor(const Maze& maze, const Style& style, std::size_t acts) {
  return style.width * style.strays *
         (2 * acts * sizeof(Link) + 40 * sizeof(Node) + 4 * SharedWalks::bytesForLayout(maze));
}

// A vector that grows takes up to three times its size for a moment.
std::size_t BeamSearch::bytes() const {
  return links_.size() * sizeof(Link) + walks_.bytes() + cheapest_.bytesWhileGrowing() +
         3 * (nodes_.size() + arrivals_.size() + played_.size() + skippers_) * sizeof(Node);
}

Course BeamSearch::improve(const Course& course, const Style& style, Budget& budget) {
  Course best = pass(course, style, budget);
  // The pass from the other end needs the memory.
  for (std::vector<Node>* nodes : {&nodes_, &arrivals_, &played_}) std::vector<Node>().swap(*nodes);
  for (std::vector<std::uint32_t>& bucket : buckets_) bucket.shrink_to_fit();
  skipping_.clear();
  links_.clear();
  cheapest_ = {};
  walks_.release();
  return best;
}

Course BeamSearch::pass(const Course& course, const Style& style, Budget& budget) {
  style_ = style;
  guide_.follow(course, style.weights);
  state_.load(maze_.origins(problem_.mode()), Locks::None);
  skipping_.resize(course.size() + 1);
  skippers_ = 0;
  finished_.reset();
  dice_ = Dice(style.weights.seed);
  wideTiers_.fill(
      {.margin = std::min(kWidestMargin, Guide::kStep * static_cast<int>(std::sqrt(style.width)))});
  narrowTiers_.fill({.margin = Guide::kStep});
  played_.assign(1, {.cratesKey = state_.cratesKey(), .footing = guide_.footing()});
  for (;; enterNextLayer()) {
    const Node faithful = faithfulNode();
    searchLayer(faithful, budget);
    if (finished_) return courseTo(finished_->link);
    if (budget.allowsMore()) continue;
    Course best = courseTo(linkOf(faithful));
    std::ranges::copy(guide_.actsLeft(), std::back_inserter(best));
    return best;
  }
}

std::size_t BeamSearch::tierOf(const Node& node) const {
  const Locks differing = node.footing.locked ^ guide_.footing().locked;
  return node.strays.size() + (differing == Locks::None ? 0 : 1);
}

std::uint64_t BeamSearch::keyOf(const Node& node) const {
  return node.cratesKey ^ objective_.keyOf(node.footing);
}

// The cheapest way to the course's own position. There always is one, as no node without strays is
// ever dropped.
const BeamSearch::Node& BeamSearch::faithfulNode() const {
  const std::uint64_t own = state_.cratesKey() ^ objective_.keyOf(guide_.footing());
  return *std::ranges::min_element(played_, {}, [&](const Node& node) {
    return node.strays.size() == 0 && keyOf(node) == own ? node.price : UINT64_MAX;
  });
}

void BeamSearch::searchLayer(const Node& faithful, Budget& budget) {
  ownGuess_ = guide_.guess(faithful.price, faithful.footing, faithful.strays);
  ownWeight_ = guide_.weigh(faithful.price);
  const std::size_t chance = guide_.beginsRun() ? style_.wideBetweenRuns : style_.wideWithinRuns;
  const bool isWide = dice_.below(100) < chance || guide_.actsLeft().empty();
  tiers_ = isWide ? wideTiers_ : narrowTiers_;
  width_ = isWide ? style_.width : 1 + style_.width / kParameters.shortening.wideForEachNarrow;
  walks_.forget();
  nodes_.clear();
  cheapest_.clearKeepingRoom();

  const auto takesStrays = [&] { return budget.allowsMore() && bytes() < mostBytes_; };
  gatherArrivals();
  for (Node& node : arrivals_) {
    if (tierOf(node) == 0) {
      offer(node);
    } else if (takesStrays()) {
      isWide ? offer(node) : carry(node);
    }
  }
  for (; queued_ > 0; --queued_) {
    while (buckets_[lowestBucket_].empty()) ++lowestBucket_;
    const Node& node = nodes_[buckets_[lowestBucket_].back()];
    buckets_[lowestBucket_].pop_back();
    Tier& tier = tiers_[tierOf(node)];
    if (node.isOutdone || (tierOf(node) > 0 && (tier.expanded >= width_ || !takesStrays())))
      continue;
    ++tier.expanded;
    tier.lastGuess = node.guess;
    expand(node);
  }
  adjustMargins();
}

void BeamSearch::gatherArrivals() {
  arrivals_.swap(played_);
  played_.clear();
  for (Node& node : std::exchange(skipping_[guide_.actsLeft().size()], {})) {
    --skippers_;
    guide_.settle(node.strays);
    if (tierOf(node) <= style_.strays) arrivals_.push_back(node);
  }
}

// Margins follow what it takes to fill the beam, so that few nodes are made in vain.
void BeamSearch::adjustMargins() {
  for (Tier& tier : tiers_.subspan(1)) {
    const bool wasFull = std::exchange(tier.expanded, 0) >= width_;
    const int margin = wasFull ? std::min(tier.margin, tier.lastGuess - ownGuess_)
                               : tier.margin + std::abs(tier.margin) / 4;
    tier.margin = std::min(margin + guide_.marginStep(), kWidestMargin);
  }
  tiers_[0].margin = std::max(tiers_[1].margin, 0);
}

// A node whose strays are nowhere near does just what the course does.
void BeamSearch::carry(Node& node) {
  if (!guide_.isUndisturbed(node.footing, node.strays)) {
    if (isPromising(node) && keep(node)) expand(node);
    return;
  }
  problem_.meter().charge(kParameters.cost.beamOffer);
  node.link = linkOf(node);
  play(node, guide_.nextWalk(), guide_.actsLeft().front());
  played_.push_back(node);
}

// Returns false if the layer has the position already, at no higher price.
bool BeamSearch::keep(const Node& node) {
  const auto index = static_cast<KeyTable::Value>(nodes_.size());
  const auto [cheapest, isNew] = cheapest_.insert(keyOf(node), index);
  if (!isNew && nodes_[cheapest].price <= node.price) return false;
  if (!isNew) nodes_[std::exchange(cheapest, index)].isOutdone = true;
  nodes_.push_back(node);
  return true;
}

// This leaves the strays as they are. The state has the act's crate.
void BeamSearch::play(Node& node, std::uint32_t walk, Act act) const {
  node.price += objective_.priceOf(node.footing, walk, act);
  node.footing = node.footing.after(maze_, act);
  node.pending = act;
  if (act.takesKey()) return;
  const Kind kind = state_.kindAt(act.from);
  node.cratesKey ^= zobristKey(kind, act.from) ^ zobristKey(kind, act.to);
}

void BeamSearch::offer(Node& node) {
  const std::size_t tier = tierOf(node);
  if (tier > style_.strays) return;
  problem_.meter().charge(kParameters.cost.beamOffer);
  node.guess = guide_.guess(node.price, node.footing, node.strays);
  const int excess = node.guess - ownGuess_;
  if (excess > tiers_[tier].margin) return;
  if (tier > 0 && tiers_[tier].expanded >= width_) return;
  const auto index = static_cast<std::uint32_t>(nodes_.size());
  if (!keep(node)) return;
  const auto bucket = static_cast<std::size_t>(std::max(0, excess + kBuckets / 2));
  buckets_[bucket].push_back(index);
  lowestBucket_ = queued_++ == 0 ? bucket : std::min(lowestBucket_, bucket);
}

void BeamSearch::expand(Node node) {
  problem_.meter().charge(kParameters.cost.beamNode);
  show(node.strays, true);
  state_.lock(node.footing.locked);
  if (!state_.hasCrate(node.pending.to) || !freezer_.loses(state_, node.pending.to)) {
    node.link = linkOf(node);
    node.pending = {};
    if (!guide_.actsLeft().empty()) skipFrom(node);
    walkFrom(node);
  }
  state_.lock(Locks::None);
  show(node.strays, false);
}

// The position stays as it is, while the course goes on with its run: up to where that comes upon a
// stray, and to its end.
void BeamSearch::skipFrom(Node node) {
  const std::span<const Act> acts = guide_.actsLeft();
  const auto skip = [&](std::size_t count) {
    skipping_[acts.size() - count].push_back(node);
    ++skippers_;
  };
  if (acts.front().takesKey()) return skip(1);
  if (!node.strays.has(guide_.nextCrate()))
    node.strays.add({guide_.nextCrate(), acts.front().from});
  bool endsOnStray = false;
  for (const Stray stray : node.strays.all()) {
    const std::size_t pushes = guide_.pushesUntil(stray.spot);
    if (pushes > 0) skip(pushes);
    endsOnStray = endsOnStray || pushes == guide_.restOfRun();
  }
  if (!endsOnStray && isPromising(node)) skip(guide_.restOfRun());
}

bool BeamSearch::isPromising(Node& node) {
  const std::size_t tier = tierOf(node);
  if (tier > style_.strays) return false;
  node.guess = guide_.guess(node.price, node.footing, node.strays);
  return node.guess - ownGuess_ <= wideTiers_[tier].margin + kLeeway;
}

// A stray may stand where one of another kind belongs.
void BeamSearch::show(const Strays& strays, bool areAstray) {
  if (maze_.kindLimit() > 2) {
    for (const Stray stray : strays.all()) state_.move(stray.crate, Spot::Wall);
  }
  for (const Stray stray : strays.all())
    state_.move(stray.crate, areAstray ? stray.spot : guide_.homeOf(stray.crate));
}

// The pusher keeps to the floor from which it could still get to its next act in good time.
void BeamSearch::walkFrom(const Node& node) {
  const std::size_t tier = tierOf(node);
  int margin = tiers_[tier].margin;
  if (tier > 0) margin = std::max(margin, tiers_[tier - 1].margin + style_.weights.perStray);
  if (tier < style_.strays) margin = std::max(margin, tiers_[tier + 1].margin);
  const auto [stepsOnward, usualDetour] = guide_.onwardFrom(node.footing, node.strays);
  const int longest = stepsOnward[node.footing.pusher] + usualDetour + 2 +
                      std::max(0, ownGuess_ + margin - node.guess) / Guide::kStep;
  // Nodes without strays share no floor, so that the course's own walk is never cut short.
  Footing anywhere = node.footing;
  anywhere.pusher = Spot::Wall;
  const std::uint64_t layout =
      tier == 0 ? walks_.uniqueKey() : node.cratesKey ^ objective_.keyOf(anywhere);
  walks_.spread(state_, layout, node.footing.pusher, guide_.weigh(node.price) - ownWeight_,
                stepsOnward, longest);

  const SearchMode mode = problem_.mode();
  for (const Spot from : state_.crates()) {
    const Ways stances = maze_.waysTo(from, [&](Spot side) { return walks_.reaches(side); });
    if (stances.empty()) continue;
    for (const Direction way : stancesFor(mode, stances) & state_.waysWithRoom(mode, from) &
                                   problem_.liveWays(state_.kindAt(from), from))
      tryAct(node, walks_.stepsTo(maze_.stance(mode, from, way)),
             Act::of(maze_, mode, {from, way}));
  }
  for (const Maze::Keyhole& keyhole : maze_.keyholes()) {
    if ((keyhole.lock & node.footing.locked) == Locks::None) continue;
    for (const Direction side :
         maze_.waysTo(keyhole.key, [&](Spot to) { return walks_.reaches(to); }))
      tryAct(node, walks_.stepsTo(maze_.next(keyhole.key, side)), Act::taking(keyhole.key));
  }
  const Spot finish = guide_.finish() == Spot::Wall ? node.footing.pusher : guide_.finish();
  if (!guide_.actsLeft().empty() || node.strays.size() > 0 || !walks_.reaches(finish) ||
      !objective_.isMetOn(node.footing))
    return;
  const Price price = node.price + objective_.priceOf(Score{walks_.stepsTo(finish), 0});
  if (!finished_ || price < finished_->price) finished_ = {.price = price, .link = node.link};
}

void BeamSearch::tryAct(const Node& node, std::uint32_t walk, Act act) {
  const bool isCrate = !act.takesKey();
  const bool isNext = guide_.isNext(act, node.strays);
  if (!isNext && isCrate && node.strays.size() == style_.strays &&
      guide_.addsStray(node.strays, state_.crateAt(act.from), act.to))
    return;
  Node child = node;
  play(child, walk, act);
  if (isNext) return played_.push_back(child);
  if (isCrate) guide_.place(child.strays, state_.crateAt(act.from), act.to);
  offer(child);
}

void BeamSearch::enterNextLayer() {
  const Act act = guide_.actsLeft().front();
  guide_.advance();
  if (!act.takesKey()) state_.move(state_.crateAt(act.from), act.to);
}

BeamSearch::LinkIndex BeamSearch::linkOf(const Node& node) {
  if (node.pending.from == Spot::Wall) return node.link;
  links_.push_back({node.link, node.pending});
  return static_cast<LinkIndex>(links_.size() - 1);
}

Course BeamSearch::courseTo(LinkIndex link) const {
  Course course;
  for (; link != kNoLink; link = links_[link].before) course.push_back(links_[link].act);
  std::ranges::reverse(course);
  return course;
}

}  // namespace nudge::crates
