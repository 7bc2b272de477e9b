#include "support/ice_levels.h"

#include <deque>
#include <unordered_set>

#include "ice/generate/outlines.h"
#include "ice/notation/board_text.h"
#include "ice/rules/actions.h"

namespace nudge::test {

ice::Board fencedIce(std::string_view tiles, std::string_view objects) {
  const auto rows = split(tiles, '|');
  const std::string fence = writeBoard(ice::rinkOf(
      ice::Outline::Oblong, {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}));
  return ice::readBoard(replaceAll(tiles, "|", "\n") + fence.substr(fence.find("\n\n")) +
                        replaceAll(objects, "|", "\n"));
}

std::optional<std::uint32_t> plainIceSolve(const ice::Level& level) {
  std::deque<std::pair<ice::State, std::uint32_t>> queue{{level.start(), 0}};
  std::unordered_set<std::string> seen;
  while (!queue.empty()) {
    const auto [state, actions] = queue.front();
    queue.pop_front();
    if (level.isWon(state)) return actions;
    if (!seen.emplace(reinterpret_cast<const char*>(&state), sizeof state).second) continue;
    std::vector<ice::Action> choices = offersIn(level, state);
    for (std::uint8_t critter = 0; critter < state.critterCount; ++critter) {
      for (const Direction way : kWays) choices.push_back({ice::Action::Kind::Slide, critter, way});
    }
    for (const ice::Action action : choices) {
      ice::State next = state;
      if (!perform(level, next, action).accepted()) continue;
      action.kind == ice::Action::Kind::Import ? void(queue.emplace_front(next, actions))
                                               : void(queue.emplace_back(next, actions + 1));
    }
  }
  return std::nullopt;
}

}  // namespace nudge::test
