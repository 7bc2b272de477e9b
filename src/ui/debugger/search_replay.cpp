#include "ui/debugger/search_replay.h"

#include <algorithm>

namespace nudge::ui {

SearchReplay::SearchReplay(const SearchTree& tree) : tree_(tree), stops_{{0, Phase::Start}} {
  Trace::Tick tick = 0;
  for (const NodeId node : trace().expansions()) {
    ++tick;
    if (trace().methodOf(node).innerWalkOf) stops_.push_back({tick, Phase::Take});
    if (hasWalk(node)) stops_.push_back({tick, Phase::Walk});
    if (hasWalk(node) || !trace().methodOf(node).innerWalkOf)
      stops_.push_back({tick, Phase::Judge});
  }
  stops_.push_back({tick, Phase::End});
  for (std::size_t index = 0; index < trace().nodes().size(); ++index) {
    if (trace().nodes()[index].winning) winner_ = static_cast<NodeId>(index);
  }
  goTo(stops_.size() - 1);
}

// Only the target has nothing left to estimate.
bool SearchReplay::endsItsSearch(NodeId node) const { return trace()[node].estimate == Score{}; }

Trace::NodeId SearchReplay::candidate() const {
  return phase() == Phase::Start || phase() == Phase::End ? NodeId::None
                                                          : trace().expansions()[taken() - 1];
}

std::uint32_t SearchReplay::method() const {
  return candidate() != NodeId::None ? trace()[candidate()].method : 0;
}

void SearchReplay::goTo(std::size_t stop) {
  stop_ = stop;
  wave_.reset();
  queue_ = tree_.queueAt(tick(), method());
  if (phase() == Phase::Walk) std::erase(queue_, candidate());
  walk_.reset();
  if (candidate() != NodeId::None && hasWalk(candidate()))
    walk_ = trace().methodOf(candidate()).innerWalkOf(trace()[candidate()]);
}

void SearchReplay::seek(std::size_t position) {
  if (wave_) {
    wave_ = position;
  } else {
    goTo(position);
  }
}

void SearchReplay::step(std::ptrdiff_t by) {
  const std::ptrdiff_t to = static_cast<std::ptrdiff_t>(position()) + by;
  const auto last = static_cast<std::ptrdiff_t>(length());
  if (wave_ && (to < 0 || to > last)) return goTo(to < 0 ? stop_ - 1 : stop_ + 1);
  seek(std::clamp<std::ptrdiff_t>(to, 0, last));
}

bool SearchReplay::seekTo(NodeId candidate) {
  if (trace()[candidate].fate != Trace::Fate::Expanded) return false;
  goTo(std::ranges::lower_bound(stops_, trace()[candidate].settled, {}, &Stop::tick) -
       stops_.begin());
  return true;
}

void SearchReplay::stepInOrOut() {
  if (wave_ || !canStepIn()) return wave_.reset();
  goTo(phase() == Phase::Take ? stop_ + 1 : phase() == Phase::Judge ? stop_ - 1 : stop_);
  wave_ = 0;
}

}  // namespace nudge::ui
