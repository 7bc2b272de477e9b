#include "ice/solve/breadth_first_search.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "grid/grid.h"
#include "search/branch.h"

namespace nudge::ice {
namespace {

constexpr std::size_t kMostTraced = 20'000;
constexpr std::size_t kMostWords = sizeof(State) / 8 + 1;
constexpr std::array<std::string_view, 4> kSlideNames{"slid left", "slid right", "slid up",
                                                      "slid down"};

// States that play alike have to pack alike. So items are put in order, except within one cell, and
// what a critter held before it was gone is left out.
void normalise(State& state) {
  for (Critter& critter : state.critters()) {
    if (critter.at == Place::Nowhere) critter.held = Item::None;
  }
  for (std::size_t i = 1; i < state.itemCount; ++i) {
    for (std::size_t j = i; j > 0 && state.itemSlots[j].at < state.itemSlots[j - 1].at; --j)
      std::swap(state.itemSlots[j], state.itemSlots[j - 1]);
  }
}

}  // namespace

BreadthFirstSearch::BreadthFirstSearch(const Level& level, const Limits& limits, Trace* trace)
    : level_(level),
      limits_(limits),
      trace_(trace),
      itemSlots_(level.mostItems()),
      flipBytes_(level.flipCount() / 8 + 1),
      words_((level.start().critterCount * sizeof(Critter) + itemSlots_ * sizeof(LooseItem) +
              flipBytes_ + sizeof(State::Offers) + 7) /
             8) {
  for (std::uint8_t index = 0; index < level.start().critterCount; ++index) {
    for (const Direction way : kWays) {
      if ((limits.critters >> index & 1) != 0)
        actions_.push_back({Action::Kind::Slide, index, way});
    }
  }
  for (std::size_t index = 0; limits.usesOffers && index < level.board().swaps.size(); ++index)
    actions_.push_back({Action::Kind::Swap, static_cast<std::uint8_t>(index)});
  if (limits.usesOffers && level.board().recursion) actions_.push_back({Action::Kind::Recur});
  successors_.resize(actions_.size());
  packed_.resize(actions_.size() * words_);
}

// Returns the state's key.
std::uint64_t BreadthFirstSearch::pack(State& state, std::uint64_t* words) const {
  normalise(state);
  words[words_ - 1] = 0;
  auto* out = reinterpret_cast<char*>(words);
  const auto put = [&out](const void* from, std::size_t bytes) {
    out = static_cast<char*>(std::memcpy(out, from, bytes)) + bytes;
  };
  put(state.critterSlots.data(), state.critterCount * sizeof(Critter));
  put(&state.offers, sizeof state.offers);
  put(state.itemSlots.data(), itemSlots_ * sizeof(LooseItem));
  put(state.flips.data(), flipBytes_);
  return keyOfWords({words, words_});
}

void BreadthFirstSearch::takeFromQueue(State& state) {
  std::array<std::uint64_t, kMostWords> words{};
  for (std::size_t word = 0; word < words_; ++word) {
    words[word] = queue_.front();
    queue_.pop_front();
  }
  const auto* in = reinterpret_cast<const char*>(words.data());
  const auto get = [&in](void* to, std::size_t bytes) {
    std::memcpy(to, std::exchange(in, in + bytes), bytes);
  };
  get(state.critterSlots.data(), state.critterCount * sizeof(Critter));
  get(&state.offers, sizeof state.offers);
  get(state.itemSlots.data(), itemSlots_ * sizeof(LooseItem));
  get(state.flips.data(), flipBytes_);
  state.itemCount = 0;
  while (state.itemCount < itemSlots_ && state.itemSlots[state.itemCount].item != Item::None)
    ++state.itemCount;
}

// The table is counted as if it were about to double.
std::size_t BreadthFirstSearch::bytes() const {
  return 3 * seen_.bytes() + links_.size() * sizeof(Link) + queue_.size() * sizeof(std::uint64_t);
}

Answer BreadthFirstSearch::run(const State& start, const GoalTest& goalTest, Budget& budget) {
  goalTest_ = &goalTest;
  bool found = admitWithImports(0, start, {});
  State state = level_.start();
  for (Node node = 0, layerEnd = 0; !found && node < links_.size(); ++node) {
    if (node == layerEnd) {
      layerEnd = static_cast<Node>(links_.size());
      ++depth_;
    }
    if (bytes() > limits_.mostBytes) return Answer::outOfMemory();
    if (!budget.spend(actions_.size()) || seen_.size() > limits_.mostStates)
      return Answer::gaveUp();
    takeFromQueue(state);
    if (node < traced_.size()) trace_->expand(traced_[node]);
    found = expand(node, state);
  }
  if (!found) return Answer::impossible({});
  const auto last = static_cast<Node>(links_.size() - 1);
  if (last < traced_.size()) trace_->expand(traced_[last]);
  Moves moves;
  for (const Node node : branchOf(links_, last)) {
    if (node < traced_.size()) trace_->win(traced_[node]);
    moves.push_back(links_[node].move);
  }
  return Answer::success(std::move(moves));
}

// All the successors are worked out before any is looked up, so that the table's cache misses
// overlap.
bool BreadthFirstSearch::expand(Node node, const State& state) {
  std::size_t count = 0;
  for (const Action action : actions_) {
    if (isPlainlyIdle(level_, state, action)) continue;
    Successor& next = successors_[count];
    next.state = state;
    const Outcome outcome = attempt(level_, next.state, next.action = action);
    if (!outcome.accepted() || overlap(outcome.happened, limits_.forbidden)) continue;
    next.key = pack(next.state, &packed_[count++ * words_]);
    seen_.prefetch(next.key);
  }
  for (std::size_t index = 0; index < count; ++index) {
    const Successor& next = successors_[index];
    if (next.state.offers.importsPending ? admitWithImports(node, next.state, next.action)
                                         : admit(node, next, &packed_[index * words_]))
      return true;
  }
  return false;
}

// Returns whether the goal is reached, as does admitWithImports().
bool BreadthFirstSearch::admit(Node parent, const Successor& successor,
                               const std::uint64_t* words) {
  if (!seen_.insert(successor.key, 0).second) return false;
  const Finding finding = (*goalTest_)(successor.state);
  if (trace_ != nullptr && traced_.size() == links_.size() && trace_->nodes().size() < kMostTraced)
    record(parent, successor, finding);
  if (finding == Finding::DeadEnd) return false;
  links_.push_back({parent, successor.action.move()});
  for (const std::uint64_t word : std::span(words, words_)) queue_.push_back(word);
  return finding == Finding::Goal;
}

// Imports cost nothing, so every choice of them joins the queue at once.
bool BreadthFirstSearch::admitWithImports(Node parent, State state, Action action) {
  std::array<std::uint64_t, kMostWords> words{};
  const std::uint64_t key = pack(state, words.data());
  const auto node = static_cast<Node>(links_.size());
  if (admit(parent, {state, action, key}, words.data())) return true;
  for (std::size_t index = 0;
       links_.size() > node && limits_.usesOffers && index < level_.board().imports.size();
       ++index) {
    const Action choice{Action::Kind::Import, static_cast<std::uint8_t>(index)};
    State chosen = state;
    const Outcome outcome = attempt(level_, chosen, choice);
    if (outcome.accepted() && !overlap(outcome.happened, limits_.forbidden) &&
        admitWithImports(node, chosen, choice))
      return true;
  }
  return false;
}

void BreadthFirstSearch::record(Node parent, const Successor& successor, Finding finding) {
  const Action action = successor.action;
  const bool isRoot = links_.empty();
  const bool slides = action.kind == Action::Kind::Slide;
  const auto index = isRoot ? std::countr_zero(limits_.critters) : slides ? action.index : 0;
  const Critter& critter = successor.state.critters()[index];
  const std::string_view detail = isRoot                   ? "start"
                                  : slides && critter.gone ? "gone"
                                  : slides                 ? kSlideNames[indexOf(action.direction)]
                                  : action.kind == Action::Kind::Swap  ? "swapped"
                                  : action.kind == Action::Kind::Recur ? "recurred"
                                                                       : "imported";
  const Move move = action.move();
  if (isRoot) trace_->setMethod({Trace::Method::Order::ByCost});
  const Trace::NodeId id =
      trace_->add({isRoot ? Trace::NodeId::None : traced_[parent],
                   Grid(Tiling::Square, level_.gridSize()).cellAt(pointOf(critter.at)),
                   critter.species == Species::Seal ? "Seal" : "Penguin",
                   detail,
                   {depth_},
                   links_.size()},
                  {&move, isRoot ? 0U : 1U});
  if (finding == Finding::DeadEnd) return trace_->reject(id, "it cannot lead there");
  traced_.push_back(id);
}

}  // namespace nudge::ice
