#include "search/trace.h"

#include <algorithm>

namespace nudge {

Trace::NodeId Trace::add(const Candidate& candidate, MoveSpan moves) {
  if (full()) return NodeId::None;
  Node node{candidate};
  node.firstMove = static_cast<std::uint32_t>(moves_.size());
  node.moveCount = static_cast<std::uint32_t>(moves.size());
  node.added = lastTick();
  moves_.insert(moves_.end(), moves.begin(), moves.end());
  nodes_.push_back(node);
  return static_cast<NodeId>(nodes_.size() - 1);
}

void Trace::expand(NodeId id) {
  if (id == NodeId::None) return;
  expansions_.push_back(id);
  at(id).fate = Fate::Expanded;
  at(id).settled = lastTick();
}

void Trace::reject(NodeId id, std::string_view reason) {
  if (id == NodeId::None) return;
  at(id).fate = Fate::Rejected;
  at(id).settled = lastTick();
  at(id).reason = reason;
}

void Trace::win(NodeId id) {
  for (; id != NodeId::None; id = at(id).parent) at(id).winning = true;
}

void Trace::graft(NodeId parent, const Trace& search) {
  if (parent == NodeId::None || nodes_.size() + search.nodes_.size() > kMostNodes) return;
  const auto shifted = [first = nodes_.size()](NodeId id) {
    return static_cast<NodeId>(first + indexOf(id));
  };
  for (Node node : search.nodes_) {
    node.winning = node.winning && node.parent != NodeId::None;  // It is a side branch here.
    node.parent = node.parent == NodeId::None ? parent : shifted(node.parent);
    node.detail = keep(std::string(node.detail));
    node.firstMove += static_cast<std::uint32_t>(moves_.size());
    node.method += static_cast<std::uint32_t>(methods_.size());
    node.added += lastTick();
    if (node.settled != kNever) node.settled += lastTick();
    nodes_.push_back(node);
  }
  methods_.insert(methods_.end(), search.methods_.begin(), search.methods_.end());
  moves_.insert(moves_.end(), search.moves_.begin(), search.moves_.end());
  for (const NodeId id : search.expansions_) expansions_.push_back(shifted(id));
}

MoveSpan Trace::movesInto(NodeId id) const {
  return MoveSpan(moves_).subspan((*this)[id].firstMove, (*this)[id].moveCount);
}

Moves Trace::movesTo(NodeId id) const {
  Moves moves;
  for (; id != NodeId::None; id = (*this)[id].parent) {
    const MoveSpan edge = movesInto(id);
    moves.insert(moves.end(), edge.rbegin(), edge.rend());
  }
  moves.insert(moves.end(), opening_.rbegin(), opening_.rend());
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace nudge
